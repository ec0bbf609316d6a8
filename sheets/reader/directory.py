"""Look teams up by any of the names that people call them."""

from collections.abc import Iterable

from sheets.fields import teams
from sheets.fields.name_matching import match_names
from sheets.fields.words import match_key, slug, split_words, tidy
from sheets.grid import Value
from sheets.layout.diagnostics import Diagnostics, Place, quote
from sheets.reader.sources import SheetTeam


def team_question(name: Value) -> str:
    """Return the id of the question that asks which team a name refers to."""
    return f"team-{slug(tidy(name))}"


class TeamDirectory:
    """The teams found so far, by name, alias and abbreviation."""

    def __init__(self, synonyms: Iterable[list[str]] = ()) -> None:
        """Start empty. Each list of `synonyms` holds one team's names, such as Otters and PTA."""
        self._synonyms = list(synonyms)
        self.teams: list[SheetTeam] = []
        self._names: dict[SheetTeam, str] = {}
        self._aliases: dict[str, list[SheetTeam]] = {}
        self._found: dict[Value, SheetTeam | None] = {}

    @classmethod
    def from_teams(cls, sheet_teams: Iterable[SheetTeam]) -> "TeamDirectory":
        """Index teams that have ids.

        After a change of name, the id and the old name still serve.
        """
        directory = cls()
        for team in sheet_teams:
            directory.add(team)
            directory.alias(team, team.id)
            directory.alias(team, team.known.get(teams.NAME, ""))
        return directory

    def add(self, team: SheetTeam) -> None:
        self.teams.append(team)
        self._names[team] = team.name
        own = set(split_words(team.name))
        listed = [
            names for names in self._synonyms if any(own <= set(split_words(n)) for n in names)
        ]
        team.aliases += listed[0] if len(listed) == 1 else ()
        for name in (team.tab, *team.aliases):
            self.alias(team, name)

    def alias(self, team: SheetTeam, name: str) -> None:
        """Add another name for a team."""
        self._found.clear()
        if match_key(name) and team not in self._aliases.setdefault(match_key(name), []):
            self._aliases[match_key(name)].append(team)

    def find(self, value: Value) -> SheetTeam | None:
        """Return the team that a name refers to, or None unless just one fits."""
        if value not in self._found:
            found = match_names(tidy(value), self._names, self._aliases)
            self._found[value] = found[0] if len(found) == 1 else None
        return self._found[value]

    def require(self, value: Value, place: Place, diagnostics: Diagnostics) -> SheetTeam | None:
        """Return the team that a name refers to, and ask about a name that fits none."""
        if team := self.find(value):
            return team

        def chosen(answer: str) -> SheetTeam:
            if (team := self.find(answer)) is None:
                raise ValueError(answer)
            return team

        names = sorted(team.name for team in self.teams)
        message = f"Which team is {quote(value)}?"
        team = diagnostics.ask(team_question(value), place, message, names, chosen)
        diagnostics.unreadable |= team is None
        return team
