"""A tab as the finders of schedules see it: the cells that name teams, and which are taken."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from copy import copy
from functools import cached_property

from sheets.fields import games, teams
from sheets.fields.game_text import AT, TEAM, GameText, split_game_text
from sheets.fields.words import any_of, latest_year, match_key, mentions, split_words, tidy
from sheets.grid import Address, Value
from sheets.layout.diagnostics import Place
from sheets.layout.tab_layout import TabLayout
from sheets.reader.directory import TeamDirectory

OPPONENT = re.compile(r"(?:m?NN|NNm)?[@vm]?Tm?(?:m?NN|NNm)?")  # shapes of cells
MATCHUP = re.compile(r"T[@v]?T(?:NN)?|TN[@v]?TN|@TNTN|TNNT")

RECORDS_TITLE = any_of("head to head|h2h|season series|standings")
_OTHER_GAMES = any_of(
    "(last|previous|prior) (year|season)s?|all time|"
    "(semi|quarter) ?finals?|championship|division series|wild ?card|pre ?season|eliminatorias|"
    "(temporada|ano) (pasad[ao]|anterior)|postemporada|vorjahr|saison (derniere|precedente)"
)
_LONGEST_TITLE = 7  # words
_YEARS_KEPT = 30
_WIDEST_RESULT = 5  # columns
_AT = re.compile("^(?:at |@)", re.IGNORECASE)


class TeamFinder:
    """Finds the team that some words name, and nothing besides."""

    def __init__(self, directory: TeamDirectory) -> None:
        self.directory = directory
        self.count = len(directory.teams)
        self._ids: dict[str, str] = {}
        self._texts: dict[str, GameText] = {}
        owners: dict[str, set[str]] = {}
        for team in directory.teams:
            known = (team.name, team.id, team.tab, *team.aliases, team.known.get(teams.NAME, ""))
            for name in (*known, *_short_forms(team.name)):
                owners.setdefault(name, set()).add(team.id)
        keys = Counter(key for key, _ in {(match_key(n), i) for n in owners for i in owners[n]})
        for name, ids in owners.items():
            # The directory is slow, and so is asked only about a name that teams share.
            if keys[key := match_key(name)] == 1 and len(key) > 1:
                self._ids[key] = min(ids)
            elif len(key) > 1 and (found := directory.find(name)):
                self._ids[key] = found.id
        self._ids.pop("at", None)
        self.by_ballpark = {
            key: team.id
            for team in directory.teams
            for place in team.places.get(teams.BALLPARK, ())
            if (key := match_key(tidy(place.cell.value)))
        }

    def add_name(self, name: str, team_id: str) -> None:
        self._ids[match_key(name)] = team_id
        self._texts.clear()

    def split(self, value: Value) -> GameText:
        text = tidy(value)
        if text not in self._texts:
            self._texts[text] = split_game_text(text, self._find)
        return self._texts[text]

    def may_have_games(self, layout: TabLayout) -> bool:
        """Return whether a tab names several teams, which is far quicker than a search of it."""
        words = self._ids.keys() & split_words(" ".join(layout.index.texts))
        return len({self._ids[word] for word in words}) >= min(2, self.count - 1)

    def _find(self, words: str) -> str:
        return self._ids.get(match_key(words), "")


def _short_forms(name: str) -> Iterator[str]:
    words = split_words(name)
    initials = "".join(word[0] for word in words)
    yield from (initials, initials[:-1], "".join(words)[:3])
    for start, word in enumerate(words):
        yield from (word[:3], word[:4])
        yield from (" ".join(words[start:end]) for end in range(start + 1, len(words) + 1))


def is_about_other_games(title: str, year: int) -> bool:
    """Return whether a title speaks of playoffs, or a season before `year`."""
    is_past = year - _YEARS_KEPT < (latest_year(title) or year) < year
    return is_past or mentions(title, _OTHER_GAMES) or mentions(title, games.OUT_OF_SEASON)


class SchedulePage:
    """One tab, without the cells of its players and any that are `skipped`."""

    def __init__(
        self, layout: TabLayout, finder: TeamFinder, year: int, skipped: Collection[Address]
    ) -> None:
        self.layout, self.finder, self._year = layout, finder, year
        self.is_turned = False
        self._taken: set[Address] = set()
        self.results: set[Address] = set()  # that name a team of the game on their left
        of_players = {
            (row, column)
            for table in layout.tables
            for row in (table.header.bottom, *(line.row for line in table.player_lines))
            for column in table.header.read_columns
        }
        self._texts = {
            address: finder.split(text)
            for text, addresses in layout.index.texts.items()
            for address in addresses
            if address not in of_players and address not in skipped
        }
        self.named = {at: text for at, text in sorted(self._texts.items()) if TEAM in text.shape}

    def turned(self) -> "SchedulePage":
        """Return the same page with its rows as columns."""
        page = copy(self)
        page.is_turned = True
        page.named = dict(sorted((at[::-1], text) for at, text in self.named.items()))
        return page

    def _real(self, row: int, column: int) -> Address:
        return (column, row) if self.is_turned else (row, column)

    def value(self, row: int, column: int) -> Value:
        return self.layout.index.value(*self._real(row, column))

    def shown(self, row: int, column: int) -> Value:
        """Return the value that shows at a cell, which may be that of its merge."""
        return self.layout.index.merged_value(*self._real(row, column))

    def place(self, row: int, column: int) -> Place:
        return Place(self.layout.tab, self._real(row, column))

    def free(self, shape: re.Pattern[str]) -> dict[Address, GameText]:
        """Return the cells of some shapes that name a team, and that no schedule has taken."""
        return {
            at: text
            for at, text in self.named.items()
            if shape.fullmatch(text.shape) and self._real(*at) not in self._taken
        }

    def team_at(self, row: int, column: int) -> str:
        """Return the team, if a cell holds its name and nothing else."""
        text = self.named.get((row, column))
        return text.teams[0] if text and text.shape == TEAM else ""

    def host_at(self, row: int, column: int) -> str:
        """Return the team that a cell names, or whose ballpark it names."""
        if self.names_host(row, column):
            return self.named[row, column].teams[0]
        park = match_key(_AT.sub("", tidy(self.value(row, column))))
        return self.team_at(row, column) or self.finder.by_ballpark.get(park, "")

    def names_host(self, row: int, column: int) -> bool:
        """Return whether a cell such as `at Otters` follows both teams of that team's game."""
        text = self.named.get((row, column))
        if not (text and text.shape == AT + TEAM):
            return False
        before = (self.named.get((row, at)) for at in range(column - _WIDEST_RESULT, column))
        playing = [team for each in before if each and not each.venue for team in each.teams]
        return len(playing) == 2 and text.teams[0] in playing

    def in_capitals(self, texts: Sequence[GameText]) -> str:
        """Return the one team of a game that is in capitals, as newspapers print the host."""
        tokens = [token for text in texts for token in text.of_kind(TEAM) if token.text.isupper()]
        return tokens[0].team if len(tokens) == 1 and self._marks_hosts else ""

    @cached_property
    def _marks_hosts(self) -> bool:
        """Whether most teams are sometimes in capitals and sometimes not, in the same words."""
        names = {token.text for text in self.named.values() for token in text.of_kind(TEAM)}
        both = [name for name in names if not name.isupper() and name.upper() in names]
        return 2 * len(both) > self.finder.count

    def counts_innings(self, row: int, column: int) -> bool:
        """Return whether a cell is followed by the headings of a line score."""
        return all(tidy(self.value(row, column + inning)) == str(inning) for inning in range(1, 6))

    def take(self, *places: Place) -> None:
        self._taken.update(place.address for place in places)

    def left_over(self) -> dict[Address, GameText]:
        """Return this season's texts that no schedule has taken."""
        return {
            at: text
            for at, text in sorted(self._texts.items())
            if at not in self._taken and self.is_in_season(self.place(*at), at[1] - 3)
        }

    def is_in_season(self, place: Place, left: int) -> bool:
        """Return whether a cell is this season's, by the last title over it or on its left."""
        row, column = place.address
        for (top, at), is_current, is_alone in self._titles:
            is_over = top < row and is_alone and left <= at <= column + 1
            if is_over or (top == row and left <= at < column):
                return is_current
        return True

    @cached_property
    def filled_columns(self) -> set[int]:
        return {column for _, column in self.layout.index.cells}

    @cached_property
    def _titles(self) -> list[tuple[Address, bool, bool]]:
        """The titles that say whose season follows, from the bottom up."""
        # A title over some players, such as their team's last season, says nothing of what follows.
        found = [
            ((table.header.top, column), True, True)
            for table in self.layout.tables
            for column in table.header.span
        ]
        for (row, column), text in self._texts.items():
            words = text.text
            is_other = is_about_other_games(words, self._year) or mentions(words, RECORDS_TITLE)
            is_current = mentions(words, games.IN_SEASON) and "end" not in words.lower()
            is_current |= (latest_year(words) or 0) >= self._year
            if (is_other or is_current) and len(words.split()) <= _LONGEST_TITLE:
                beside = self._texts.get((row, column + 1))
                is_alone = self.layout.index.value(row, column + 1) is None or bool(
                    beside and beside.shape == TEAM and self.named.get((row, column + 2))
                )
                found.append(((row, column), not is_other, is_alone))
        return sorted(found, reverse=True)
