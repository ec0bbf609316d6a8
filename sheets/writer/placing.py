"""Finding each man a row. No row is ever inserted, and a man who can stay where he is does."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import count

from engine.league.league import League
from engine.league.players import Pitcher, Prospect
from sheets import tabs
from sheets.fields import men
from sheets.fields.men import Group, Man
from sheets.fields.words import mentions
from sheets.layout.tables import HITTING, PITCHING, Line, Table
from sheets.reader.sources import Opening, Seat, Sources


@dataclass(slots=True, eq=False)
class Posting:
    """Where a man now belongs, where he was, and the row that he gets."""

    man: Man
    team: str
    group: Group
    slot: str | None = None
    was: Seat | None = None
    seat: Seat | None = None

    @property
    def pitches(self) -> bool:
        man = self.man
        return man.pitches if isinstance(man, Prospect) else isinstance(man, Pitcher)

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
        postings += [Posting(man, team.id, "Roster", slot) for slot, man in team.roster.items()]
        postings += [Posting(man, team.id, "Injured list") for man in team.injured_list]
        postings += [Posting(man, team.id, "Prospect") for man in team.prospects]
    pool = sorted(league.free_agents, key=lambda man: men.POSITIONS.options.index(man.position))
    postings += [Posting(man, "", "Free agent") for man in pool]
    seats = {seat.id: seat for seat in sources.seats if seat.man}
    for posting in postings:
        posting.was = seats.get(posting.man.id)
    return postings


def is_reserve(seat: Seat) -> bool:
    return seat.line.table.header.tab.title == tabs.RESERVES


def place_everyone(
    postings: list[Posting],
    seats: list[Seat],
    openings: list[Opening],
    open_reserves: Callable[[], Opening],
) -> None:
    seats = [seat for seat in seats if not seat.faulty]
    slots = {(seat.team, seat.slot): seat for seat in seats if seat.slot and not is_reserve(seat)}
    for posting in postings:
        if posting.slot:
            posting.seat = slots.get((posting.team, posting.slot))
        elif posting.was and posting.stays and not is_reserve(posting.was):
            posting.seat = posting.was
    taken = {posting.seat for posting in postings}
    rows = _SpareRows([seat for seat in seats if seat not in taken], openings)
    for posting in postings:
        posting.seat = posting.seat or rows.take(posting)
    _reserve([posting for posting in postings if not posting.seat], seats, openings, open_reserves)


class _SpareRows:
    def __init__(self, seats: list[Seat], openings: list[Opening]) -> None:
        self._seats: dict[tuple[str, Group], list[Seat]] = {}
        self._tables: dict[str, set[Table]] = {}
        for seat in seats:
            if not seat.slot and not is_reserve(seat) and seat.line.position != men.INJURED_LIST:
                self._seats.setdefault((seat.team, seat.group), []).append(seat)
        self._openings: dict[tuple[str, Group | None], list[tuple[Opening, Iterator[Seat]]]] = {}
        for each in openings:
            if each.table.header.tab.title != tabs.RESERVES:
                owner = each.club.id if each.club else ""
                self._openings.setdefault((owner, each.group), []).append((each, _endless(each)))

    def take(self, posting: Posting) -> Seat | None:
        owner = posting.team, posting.group
        spare = self._seats.get(owner, [])
        fitting = [seat for seat in spare if _suits(seat.line.table, seat.line.section, posting)]
        if fitting:
            seat = next((s for s in fitting if s.line.position == posting.man.position), fitting[0])
            spare.remove(seat)
            return seat
        for opening, rows in (*self._openings.get(owner, ()), *self._openings.get(("", None), ())):
            table = opening.table
            if _suits(table, _last_section(table), posting) and _has_list(opening, posting):
                return next(rows)
        return None


def _endless(opening: Opening) -> Iterator[Seat]:
    table = opening.table
    for row in count(table.open_from or 0):
        line = Line(table, row, "blank", _last_section(table))
        if not any(table.header.surface.is_covered((row, at)) for at in table.columns.values()):
            yield Seat(line, opening.club, opening.group or "Roster")


def _last_section(table: Table) -> str:
    return table.captions[-1][1] if table.captions else ""


def _has_list(opening: Opening, posting: Posting) -> bool:
    """A table of every team's men takes free agents only if it lists some already."""
    if opening.group or men.GROUP in opening.table.columns:
        return True
    return not opening.table.captions and (
        posting.group != "Free agent" or opening.lists_free_agents
    )


def _suits(table: Table, section: str, posting: Posting) -> bool:
    """Whether a man written here would be read back as what he is."""
    if men.SLOT not in table.columns:
        return posting.group == "Free agent" and posting.pitches and table.takes_pitchers
    if posting.group != "Prospect":
        return table.has_ratings and (
            table.takes_pitchers if posting.pitches else table.takes_hitters
        )
    if not table.has_potentials:
        return False
    for words in (section, *table.title.split("|")):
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
        if posting.was and is_reserve(posting.was):
            posting.seat = posting.was
    taken = {posting.seat for posting in postings}
    spare = [seat for seat in seats if is_reserve(seat) and seat not in taken]
    spare.sort(key=lambda seat: -seat.line.row)
    ours = (each for each in openings if each.table.header.tab.title == tabs.RESERVES)
    below = _endless(next(ours, None) or open_reserves())
    for posting in postings:
        posting.seat = posting.seat or (spare.pop() if spare else next(below))
