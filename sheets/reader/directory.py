"""Teams by any of the names that people call them."""

from collections.abc import Iterable

from sheets.fields import teams
from sheets.fields.words import key, slug, tidy, words
from sheets.grid import Value
from sheets.layout.diagnostics import Diagnostics, Place, quoted
from sheets.reader.sources import Club


def is_short_for(short: str, name: str) -> bool:
    """`Otters`, `Port Alder`, `PAO`, `PA` or `OTT`, for the Port Alder Otters."""
    part, whole = words(short), words(name)
    if not part or set(part) <= set(whole):
        return bool(part)
    letters, initials = "".join(part), "".join(word[0] for word in whole)
    if len(letters) < 2 or len(part) > 1:
        return False
    beginnings = ("".join(whole), *whole) if len(letters) > 2 else ()
    return letters in (initials, initials[:-1]) or any(w.startswith(letters) for w in beginnings)


class Directory:
    def __init__(self, synonyms: Iterable[list[str]] = ()) -> None:
        """Each list of `synonyms` holds one team's names, such as Otters and PTA."""
        self._synonyms = list(synonyms)
        self.clubs: list[Club] = []
        self._names: dict[str, Club] = {}
        self._aliases: dict[str, list[Club]] = {}
        self._by_word: dict[str, list[Club]] = {}
        self._found: dict[Value, Club | None] = {}

    @classmethod
    def of(cls, clubs: Iterable[Club]) -> "Directory":
        """Of teams that have ids. After a change of name, the id and the old name still serve."""
        directory = cls()
        for team in clubs:
            directory.add(team)
            directory.alias(team, team.id)
            directory.alias(team, team.known.get(teams.NAME, ""))
        return directory

    def add(self, club: Club) -> None:
        self.clubs.append(club)
        self._names.setdefault(key(club.name), club)
        for word in set(words(club.name)):
            self._by_word.setdefault(word, []).append(club)
        own = set(words(club.name))
        listed = [names for names in self._synonyms if any(own <= set(words(n)) for n in names)]
        club.aliases += listed[0] if len(listed) == 1 else ()
        for name in (club.tab, *club.aliases):
            self.alias(club, name)

    def alias(self, club: Club, name: str) -> None:
        self._found.clear()
        if key(name) and club not in self._aliases.setdefault(key(name), []):
            self._aliases[key(name)].append(club)

    def find(self, value: Value) -> Club | None:
        """None unless just one team fits."""
        if value not in self._found:
            self._found[value] = self._search(tidy(value))
        return self._found[value]

    def require(self, value: Value, place: Place, inquiry: Diagnostics) -> Club | None:
        """Asks about a name that fits no team."""
        if team := self.find(value):
            return team

        def chosen(answer: str) -> Club:
            if (team := self.find(answer)) is None:
                raise ValueError(answer)
            return team

        names = sorted(team.name for team in self.clubs)
        message = f"Which team is {quoted(value)}?"
        team = inquiry.ask(f"team-{slug(tidy(value))}", place, message, names, chosen)
        inquiry.unreadable |= team is None
        return team

    def _search(self, text: str) -> Club | None:
        if team := self._names.get(key(text)):
            return team
        if len(aliased := self._aliases.get(key(text), [])) == 1:
            return aliased[0]
        said = words(text)
        sharing = list({team: None for word in said for team in self._by_word.get(word, ())})
        for fitting in (
            [team for team in sharing if words(team.name)[-len(said) :] == said],
            [team for team in sharing if set(said) <= set(words(team.name))],
            [team for team in sharing if set(words(team.name)) <= set(said)],
            self._aliases.get(said[-1], []) if said else [],
        ):
            if fitting:
                return fitting[0] if len(fitting) == 1 else None
        fitting = [team for team in self.clubs if is_short_for(text, team.name)]
        return fitting[0] if len(fitting) == 1 else None
