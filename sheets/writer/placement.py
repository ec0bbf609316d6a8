"""Find each player a row. No row is ever inserted, and a player who can stay where he is does."""

from collections import deque
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import count
from typing import NamedTuple

from engine.model.league import League
from engine.model.players import Pitcher, Player, Prospect
from engine.model.positions import table_position
from sheets import tabs
from sheets.fields import players
from sheets.fields.player_kinds import INJURED_LIST, POSITIONS
from sheets.fields.players import AnyPlayer, Group
from sheets.fields.words import mentions
from sheets.grid import Value
from sheets.layout.tables import PlayerTable, TableLine
from sheets.layout.titles import FREE, HITTING, INJURED, PITCHING
from sheets.reader.sources import PlayerRow, Sources, TableEnd
from sheets.tabs import BOT_PREFIX


class FormerRow(NamedTuple):
    """What a player's row held before a step, besides facts. Undo gives it back to him."""

    number: int
    notes: dict[str, Value]  # by heading
    injury: Value  # in the commissioner's words
    duration: Value


@dataclass(slots=True, eq=False)
class Placement:
    """Where a player now belongs, where he was, and the row that he gets."""

    player: AnyPlayer
    team_id: str
    group: Group
    slot: str | None = None
    old_row: PlayerRow | None = None
    new_row: PlayerRow | None = None
    former: FormerRow | None = None

    @property
    def pitches(self) -> bool:
        player = self.player
        return player.is_pitcher if isinstance(player, Prospect) else isinstance(player, Pitcher)

    @property
    def is_as_written(self) -> bool:
        """Whether his row is already right, so that nothing needs writing."""
        old_row = self.old_row
        return bool(
            old_row
            and old_row is self.new_row
            and old_row.is_up_to_date
            and self.stays
            and old_row.player == self.player
        )

    @property
    def stays(self) -> bool:
        """Whether he has the same team, list and slot as before."""
        old_row = self.old_row
        if old_row is None:
            return False
        return (old_row.team_id, old_row.group, old_row.slot) == (
            self.team_id,
            self.group,
            self.slot,
        )


def list_places(league: League) -> list[Placement]:
    """Return where every player and prospect belongs."""
    placements = []
    for team in league.teams.values():
        placements += [
            Placement(player, team.id, "Roster", slot) for slot, player in team.roster.items()
        ]
        placements += [Placement(player, team.id, "Injured list") for player in team.injured_list]
        bench = sorted(team.bench, key=_by_position)
        placements += [Placement(player, team.id, "Bench") for player in bench]
        placements += [Placement(player, team.id, "Prospect") for player in team.prospects]
    pool = sorted(league.free_agents, key=_by_position)
    return placements + [Placement(player, "", "Free agent") for player in pool]


def _by_position(player: Player) -> int:
    return POSITIONS.options.index(player.position)


def list_placements(
    league: League, sources: Sources, former: Mapping[str, FormerRow]
) -> list[Placement]:
    """Return a placement for every player and prospect, as yet without a new row."""
    placements = list_places(league)
    player_rows = {each.id: each for each in sources.player_rows if each.player}
    for placement in placements:
        placement.old_row = player_rows.get(placement.player.id)
        placement.former = former.get(placement.player.id)
    return placements


def assign_rows(
    placements: list[Placement],
    player_rows: list[PlayerRow],
    table_ends: list[TableEnd],
    open_reserves: Callable[[], TableEnd],
) -> None:
    """Give each placement that lacks one a row, in Commish Reserves if there is no other."""
    placements = [each for each in placements if not each.new_row]
    player_rows = [each for each in player_rows if not (each.faulty or each.line.table.is_lookup)]
    slots = {
        (each.team_id, each.slot): each for each in player_rows if each.slot and not each.is_reserve
    }
    for placement in placements:
        if placement.slot:
            placement.new_row = slots.get((placement.team_id, placement.slot))
        elif placement.old_row and placement.stays and not placement.old_row.is_reserve:
            placement.new_row = placement.old_row
    taken = {placement.new_row for placement in placements}
    rows = _SpareRows([each for each in player_rows if each not in taken], table_ends)
    for placement in sorted(placements, key=lambda each: each.former.number if each.former else 0):
        placement.new_row = placement.new_row or rows.take(placement)
    _place_in_reserves(
        [placement for placement in placements if not placement.new_row],
        player_rows,
        table_ends,
        open_reserves,
    )
    _close_gaps(placements, player_rows)


def _close_gaps(placements: list[Placement], player_rows: list[PlayerRow]) -> None:
    """Move the last player of each bot list up into an empty row, so that few cells change."""
    taken = {placement.new_row: placement for placement in placements}
    lists: dict[tuple[PlayerTable, str], list[PlayerRow]] = {}
    for player_row in player_rows:
        if player_row.tab.startswith(BOT_PREFIX):
            lists.setdefault((player_row.line.table, player_row.line.section), []).append(
                player_row
            )
    for listed in lists.values():
        rows = deque(sorted(listed, key=lambda player_row: player_row.line.row))
        while len(rows) > 1:
            if rows[0] in taken:
                rows.popleft()
            elif last := taken.get(rows.pop()):
                last.new_row = rows.popleft()


class _SpareRows:
    """The rows that nobody holds, and the ends of tables that can grow."""

    def __init__(self, player_rows: list[PlayerRow], table_ends: list[TableEnd]) -> None:
        self._rows: dict[tuple[str, Group], list[PlayerRow]] = {}
        for player_row in player_rows:
            if (
                not player_row.slot
                and not player_row.is_reserve
                and player_row.line.position != INJURED_LIST
            ):
                self._rows.setdefault((player_row.team_id, player_row.group), []).append(player_row)
        self._table_ends: dict[
            tuple[str, Group | None], list[tuple[TableEnd, Iterator[PlayerRow]]]
        ] = {}
        for each in table_ends:
            if each.line.table.header.tab.title != tabs.RESERVES:
                owner = each.team.id if each.team else ""
                self._table_ends.setdefault((owner, each.group), []).append(
                    (each, rows_below(each))
                )

    def take(self, placement: Placement) -> PlayerRow | None:
        owner = placement.team_id, placement.group
        spare = self._rows.get(owner, [])
        fitting = [each for each in spare if can_hold(each.line, placement)]
        if fitting:
            player_row = next(
                (s for s in fitting if s.line.position == placement.player.position), fitting[0]
            )
            spare.remove(player_row)
            return player_row
        for table_end, rows in self._table_ends.get(owner, []) + self._table_ends.get(
            ("", None), []
        ):
            if can_hold(table_end.line, placement) and _has_list(table_end, placement):
                return next(rows)
        return None


def rows_below(table_end: TableEnd) -> Iterator[PlayerRow]:
    """Yield the rows below a table's end, without limit."""
    header = table_end.line.table.header
    for row in count(table_end.line.row):
        if not any(header.index.is_covered((row, at)) for at in header.columns.values()):
            yield PlayerRow(
                replace(table_end.line, row=row), table_end.team, table_end.group or "Roster"
            )


def _has_list(table_end: TableEnd, placement: Placement) -> bool:
    """Return whether the player's list may be continued at this table's end.

    A table of every team's players takes free agents only if it lists some already.
    """
    line = table_end.line
    if table_end.group or players.GROUP in line.table.columns:
        return True
    if placement.group == "Free agent":
        return table_end.lists_free_agents
    return not (mentions(line.section, FREE) or mentions(line.section, INJURED))


def can_hold(line: TableLine, placement: Placement) -> bool:
    """Return whether a player written here would be read back as what he is."""
    table, position = line.table, placement.player.position
    if line.has_fixed_position and line.position not in (position, table_position(position)):
        return False
    if players.SLOT not in table.columns and not (table.is_lookup or line.is_under_bench):
        return placement.group == "Free agent" and placement.pitches and table.takes_pitchers
    if placement.group != "Prospect":
        return table.has_ratings and (
            table.takes_pitchers if placement.pitches else table.takes_hitters
        )
    if not table.has_potentials:
        return False
    for words in (line.section, *table.title.split("|")):
        if mentions(words, PITCHING) != mentions(words, HITTING):
            return mentions(words, PITCHING) == placement.pitches
    return True


def _place_in_reserves(
    placements: list[Placement],
    player_rows: list[PlayerRow],
    table_ends: list[TableEnd],
    open_reserves: Callable[[], TableEnd],
) -> None:
    if not placements:
        return
    for placement in placements:
        if placement.old_row and placement.old_row.is_reserve:
            placement.new_row = placement.old_row
    taken = {placement.new_row for placement in placements}
    spare = [each for each in player_rows if each.is_reserve and each not in taken]
    spare.sort(key=lambda player_row: -player_row.line.row)
    ours = (each for each in table_ends if each.line.table.header.tab.title == tabs.RESERVES)
    below = rows_below(next(ours, None) or open_reserves())
    for placement in placements:
        placement.new_row = placement.new_row or (spare.pop() if spare else next(below))
