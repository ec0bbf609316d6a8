"""Choose who gets which roster slot, by playing time and position."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction

from engine.imports.grading import OUTS_PER_INNING, relief_games, start_length
from engine.imports.season_stats import StatLine, stat_total
from engine.model.positions import (
    CLOSER,
    DH,
    FIELDERS,
    FREE_MOVES,
    PITCHING_STAFF,
    PROSPECT_GROUPS,
    RELIEVERS,
    STARTERS,
)

_SHORTEST_START = 3  # innings; a pitcher whose starts are shorter is an opener
_OWN_POSITION_WEIGHT = 20  # a game in the slot itself counts as this many that are a free move away


def slot_fit(games: Mapping[str, int], slot: str) -> int:
    """Return how well a player's games at each position fit him for a slot. 0 rules it out."""
    fit = int(slot == DH)
    for position, count in games.items():
        if slot in FREE_MOVES[position]:
            is_own_position = position == slot or (position in PROSPECT_GROUPS and slot != DH)
            fit += count * (_OWN_POSITION_WEIGHT if is_own_position else 1)
    return fit


def pick_lineup(fits: Mapping[str, Mapping[str, int]]) -> dict[str, str]:
    """Return a player for each slot: the fullest lineup, and of those the best fitting.

    `fits` has each player's fit for each slot. Slots are not filled one by one, since the best left
    fielder may be the only catcher.
    """
    bits = {slot: 1 << index for index, slot in enumerate((*FIELDERS, DH))}
    # For each set of filled slots, as bits, the best total fit so far and its lineup.
    best: dict[int, tuple[int, dict[str, str]]] = {0: (0, {})}
    for player, slots in fits.items():
        options = [(slot, bits[slot], fit) for slot, fit in slots.items() if fit]
        for filled, (total, assigned) in list(best.items()):
            for slot, bit, fit in options:
                fuller = filled | bit
                if fuller != filled and (fuller not in best or total + fit > best[fuller][0]):
                    best[fuller] = (total + fit, {**assigned, slot: player})
    fullest = max(best, key=lambda filled: (filled.bit_count(), best[filled][0]))
    _, lineup = best[fullest]
    return lineup


# A pitcher's sort key for a role. One that is empty or all zeros rules him out.
_RankKey = Callable[[StatLine], tuple[Fraction | int, ...]]


def _rank_starter(line: StatLine) -> tuple[Fraction | int, ...]:
    if not line.get("GS") or start_length(line) < _SHORTEST_START:
        return ()
    return (line["GS"], stat_total(line, "outs"))


def _rank_closer(line: StatLine) -> tuple[Fraction | int, ...]:
    return (stat_total(line, "SV"), stat_total(line, "GF"), relief_games(line))


def _rank_reliever(line: StatLine) -> tuple[Fraction | int, ...]:
    outs_as_starter = OUTS_PER_INNING * stat_total(line, "GS") * start_length(line)
    return (stat_total(line, "outs") - outs_as_starter,)


def _rank_any_pitcher(line: StatLine) -> tuple[Fraction | int, ...]:
    return (stat_total(line, "outs"), 1)  # the 1 keeps in a pitcher who got nobody out


# The sixth starter waits for the closer, who in older days made a few starts too.
_STAFF_ORDER: tuple[tuple[Sequence[str], _RankKey], ...] = (
    (STARTERS[:-1], _rank_starter),
    ((CLOSER,), _rank_closer),
    (STARTERS[-1:], _rank_starter),
    (RELIEVERS, _rank_reliever),
    (PITCHING_STAFF, _rank_any_pitcher),
)


def pick_staff(lines: Mapping[str, StatLine], slots: Sequence[str]) -> dict[str, str]:
    """Return a pitcher for as many of these slots as can be filled, from each one's statistics."""
    assigned: dict[str, str] = {}
    waiting = dict(lines)
    for group, rank in _STAFF_ORDER:
        ranks = {player: rank(line) for player, line in waiting.items()}
        eligible = sorted(
            (player for player in ranks if any(ranks[player])), key=ranks.__getitem__, reverse=True
        )
        vacant = [slot for slot in group if slot in slots and slot not in assigned]
        for slot, player in zip(vacant, eligible, strict=False):
            assigned[slot] = player
            del waiting[player]
    return assigned


def usual_role(line: StatLine) -> str:
    """Return SP, RP or CL, by how a pitcher was mostly used."""
    if stat_total(line, "GS") >= relief_games(line):
        return "SP"
    return "CL" if 5 * stat_total(line, "SV") >= relief_games(line) else "RP"


def usual_position(games: Mapping[str, int]) -> str:
    """Return the position where a hitter played most, or DH if he never took the field."""
    most = max(sorted(games), key=games.__getitem__, default=DH)
    return FREE_MOVES[most][0] if most in PROSPECT_GROUPS else most
