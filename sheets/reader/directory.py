"""Look teams up by any of the names that people call them."""

from collections.abc import Iterable

from sheets.fields import teams
from sheets.fields.words import match_key, slug, split_words, tidy
from sheets.grid import Value
from sheets.layout.diagnostics import Diagnostics, Place, quote
from sheets.reader.sources import SheetTeam


def is_short_for(short: str, name: str) -> bool:
    """Return whether `short` could be an abbreviation of a team's name.

    `Otters`, `Port Alder`, `PAO`, `PA` or `OTT`, for the Port Alder Otters.
    """
    part, whole = split_words(short), split_words(name)
    if not part or set(part) <= set(whole):
        return bool(part)
    letters, initials = "".join(part), "".join(word[0] for word in whole)
    if len(letters) < 2 or len(part) > 1:
        return False
    beginnings = ("".join(whole), *whole) if len(letters) > 2 else ()
    return letters in (initials, initials[:-1]) or any(w.startswith(letters) for w in beginnings)


class TeamDirectory:
    """The teams found so far, by name, alias and abbreviation."""

    def __init__(self, synonyms: Iterable[list[str]] = ()) -> None:
        """Start empty. Each list of `synonyms` holds one team's names, such as Otters and PTA."""
        self._synonyms = list(synonyms)
        self.teams: list[SheetTeam] = []
        self._names: dict[str, SheetTeam] = {}
        self._aliases: dict[str, list[SheetTeam]] = {}
        self._by_word: dict[str, list[SheetTeam]] = {}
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
        self._names.setdefault(match_key(team.name), team)
        for word in set(split_words(team.name)):
            self._by_word.setdefault(word, []).append(team)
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
            self._found[value] = self._search(tidy(value))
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
        team = diagnostics.ask(f"team-{slug(tidy(value))}", place, message, names, chosen)
        diagnostics.unreadable |= team is None
        return team

    def _search(self, text: str) -> SheetTeam | None:
        if team := self._names.get(match_key(text)):
            return team
        if len(aliased := self._aliases.get(match_key(text), [])) == 1:
            return aliased[0]
        typed_words = split_words(text)
        sharing = list({team: None for word in typed_words for team in self._by_word.get(word, ())})
        for fitting in (
            [
                team
                for team in sharing
                if split_words(team.name)[-len(typed_words) :] == typed_words
            ],
            [team for team in sharing if set(typed_words) <= set(split_words(team.name))],
            [team for team in sharing if set(split_words(team.name)) <= set(typed_words)],
            self._aliases.get(typed_words[-1], []) if typed_words else [],
        ):
            if fitting:
                return fitting[0] if len(fitting) == 1 else None
        fitting = [team for team in self.teams if is_short_for(text, team.name)]
        return fitting[0] if len(fitting) == 1 else None
