"""Who gets which slot, by playing time and position."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction

from engine.imports.grading import INNING, relief_games, start_length
from engine.imports.records import Line, add
from engine.model.positions import (
    CLOSER,
    DH,
    FIELDERS,
    FREE_MOVES,
    PROSPECT_GROUPS,
    RELIEVERS,
    STAFF,
    STARTERS,
)

_OPENER = 3  # innings; a player whose starts are shorter is a reliever at heart
_AT_HOME = 20  # a game in the slot itself counts as this many that are a free move away


def claim(games: Mapping[str, int], slot: str) -> int:
    """How well his games at each position fit him for a slot. With 0 he cannot play it."""
    fit = int(slot == DH)
    for position, count in games.items():
        if slot in FREE_MOVES[position]:
            at_home = position == slot or (position in PROSPECT_GROUPS and slot != DH)
            fit += count * (_AT_HOME if at_home else 1)
    return fit


def pick_lineup(claims: Mapping[str, Mapping[str, int]]) -> dict[str, str]:
    """From each player's claim to each slot: the fullest lineup, and of those the strongest claims.

    Slots are not filled one by one, since the best left fielder may be the only catcher.
    """
    bits = {slot: 1 << place for place, slot in enumerate((*FIELDERS, DH))}
    best: dict[int, tuple[int, dict[str, str]]] = {0: (0, {})}  # by the slots that are filled
    for player, slots in claims.items():
        his = [(slot, bits[slot], strength) for slot, strength in slots.items() if strength]
        for filled, (total, seats) in list(best.items()):
            for slot, bit, strength in his:
                fuller = filled | bit
                if fuller != filled and (fuller not in best or total + strength > best[fuller][0]):
                    best[fuller] = (total + strength, {**seats, slot: player})
    return best[max(best, key=lambda filled: (filled.bit_count(), best[filled][0]))][1]


_Rank = Callable[[Line], tuple[Fraction | int, ...]]


def _as_starter(line: Line) -> tuple[Fraction | int, ...]:
    if not line.get("GS") or start_length(line) < _OPENER:
        return ()
    return (line["GS"], add(line, "outs"))


def _as_closer(line: Line) -> tuple[Fraction | int, ...]:
    return (add(line, "SV"), add(line, "GF"), relief_games(line))


def _as_reliever(line: Line) -> tuple[Fraction | int, ...]:
    return (add(line, "outs") - INNING * add(line, "GS") * start_length(line),)


def _as_anything(line: Line) -> tuple[Fraction | int, ...]:
    return (add(line, "outs"), 1)


# The sixth starter waits for the closer, who in older days made a few starts too.
_STAFF_ORDER: tuple[tuple[Sequence[str], _Rank], ...] = (
    (STARTERS[:-1], _as_starter),
    ((CLOSER,), _as_closer),
    (STARTERS[-1:], _as_starter),
    (RELIEVERS, _as_reliever),
    (STAFF, _as_anything),
)


def pick_staff(lines: Mapping[str, Line], slots: Sequence[str]) -> dict[str, str]:
    seats: dict[str, str] = {}
    waiting = dict(lines)
    for group, rank in _STAFF_ORDER:
        ranks = {player: rank(line) for player, line in waiting.items()}
        able = sorted(
            (player for player in ranks if any(ranks[player])), key=ranks.__getitem__, reverse=True
        )
        vacant = [slot for slot in group if slot in slots and slot not in seats]
        for slot, player in zip(vacant, able, strict=False):
            seats[slot] = player
            del waiting[player]
    return seats


def usual_role(line: Line) -> str:
    if add(line, "GS") >= relief_games(line):
        return "SP"
    return "CL" if 5 * add(line, "SV") >= relief_games(line) else "RP"


def usual_position(games: Mapping[str, int]) -> str:
    most = max(sorted(games), key=games.__getitem__, default=DH)
    return FREE_MOVES[most][0] if most in PROSPECT_GROUPS else most
