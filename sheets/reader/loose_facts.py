"""Give a new league's teams the facts that stand near their names, in no box that was read.

This knows no layout. A cell belongs to the team whose tab it is on, or else to the nearest team
that is named over it or on its left. What is taken is kept in Commish Clubs from then on.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from typing import NamedTuple

from sheets import tabs
from sheets.fields import teams
from sheets.fields.field import TEXT, Field
from sheets.fields.words import is_blank, match_key, mentions, slug, tidy
from sheets.grid import Address
from sheets.layout.diagnostics import Diagnostics, Place, quote
from sheets.layout.guess.clues import Clue, find_clues
from sheets.layout.map import YOURS, LayoutMap
from sheets.layout.tab_layout import TabLayout
from sheets.reader.directory import TeamDirectory
from sheets.reader.sources import SheetTeam
from sheets.reader.tab_roles import IGNORE, NOT_CURRENT
from sheets.reader.team_titles import team_in_title, team_names_in

_MAY_BE_UNSAID = (teams.RISK, teams.BALLPARK_QUALITY)  # where they are neutral


class _Found(NamedTuple):
    place: Place
    clue: Clue


_OneEach = dict[SheetTeam, _Found]


class LooseFactReader:
    """Reads the cells that tables and boxes have left over."""

    def __init__(
        self,
        layouts: Sequence[TabLayout],
        sheet_teams: Sequence[SheetTeam],
        layout_map: LayoutMap,
        diagnostics: Diagnostics,
    ) -> None:
        self._layouts = [e for e in layouts if e.tables or not mentions(e.title, NOT_CURRENT)]
        self._teams, self._diagnostics = sheet_teams, diagnostics
        self._directory = TeamDirectory.from_teams(sheet_teams)
        self._declined = {key for key, each in layout_map.labels.items() if each.meaning == YOURS}
        self._named_cells = cache(self._find_named_cells)

    def read(self) -> None:
        """Take each fact that teams lack, if the cells leave no doubt. Otherwise ask."""
        for field in (each for each in teams.SHOWN if each is not teams.NAME):
            lacking = [team for team in self._teams if not team.shows(field)]
            choices = list(self._choices(field, lacking)) if lacking else []
            sure = [each for each in choices if all(one.clue.is_sure for one in each.values())]
            if chosen := sure[0] if len(sure) == 1 else self._ask(field, sure or choices):
                self._take(field, chosen)

    def _take(self, field: Field, chosen: _OneEach) -> None:
        for team, (_, clue) in chosen.items():
            team.implied[field] = field.kind.read(clue.text)
        team, (place, clue) = next(iter(chosen.items()))
        self._diagnostics.warn(
            place,
            f"{quote(clue.text)} is taken as the {field.title} of the {team.name}, and likewise "
            f"for other teams. It has no box, so once adopted it is kept in '{tabs.TEAMS}'.",
        )

    def _ask(self, field: Field, choices: Sequence[_OneEach]) -> _OneEach | None:
        if not choices:
            return None
        team, (place, _) = next(iter(choices[0].items()))
        options = {each[team].clue.text: each for each in choices if team in each}
        answer = self._diagnostics.insist(
            f"unread-{slug(field.title)}",
            place,
            f"No {field.title} was found for the {team.name}. Which of these is it? The other "
            "teams' are taken from the same place. Answer ignore to go on without.",
            [*options, IGNORE],
        )
        return options.get(answer or "")

    def _choices(self, field: Field, lacking: Sequence[SheetTeam]) -> Iterator[_OneEach]:
        """Yield each way to give these teams one clue each, from cells with the same label."""
        taken = {fact for team in self._teams for fact in team.implied.values()}
        taken |= {tidy(place.cell.value) for team in self._teams for place in team.all_places}
        by_label: dict[str, dict[SheetTeam, dict[object, _Found]]] = {}
        for layout, found in self._clues:
            fact = field.kind.read(found.clue.text) if found.clue.field is field else None
            is_free = fact is not None and not (field.kind is TEXT and fact in taken)
            team = self._owner(layout, found.place.address) if is_free else None
            if team and team in lacking:
                label = "" if found.clue.is_sure else f"?{match_key(found.clue.label)}"
                by_label.setdefault(label, {}).setdefault(team, {}).setdefault(fact, found)
        needed = len(lacking) / 3 if field in _MAY_BE_UNSAID else len(lacking)
        for by_team in (each for each in by_label.values() if len(each) >= needed):
            for row in zip(*(each.values() for each in by_team.values()), strict=False):
                if _are_plausible(field, row, is_everyones=len(lacking) == len(self._teams)):
                    yield dict(zip(by_team, row, strict=True))

    @cached_property
    def _uses(self) -> Counter[object]:
        return Counter(c.value for each in self._layouts for c in each.index.cells.values())

    @cached_property
    def _clues(self) -> list[tuple[TabLayout, _Found]]:
        names = {match_key(line.name) for layout in self._layouts for line in layout.player_lines}
        return [
            (layout, found)
            for layout in self._layouts
            for found in self._clues_on(layout)
            if match_key(found.clue.text) not in names
            if not team_in_title(found.clue.text, self._directory)
        ]

    def _clues_on(self, layout: TabLayout) -> Iterator[_Found]:
        read, theirs = _cells_in_use(layout, self._teams)
        for address, cell in sorted(layout.index.cells.items()):
            is_real = layout.tab.source_column(address[1]) == address[1]
            if address in read or is_blank(cell.value) or not is_real:
                continue
            for clue in find_clues(str(cell.value), label := self._label_of(layout, address)):
                is_theirs = address in theirs or match_key(label) in self._declined
                is_label = clue.field.kind is TEXT and self._uses[cell.value] >= len(self._teams)
                if not is_label and (clue.is_sure or not is_theirs):
                    is_sure = clue.is_sure and not is_theirs
                    yield _Found(Place(layout.tab, address), clue._replace(is_sure=is_sure))

    def _label_of(self, layout: TabLayout, address: Address) -> str:
        """Return the words beside or over a cell, if every team has them."""
        row, column = address
        near = (layout.index.value(row, column - 1), layout.index.value(row - 1, column))
        labels = (each for each in near if isinstance(each, str))
        return next((each for each in labels if self._uses[each] >= len(self._teams)), "")

    def _owner(self, layout: TabLayout, address: Address) -> SheetTeam | None:
        if own := [team for team in self._teams if team.tab == layout.title]:
            return own[0]
        row, column = address
        over = {
            (top, left <= column, -abs(left - column)): team
            for (top, left), team in self._named_cells(layout).items()
            if top <= row
        }
        return over[max(over)] if over else None

    def _find_named_cells(self, layout: TabLayout) -> dict[Address, SheetTeam]:
        return {
            address: team
            for text, addresses in layout.index.texts.items()
            if (team := team_in_title(next(iter(team_names_in(text)), ""), self._directory))
            for address in addresses
        }


def _are_plausible(field: Field, found: Sequence[_Found], *, is_everyones: bool) -> bool:
    """Whether teams could have these values: names differ, and a division has several teams."""
    uses = Counter(each.clue.text for each in found)
    if not is_everyones:
        return all(each.clue.is_sure for each in found)
    if field is teams.DIVISION:
        return len(uses) > 1 and min(uses.values()) > 1
    return len(uses) == len(found) if field.kind is TEXT else len(uses) > 1 or field is teams.BUDGET


def _cells_in_use(
    layout: TabLayout, sheet_teams: Sequence[SheetTeam]
) -> tuple[set[Address], set[Address]]:
    """Return the cells that are read whole, and those in other columns of tables."""
    read = {
        place.address
        for team in sheet_teams
        for field, places in team.places.items()
        for place in places
        if place.tab is layout.tab and field is not teams.NAME and not place.label
    }
    read |= {box.label for box in layout.boxes if box.text and not box.place.label}
    read |= {address for table in layout.tables + layout.ledgers for address in table.addresses}
    theirs = {
        (row, heading.column)
        for header in (*layout.team_lists, *layout.schedules, *layout.own_tables)
        for heading in (header.others if header in layout.team_lists else header.headings)
        for row in range(header.top, header.limit(layout.team_lists))
    }
    return read, theirs
