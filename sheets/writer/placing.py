"""Finding each player a row. No row is ever inserted, and a player who can stay where he is does."""

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import count

from engine.model.league import League
from engine.model.players import Pitcher, Prospect
from sheets import tabs
from sheets.fields import players
from sheets.fields.players import Group, Man
from sheets.fields.words import mentions
from sheets.grid import OURS
from sheets.layout.tables import HITTING, PITCHING, Line, Table
from sheets.reader.sources import Opening, Seat, Sources
from sheets.reader.tab_roles import FREE, INJURED


@dataclass(slots=True, eq=False)
class Posting:
    """Where a player now belongs, where he was, and the row that he gets."""

    man: Man
    team: str
    group: Group
    slot: str | None = None
    was: Seat | None = None
    seat: Seat | None = None

    @property
    def pitches(self) -> bool:
        player = self.man
        return player.pitches if isinstance(player, Prospect) else isinstance(player, Pitcher)

    @property
    def is_as_written(self) -> bool:
        was = self.was
        return bool(was and was is self.seat and was.settled and self.stays and was.man == self.man)

    @property
    def stays(self) -> bool:
        was = self.was
        return was is not None and (was.team, was.group, was.slot) == (
            self.team,
            self.group,
            self.slot,
        )


def postings_of(league: League, sources: Sources) -> list[Posting]:
    postings = []
    for team in league.teams.values():
        postings += [
            Posting(player, team.id, "Roster", slot) for slot, player in team.roster.items()
        ]
        postings += [Posting(player, team.id, "Injured list") for player in team.injured_list]
        postings += [Posting(player, team.id, "Prospect") for player in team.prospects]
    pool = sorted(league.free_agents, key=lambda man: players.POSITIONS.options.index(man.position))
    postings += [Posting(player, "", "Free agent") for player in pool]
    seats = {seat.id: seat for seat in sources.seats if seat.man}
    for posting in postings:
        posting.was = seats.get(posting.man.id)
    return postings


def place_everyone(
    postings: list[Posting],
    seats: list[Seat],
    openings: list[Opening],
    open_reserves: Callable[[], Opening],
) -> None:
    seats = [seat for seat in seats if not seat.faulty]
    slots = {(seat.team, seat.slot): seat for seat in seats if seat.slot and not seat.is_reserve}
    for posting in postings:
        if posting.slot:
            posting.seat = slots.get((posting.team, posting.slot))
        elif posting.was and posting.stays and not posting.was.is_reserve:
            posting.seat = posting.was
    taken = {posting.seat for posting in postings}
    rows = _SpareRows([seat for seat in seats if seat not in taken], openings)
    for posting in postings:
        posting.seat = posting.seat or rows.take(posting)
    _reserve([posting for posting in postings if not posting.seat], seats, openings, open_reserves)
    _close_gaps(postings, seats)


def _close_gaps(postings: list[Posting], seats: list[Seat]) -> None:
    """In our own lists the last player moves up into an empty row, so that few cells change."""
    taken = {posting.seat: posting for posting in postings}
    lists: dict[tuple[Table, str], list[Seat]] = {}
    for seat in seats:
        if seat.tab.startswith(OURS):
            lists.setdefault((seat.line.table, seat.line.section), []).append(seat)
    for listed in lists.values():
        rows = deque(sorted(listed, key=lambda seat: seat.line.row))
        while len(rows) > 1:
            if rows[0] in taken:
                rows.popleft()
            elif last := taken.get(rows.pop()):
                last.seat = rows.popleft()


class _SpareRows:
    def __init__(self, seats: list[Seat], openings: list[Opening]) -> None:
        self._seats: dict[tuple[str, Group], list[Seat]] = {}
        for seat in seats:
            if not seat.slot and not seat.is_reserve and seat.line.position != players.INJURED_LIST:
                self._seats.setdefault((seat.team, seat.group), []).append(seat)
        self._openings: dict[tuple[str, Group | None], list[tuple[Opening, Iterator[Seat]]]] = {}
        for each in openings:
            if each.line.table.header.tab.title != tabs.RESERVES:
                owner = each.club.id if each.club else ""
                self._openings.setdefault((owner, each.group), []).append((each, _endless(each)))

    def take(self, posting: Posting) -> Seat | None:
        owner = posting.team, posting.group
        spare = self._seats.get(owner, [])
        fitting = [seat for seat in spare if _suits(seat.line, posting)]
        if fitting:
            seat = next((s for s in fitting if s.line.position == posting.man.position), fitting[0])
            spare.remove(seat)
            return seat
        for opening, rows in self._openings.get(owner, []) + self._openings.get(("", None), []):
            if _suits(opening.line, posting) and _has_list(opening, posting):
                return next(rows)
        return None


def _endless(opening: Opening) -> Iterator[Seat]:
    header = opening.line.table.header
    for row in count(opening.line.row):
        if not any(header.surface.is_covered((row, at)) for at in header.columns.values()):
            yield Seat(replace(opening.line, row=row), opening.club, opening.group or "Roster")


def _has_list(opening: Opening, posting: Posting) -> bool:
    """A table of every team's players takes free agents only if it lists some already."""
    line = opening.line
    if opening.group or players.GROUP in line.table.columns:
        return True
    if posting.group == "Free agent":
        return opening.lists_free_agents
    return not (mentions(line.section, FREE) or mentions(line.section, INJURED))


def _suits(line: Line, posting: Posting) -> bool:
    """Whether a player written here would be read back as what he is."""
    table = line.table
    if players.SLOT not in table.columns:
        return posting.group == "Free agent" and posting.pitches and table.takes_pitchers
    if posting.group != "Prospect":
        return table.has_ratings and (
            table.takes_pitchers if posting.pitches else table.takes_hitters
        )
    if not table.has_potentials:
        return False
    for words in (line.section, *table.title.split("|")):
        if mentions(words, PITCHING) != mentions(words, HITTING):
            return mentions(words, PITCHING) == posting.pitches
    return True


def _reserve(
    postings: list[Posting],
    seats: list[Seat],
    openings: list[Opening],
    open_reserves: Callable[[], Opening],
) -> None:
    if not postings:
        return
    for posting in postings:
        if posting.was and posting.was.is_reserve:
            posting.seat = posting.was
    taken = {posting.seat for posting in postings}
    spare = [seat for seat in seats if seat.is_reserve and seat not in taken]
    spare.sort(key=lambda seat: -seat.line.row)
    ours = (each for each in openings if each.line.table.header.tab.title == tabs.RESERVES)
    below = _endless(next(ours, None) or open_reserves())
    for posting in postings:
        posting.seat = posting.seat or (spare.pop() if spare else next(below))
