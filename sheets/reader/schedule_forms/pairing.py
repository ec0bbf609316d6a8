"""Make one game of the listings that show it, and put the games in order."""

from collections import Counter, deque
from collections.abc import Callable, Hashable, Sequence
from itertools import count

from engine.model.league import Game
from sheets.layout.diagnostics import Diagnostics
from sheets.layout.map import BY_PATTERN
from sheets.reader.listings import BLOCKS, GRID, MATRIX, ListedGame, Listing, enter_score

_MOSTLY = 0.9


def pair_listings(
    listings: Sequence[Listing], form: str, diagnostics: Diagnostics
) -> list[ListedGame]:
    """Return the games in the order of play, with days that hold unless they have dates."""
    if form in (BLOCKS, GRID, BY_PATTERN):
        groups = [[each] for each in sorted(listings, key=lambda each: each.block)]
    else:
        groups = _in_order(_match(listings), listings, by_row=form == MATRIX)
        _check_both_sides(groups, {each.first for each in listings}, diagnostics)
    meetings: Counter[frozenset[str]] = Counter()
    listed = []
    for group in groups:
        meetings[group[0].pair] += 1
        listed.append(ListedGame(_fixture(group, meetings[group[0].pair], diagnostics), group))
    _number_days(listed, fill_gaps=form == GRID)
    return sorted(listed, key=lambda each: each.game.day)


def _match(listings: Sequence[Listing]) -> list[list[Listing]]:
    """Pair listings by what two logs agree on: a row, a date, a number, or else their order."""

    def grouped(when: Callable[[Listing], Hashable]) -> list[list[Listing]]:
        seen: Counter[Hashable] = Counter()
        groups: dict[Hashable, list[Listing]] = {}
        for each in listings:
            seen[side := (each.first, each.second, when(each))] += 1
            groups.setdefault((each.pair, when(each), seen[side]), []).append(each)
        return list(groups.values())

    in_order = grouped(lambda each: each.block)
    for groups in (
        grouped(lambda each: (each.block, each.date_place and each.date_place.cell.value)),
        grouped(lambda each: (each.block, each.number)),
    ):
        if len(in_order) >= _MOSTLY * len(groups) and len(groups) <= len(in_order):
            return groups
    return in_order


def _in_order(
    groups: list[list[Listing]], listings: Sequence[Listing], *, by_row: bool
) -> list[list[Listing]]:
    """Sort games so that each comes after those above it in both its logs."""
    if by_row:
        return sorted(groups, key=lambda group: (group[0].number or 0, group[0].block))
    group_of = {each: group for group in groups for each in group}
    logs: dict[str, deque[Listing]] = {}
    for each in sorted(listings, key=lambda each: each.first):
        logs.setdefault(each.first, deque()).append(each)
    ordered: list[list[Listing]] = []
    while heads := [group_of[log[0]] for log in logs.values() if log]:
        ready = [group for group in heads if all(logs[e.first][0] is e for e in group)]
        for group in {id(group): group for group in ready or heads[:1]}.values():
            ordered.append(group)
            for each in group:
                logs[each.first].remove(each)
    return ordered


def _check_both_sides(
    groups: Sequence[list[Listing]], with_logs: set[str], diagnostics: Diagnostics
) -> None:
    lone = [group[0] for group in groups if len(group) == 1 and group[0].second in with_logs]
    # Where many are, each game is simply listed once.
    if lone and 2 * len(lone) < len(groups):
        more = f" There are {len(lone) - 1} more like it." if len(lone) > 1 else ""
        diagnostics.error(
            lone[0].place,
            f"The other team's games do not include this one. Add it there, or remove it.{more}",
        )


def _fixture(group: Sequence[Listing], meeting: int, diagnostics: Diagnostics) -> Game:
    hosts = {
        each.first if each.is_home else each.second for each in group if each.is_home is not None
    }
    # Where nothing says who is at home, the two teams take turns.
    home = min(hosts) if len(hosts) == 1 else sorted(group[0].pair)[meeting % len(group[0].pair)]
    if len(hosts) > 1 and not diagnostics.unreadable:
        diagnostics.error(group[1].place, f"This and {group[0].place} differ on who is at home.")
    if len(group[0].pair) == 1:
        diagnostics.error(group[0].place, "A team cannot play itself.")
    return Game(0, min(group[0].pair - {home}, default=home), home)


def _number_days(listed: Sequence[ListedGame], *, fill_gaps: bool) -> None:
    """Use the listings' own numbers if they agree, or else the first day that both teams have."""
    numbers = [{listing.number for listing in each.listings} for each in listed]
    if all(len(each) == 1 and None not in each for each in numbers):
        for each in listed:
            each.game.day = each.listings[0].number or 0
        return
    busy: dict[str, set[int]] = {}
    block, opening, last = None, 1, 0
    for each in listed:
        if each.listings[0].block != block:
            block, opening = each.listings[0].block, last + 1
        days = [busy.setdefault(team, set()) for team in each.listings[0].pair]
        taken = set[int]().union(*days)
        start = opening if fill_gaps else max(opening, max(taken, default=0) + 1)
        each.game.day = next(day for day in count(start) if day not in taken)
        last = max(last, each.game.day)
        for of_team in days:
            of_team.add(each.game.day)


def enter_result(listed: ListedGame, diagnostics: Diagnostics) -> None:
    """Give a game the result that any of its listings shows, and report two that differ."""
    game = listed.game
    game.reserved = any(each.reserved for each in listed.listings)
    shown = [each for each in listed.listings if each.runs != (None, None)]
    # A formula only repeats the other log, and may not have caught up with it.
    typed = [e for e in shown if not any(p.cell.formula for p in e.result_places.values())] or shown
    for other in typed[1:]:
        if other.runs_in(game) != typed[0].runs_in(game):
            diagnostics.error(
                other.result_place,
                f"This game is {other.result_text} here but {typed[0].result_text} in "
                f"{typed[0].result_place}. Correct one of them, or empty it.",
            )
            return
    if typed:
        enter_score(game, typed[0].runs_in(game), typed[0].result_place, diagnostics)
