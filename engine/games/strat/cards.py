"""Derived cards. One die picks a column, two more a row, and a d20 settles a split cell."""

import re
from bisect import bisect
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import accumulate, groupby, product

from engine.games.core.plays import POSITIONS
from engine.games.core.profiles import Profile
from engine.games.core.rates import Rates, batting_rates, pitching_rates
from engine.games.core.rules import Row
from engine.games.strat.charts import Charts
from engine.games.strat.readings import CENTER, DOT, HITS, INJURY, PITCHER, Reading, can_field

CHANCES = 108  # on one card: half of what three dice can roll

Cell = tuple[Reading, ...]  # one reading, or one for each face of the d20
Mix = Mapping[Reading, float]
Run = tuple[float, Mix]  # so many chances, shared among these readings

# The column and row of each roll, and the ways of rolling each of them.
PLACES = [(column, a + b) for column, a, b in product(range(1, 4), range(1, 7), range(1, 7))]
_WAYS = {place: PLACES.count(place) for place in sorted(set(PLACES))}
_POSITION_NAMES = {number: name for name, number in POSITIONS.items()}
_LABEL = re.compile(r"(?P<result>[^(+•]+?)(?:\((?P<fielder>\w+)\))?(?P<mark>[+•]| \+ injury)?")
_UNFIELDED = ("strikeout", "WALK", "HBP", "wild pitch")
_MIRROR = {3: 5, 4: 6, 5: 3, 6: 4, 7: 9, 9: 7}


@dataclass(frozen=True, slots=True, kw_only=True)
class Card:
    batting: tuple[Cell, ...]  # by roll, from 1-1-1 to 3-6-6
    pitching: tuple[Cell, ...]  # from 4-1-1 to 6-6-6; a hitter has none
    weak: bool
    running: int
    bunting: int
    range: int
    arm: int
    hold: int


def rate(profile: Profile, charts: Charts) -> Card:
    ratings = charts.ratings
    return Card(
        batting=_batting(profile, charts),
        pitching=_pitching(profile, charts) if profile.pitches else (),
        weak=profile.power in ratings.weak,
        running=ratings.running[profile.speed],
        bunting=ratings.bunting[profile.bunting],
        range=ratings.range[profile.defense],
        arm=ratings.arm[profile.arm],
        hold=ratings.hold[profile.hold],
    )


def batting_chances(profile: Profile, charts: Charts) -> Rates:
    """What he should do in 216 rolls, less what the average pitcher's card gives him."""
    less = charts.cards.batter_less
    if profile.power in charts.ratings.weak:
        less = less._replace(single=less.single + less.home_run, home_run=0)
    return _chances(batting_rates(profile), less, charts)


def pitching_chances(profile: Profile, charts: Charts) -> Rates:
    return _chances(pitching_rates(profile), charts.cards.pitcher_less, charts)


def _chances(rates: Rates, less: Rates, charts: Charts) -> Rates:
    turns = 2 * CHANCES - charts.cards.wild_pitches
    return Rates(*(max(turns * rate - other, 0) for rate, other in zip(rates, less, strict=True)))


def _only(result: str, fielder: int = 0, mark: str = "") -> Mix:
    return {Reading(result, fielder, mark): 1}


def _outcomes(chances: Rates, charts: Charts) -> list[Run]:
    """Strikeouts come last, so that they are what a crowded card leaves off."""
    return [
        (chances.hit_by_pitch, _only("HBP")),
        (chances.triple, _only("TRIPLE")),
        (chances.home_run, _only("HOMERUN")),
        (chances.double, charts.mixes.doubles),
        (chances.single, charts.mixes.singles),
        (chances.walk, _only("WALK")),
        (chances.strikeout, _only("strikeout")),
    ]


def _batting(profile: Profile, charts: Charts) -> tuple[Cell, ...]:
    chances, outs = batting_chances(profile, charts), charts.mixes.outs
    hurt = min(charts.ratings.injury[profile.durability], chances.hit_by_pitch)
    chances = chances._replace(hit_by_pitch=chances.hit_by_pitch - hurt)
    if profile.bats == "L":  # he pulls the ball the other way
        outs = {
            out._replace(fielder=_MIRROR.get(out.fielder, out.fielder)): share
            for out, share in outs.items()
        }
    return _lay_out([(hurt, _only("HBP", mark=INJURY)), *_outcomes(chances, charts)], outs)


def _pitching(profile: Profile, charts: Charts) -> tuple[Cell, ...]:
    outs = charts.mixes.outs
    dotted = {out._replace(mark=DOT): share for out, share in outs.items() if not out.mark}
    runs = [
        *((count, _only("X", fielder)) for fielder, count in charts.x_chances.fielders.items()),
        (charts.cards.wild_pitches, _only("wild pitch")),
        (charts.ratings.injury[profile.durability], _only("lineout", PITCHER, INJURY)),
        *_outcomes(pitching_chances(profile, charts), charts),
        (charts.fatigue.dots, dotted or outs),
    ]
    return _lay_out(runs, outs)


def _lay_out(runs: list[Run], outs: Mix) -> tuple[Cell, ...]:
    """Fill the cells in order, and whatever is left with outs."""
    used = sum(chances for chances, _ in runs)
    runs = [*runs, (max(CHANCES - used, 0), outs)]
    ends = list(accumulate(chances for chances, _ in runs))
    # A few cells cannot hold a whole mix. Each card starts elsewhere in it, so a league does.
    offset = used * 1000 % 1
    cells, start = {}, 0
    for place, ways in _WAYS.items():
        faces: list[Reading] = []
        middles = (start + ways * (face + 0.5) / 20 for face in range(20))
        for index, group in groupby(middles, lambda middle: bisect(ends, middle)):
            stretch, (chances, mix) = list(group), runs[index]
            along = (ends[index] - (stretch[0] + stretch[-1]) / 2) / chances
            faces += [_pick(mix, (along + offset) % 1)] * len(stretch)
        cells[place] = tuple(faces if len(set(faces)) > 1 else faces[:1])
        start += ways
    return tuple(cells[place] for place in PLACES)


def _pick(mix: Mix, fraction: float) -> Reading:
    ends = list(accumulate(mix.values()))
    return list(mix)[bisect(ends, fraction * ends[-1])]


def label(reading: Reading) -> str:
    result, fielder, mark = reading
    return f"{result}({_POSITION_NAMES[fielder]}){mark}" if fielder else result + mark


def parse_label(text: str) -> Reading:
    """The reverse of `label`. A hit that needs a fielder, and has none, goes to center."""
    found = _LABEL.fullmatch(text.strip())
    if found and found["fielder"] in (None, *POSITIONS):
        result, mark = found["result"], found["mark"] or ""
        fielder = POSITIONS.get(found["fielder"], CENTER * (result in ("SINGLE", "DOUBLE")))
        plain = result == "X" if fielder else result in _UNFIELDED
        in_play = can_field(result, fielder) and result != "passed ball"
        markable = (in_play and result not in HITS) or (result, mark) == ("HBP", INJURY)
        if (plain or in_play) and (markable or not mark):
            return Reading(result, fielder, mark)
    raise ValueError(f"{text!r} should be a reading such as 'gbA(SS)+', 'SINGLE**' or 'WALK'")


def _spans(texts: list[str], first: int) -> Iterator[tuple[str, str]]:
    """Each text with its numbers, such as "4" or "4-6" where neighbors are alike."""
    for text, group in groupby(enumerate(texts, first), lambda pair: pair[1]):
        low, *rest = (number for number, _ in group)
        yield text, f"{low}-{rest[-1]}" if rest else str(low)


def _cell_text(cell: Cell) -> str:
    if len(cell) == 1:
        return label(cell[0])
    return ", ".join(f"{text} {span}" for text, span in _spans([*map(label, cell)], 1))


def _columns(cells: tuple[Cell, ...], before: int) -> Iterator[Row]:
    by_place = dict(zip(PLACES, cells, strict=True))
    for column in (1, 2, 3):
        texts = [_cell_text(by_place[column, row]) for row in range(2, 13)]
        rows = (f"[{span}] {text}" for text, span in _spans(texts, 2))
        yield f"Column {before + column}", " ".join(rows)


def rows(profile: Profile, card: Card, charts: Charts) -> list[Row]:
    fielding = ("Fielding", f"range {card.range}, arm {card.arm:+}")
    batting = [
        ("Bats", profile.bats + ", weak" * card.weak),
        ("Running", f"1-{card.running}"),
        ("Bunting", f"{card.bunting:+}"),
        *_columns(card.batting, 0),
    ]
    if not profile.pitches:
        return [fielding, *batting]
    tires = ("Can tire in his inning", str(profile.stamina or charts.fatigue.reliever))
    return [tires, ("Hold", f"{card.hold:+}"), *_columns(card.pitching, 3), fielding, *batting]
