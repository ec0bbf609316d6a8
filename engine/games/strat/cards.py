"""A player's card: how it is derived from his rates, and how it is written."""

import re
from bisect import bisect, bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import accumulate, groupby, product
from operator import itemgetter

from engine.games.core.plays import POSITIONS
from engine.games.core.profiles import PlayerProfile
from engine.games.core.rates import Rates
from engine.games.core.rules import CardRow
from engine.games.core.run_environment import RunEnvironment
from engine.games.strat.charts import StratCharts
from engine.games.strat.mixes import Mix
from engine.games.strat.readings import CENTER, HITS, INJURY, PITCHER, CardReading, can_field

CHANCES = 108  # on one card: half of what three dice can roll
_D20 = 20

CardCell = tuple[CardReading, ...]  # one reading, or one for each face of the d20
Block = tuple[float, Mix]  # so many chances, shared among these readings

# The column and row of each roll, and the ways of rolling each of them.
PLACES = [(column, a + b) for column, a, b in product(range(1, 4), range(1, 7), range(1, 7))]
_WAYS = {place: PLACES.count(place) for place in sorted(set(PLACES))}
# Where the middle of each face of the d20 lies among a card's chances, for each place.
_FACE_MIDDLES = {
    place: [start + ways * (face + 0.5) / _D20 for face in range(_D20)]
    for (place, ways), start in zip(_WAYS.items(), accumulate([0, *_WAYS.values()]), strict=False)
}
_by_roll = itemgetter(*PLACES)
_POSITION_NAMES = {number: name for name, number in POSITIONS.items()}
_LABEL = re.compile(r"(?P<result>[^(+•]+?)(?:\((?P<fielder>\w+)\))?(?P<mark>[+•]| \+ injury)?")
_UNFIELDED = ("strikeout", "WALK", "HBP", "wild pitch")


@dataclass(frozen=True, slots=True, kw_only=True)
class StratCard:
    """A player's columns of readings, and his ratings."""

    batting: tuple[CardCell, ...]  # by roll, from 1-1-1 to 3-6-6
    pitching: tuple[CardCell, ...]  # from 4-1-1 to 6-6-6; a hitter has none
    weak: bool  # a home run on the pitcher's card is only a single for him
    running: int  # safe on a d20 up to this
    bunting: int
    range: int  # from 1, the best, to 5
    arm: int  # added to a runner's number, so a strong arm is a minus
    hold: int  # likewise, on a steal


def build_card(
    profile: PlayerProfile, charts: StratCharts, environment: RunEnvironment
) -> StratCard:
    """Derive a player's card from his record or his grades."""
    ratings = charts.ratings
    return StratCard(
        batting=_batting_cells(profile, charts, environment),
        pitching=_pitching_cells(profile, charts, environment) if profile.pitches else (),
        weak=_is_weak(profile, charts, environment),
        running=ratings.running[profile.speed],
        bunting=ratings.bunting[profile.bunting],
        range=ratings.range[profile.defense],
        arm=ratings.arm[profile.arm],
        hold=ratings.hold[profile.hold],
    )


def _is_weak(profile: PlayerProfile, charts: StratCharts, environment: RunEnvironment) -> bool:
    """Return whether he is weak. A real player is if pitchers' cards would give him too many."""
    if not profile.real:
        return profile.power in charts.ratings.weak
    return 2 * CHANCES * environment.batting(profile).home_run < charts.cards.batter_less.home_run


def batting_chances(
    profile: PlayerProfile, charts: StratCharts, environment: RunEnvironment
) -> Rates:
    """Return what a batter should do in 216 rolls, less the average pitcher's share."""
    other_card = charts.cards.batter_less
    if _is_weak(profile, charts, environment):
        other_card = other_card._replace(single=other_card.single + other_card.home_run, home_run=0)
    return _chances(environment.batting(profile), other_card, charts)


def pitching_chances(
    profile: PlayerProfile, charts: StratCharts, environment: RunEnvironment
) -> Rates:
    """Return what a pitcher should allow in 216 rolls, less the batter's share."""
    return _chances(environment.pitching(profile), charts.cards.pitcher_less, charts)


def _chances(rates: Rates, other_card: Rates, charts: StratCharts) -> Rates:
    plate_appearances = 2 * CHANCES - charts.cards.wild_pitches
    pairs = zip(rates, other_card, strict=True)
    return Rates(*(max(plate_appearances * rate - other, 0) for rate, other in pairs))


@cache
def _mix_of(result: str, fielder: int = 0, mark: str = "") -> Mix:
    """Return a mix of one reading."""
    return Mix({CardReading(result, fielder, mark): 1})


def _outcome_blocks(chances: Rates, charts: StratCharts) -> list[Block]:
    """Return a block for each way to end a plate appearance but an out in play.

    Strikeouts come last, so that they are what a crowded card leaves off.
    """
    return [
        (chances.hit_by_pitch, _mix_of("HBP")),
        (chances.triple, _mix_of("TRIPLE")),
        (chances.home_run, _mix_of("HOMERUN")),
        (chances.double, charts.mixes.doubles),
        (chances.single, charts.mixes.singles),
        (chances.walk, _mix_of("WALK")),
        (chances.strikeout, _mix_of("strikeout")),
    ]


def _batting_cells(
    profile: PlayerProfile, charts: StratCharts, environment: RunEnvironment
) -> tuple[CardCell, ...]:
    chances, outs = batting_chances(profile, charts, environment), charts.mixes.outs
    injury_chances = min(charts.ratings.injury[profile.durability], chances.hit_by_pitch)
    chances = chances._replace(hit_by_pitch=chances.hit_by_pitch - injury_chances)
    if profile.bats == "L":  # he pulls the ball the other way
        outs = outs.mirrored
    injuries = injury_chances, _mix_of("HBP", mark=INJURY)
    return _lay_out([injuries, *_outcome_blocks(chances, charts)], outs)


def _pitching_cells(
    profile: PlayerProfile, charts: StratCharts, environment: RunEnvironment
) -> tuple[CardCell, ...]:
    outs = charts.mixes.outs
    blocks = [
        *((count, _mix_of("X", fielder)) for fielder, count in charts.x_chances.fielders.items()),
        (charts.cards.wild_pitches, _mix_of("wild pitch")),
        (charts.ratings.injury[profile.durability], _mix_of("lineout", PITCHER, INJURY)),
        *_outcome_blocks(pitching_chances(profile, charts, environment), charts),
        (charts.fatigue.dots, outs.dotted),
    ]
    return _lay_out(blocks, outs)


def _lay_out(blocks: list[Block], outs: Mix) -> tuple[CardCell, ...]:
    """Fill the cells with these blocks in order, and whatever is left with outs."""
    used = sum(chances for chances, _ in blocks)
    blocks = [*blocks, (max(CHANCES - used, 0), outs)]
    ends = list(accumulate(chances for chances, _ in blocks))
    # A few cells cannot hold a whole mix. Each card starts at a different point in it, so the
    # league as a whole holds all of it.
    offset = used * 1000 % 1
    cells = {}
    for place, middles in _FACE_MIDDLES.items():
        faces: CardCell = ()
        while (first := len(faces)) < _D20:
            index = bisect(ends, middles[first])
            chances, mix = blocks[index]
            past = bisect_left(middles, ends[index])  # the first face that is not in this block
            along = (ends[index] - (middles[first] + middles[past - 1]) / 2) / chances
            faces += (mix.reading_at((along + offset) % 1),) * (past - first)
        cells[place] = faces if faces.count(faces[0]) < _D20 else faces[:1]
    by_roll: tuple[CardCell, ...] = _by_roll(cells)
    return by_roll


def format_label(reading: CardReading) -> str:
    """Write a reading as a card shows it, such as "gbA(SS)+"."""
    result, fielder, mark = reading
    return f"{result}({_POSITION_NAMES[fielder]}){mark}" if fielder else result + mark


def parse_label(text: str) -> CardReading:
    """Read a reading as a card shows it.

    A hit that needs a fielder, and has none, goes to center.
    """
    found = _LABEL.fullmatch(text.strip())
    if found and found["fielder"] in (None, *POSITIONS):
        result, mark = found["result"], found["mark"] or ""
        default = CENTER if result in ("SINGLE", "DOUBLE") else 0
        fielder = POSITIONS.get(found["fielder"], default)
        is_special = result == "X" if fielder else result in _UNFIELDED
        is_in_play = can_field(result, fielder) and result != "passed ball"
        can_be_marked = (is_in_play and result not in HITS) or (result, mark) == ("HBP", INJURY)
        if (is_special or is_in_play) and (can_be_marked or not mark):
            return CardReading(result, fielder, mark)
    raise ValueError(f"{text!r} should be a reading such as 'gbA(SS)+', 'SINGLE**' or 'WALK'")


def _spans(texts: list[str], first: int) -> Iterator[tuple[str, str]]:
    """Yield each text with its numbers, such as "4", or "4-6" where neighbors are alike."""
    for text, group in groupby(enumerate(texts, first), lambda pair: pair[1]):
        low, *rest = (number for number, _ in group)
        yield text, f"{low}-{rest[-1]}" if rest else str(low)


def _cell_text(cell: CardCell) -> str:
    if len(cell) == 1:
        return format_label(cell[0])
    return ", ".join(f"{text} {span}" for text, span in _spans([*map(format_label, cell)], 1))


def _column_rows(cells: tuple[CardCell, ...], before: int) -> Iterator[CardRow]:
    """Yield a card's three columns as text, numbered from `before` + 1."""
    by_place = dict(zip(PLACES, cells, strict=True))
    for column in (1, 2, 3):
        texts = [_cell_text(by_place[column, row]) for row in range(2, 13)]
        rows = (f"[{span}] {text}" for text, span in _spans(texts, 2))
        yield f"Column {before + column}", " ".join(rows)


def card_rows(profile: PlayerProfile, card: StratCard, charts: StratCharts) -> list[CardRow]:
    """Return a card as labels and values, for display."""
    fielding = ("Fielding", f"range {card.range}, arm {card.arm:+}")
    batting = [
        ("Bats", f"{profile.bats}, weak" if card.weak else profile.bats),
        ("Running", f"1-{card.running}"),
        ("Bunting", f"{card.bunting:+}"),
        *_column_rows(card.batting, 0),
    ]
    if not profile.pitches:
        return [fielding, *batting]
    fatigue = ("Can tire in his inning", str(profile.stamina or charts.fatigue.reliever))
    return [
        fatigue,
        ("Hold", f"{card.hold:+}"),
        *_column_rows(card.pitching, 3),
        fielding,
        *batting,
    ]
