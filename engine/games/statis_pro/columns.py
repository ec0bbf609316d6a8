"""The 64 numbers of a card, solved so that an average opponent gives a player his own rates."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from operator import itemgetter, mul

from engine.games.core.rates import Rates, league_rates
from engine.games.statis_pro.charts import StatisProCardFormula
from engine.games.statis_pro.codes import LAST_RN, OUTFIELD, RNS

Cells = tuple[str, ...]  # indexed by RN, which is quicker to read than a mapping

DEEP_HOMERS = 0.5  # the share of Deep drives that leave a neutral park
_NUMBERS = len(RNS)
# Spreads the 64 results out by RN. A number that is no RN takes the blank that follows them.
_by_rn = itemgetter(*(RNS.index(rn) if rn in RNS else _NUMBERS for rn in range(LAST_RN + 1)))
_INFIELD_SINGLES = 0.2  # of those on a pitcher's card
# A card with fewer numbers than these takes a red mark, and earns the difference back.
# The last two are fewer still in a league that has fewer walks or strikeouts.
_FEW_SINGLES, _FEW_WALKS, _FEW_STRIKEOUTS = 2, 2, 5


@dataclass(frozen=True, slots=True, kw_only=True)
class StatisProColumn:
    """One side of a card. Its red marks act on results from the other player's card."""

    cells: Cells
    bracketed: tuple[int, ...] = ()
    last_walk: int = 0  # an index into RNS; with no walks, that of the number before their place
    red_outs: Mapping[str, str] = field(default_factory=dict)  # the out that a single becomes
    red_walks: int = 0  # how many of the last walk numbers become outs
    two_strikes: bool = False  # 2ST
    extra_bases: tuple[str, ...] = ()  # a pitcher's own singles that are marked XBH


def lay_out(numbers: Mapping[str, float]) -> tuple[Cells, tuple[int, ...]]:
    """Place results in order from RN 11, then outs. Return the cells and the bracketed RNs.

    `numbers` says how many RNs each result takes. Half a number is a bracketed one.
    """
    results: list[str] = []
    halves = []
    for result, count in numbers.items():
        if count > 0:
            whole, half = divmod(round(2 * count), 2)
            results += [result] * (whole + half)
            halves += [len(results) - 1] * half
    cells: Cells = _by_rn([*(results + ["Out"] * _NUMBERS)[:_NUMBERS], ""])
    return cells, tuple(RNS[index] for index in halves if index < _NUMBERS)


def batter_column(
    rates: Rates, usual: Rates, edge: float, pull: int, formula: StatisProCardFormula
) -> StatisProColumn:
    """Return the column that gives a batter his `rates` against an average pitcher.

    That is a 4-7 pitcher, whose card has the league's `usual` singles, walks and strikeouts.
    `edge` is the platoon gain, and `pull` the outfielder on the batter's side.
    """
    target, league = _in_64ths(rates, edge, formula), _in_64ths(usual, 0, formula)
    fields = (pull, 8, 16 - pull)
    deep = round(2 * target.home_run * formula.deep_share / DEEP_HOMERS)
    homers = _round_to_half(2 * target.home_run - deep * DEEP_HOMERS)
    triples, doubles = _round_to_half(2 * target.triple), _round_to_half(2 * target.double)
    singles = 2 * target.hit - league.single - doubles - triples - homers - deep * DEEP_HOMERS
    singles, red_outs = _add_red_outs(singles, league.single * (1 - _INFIELD_SINGLES) / 3, fields)
    walks, red_walks = _add_red_walks(2 * target.walk - league.walk, 1, usual)
    strikeouts = 2 * target.strikeout - league.strikeout
    two_strikes = strikeouts < _FEW_STRIKEOUTS * usual.strikeout / league_rates().strikeout
    numbers = {
        **_spread_over_fields("1B", singles, fields),
        **_spread_over_fields("2B", doubles, (pull, 16 - pull, 8)),
        "3B8": triples,
        "HR": homers,
        "Deep": deep,
        "K": strikeouts + league.strikeout / 2 if two_strikes else strikeouts,
        "BB": walks,
        "HBP": 2 * target.hit_by_pitch,
    }
    return column_of(numbers, red_outs, red_walks, two_strikes=two_strikes)


def pitcher_column(
    rates: Rates,
    usual: Rates,
    edge: float,
    control: float,
    xbh: bool,
    formula: StatisProCardFormula,
) -> StatisProColumn:
    """Return the column that gives a pitcher his `rates` against an average batter.

    `control` is how often his card is read. Extra-base hits are all on the batter's.
    """
    target, league = _in_64ths(rates, edge, formula), _in_64ths(usual, 0, formula)
    weight = (1 - control) / control  # of a number on the batter's card, against one on his
    singles = target.hit / control - weight * (2 * league.hit - league.single)
    singles, red_outs = _add_red_outs(singles, weight * league.single / 3, OUTFIELD)
    walks, red_walks = _add_red_walks(target.walk / control - weight * league.walk, weight, usual)
    infield = round(max(singles, 0) * _INFIELD_SINGLES)
    numbers = {
        "1Bf": infield,
        **_spread_over_fields("1B", singles - infield, (8, 7, 9)),
        "K": target.strikeout / control - weight * league.strikeout,
        "BB": walks,
        **{str(result): count for result, count in formula.loose_pitches.items()},
    }
    return column_of(numbers, red_outs, red_walks, extra_bases=("1B8",) if xbh else ())


def _in_64ths(rates: Rates, edge: float, formula: StatisProCardFormula) -> Rates:
    """Return rates in 64ths.

    The batter's platoon `edge` adds hits and walks, and saves strikeouts.
    """
    scaled = Rates(*(_NUMBERS * rate * (1 + edge) for rate in map(mul, rates, formula.factors)))
    return scaled._replace(strikeout=scaled.strikeout * (1 - edge) / (1 + edge))


def _round_to_half(numbers: float) -> float:
    """Round to the nearest half, and no lower than 0."""
    return max(round(2 * numbers), 0) / 2


def _spread_over_fields(hit: str, numbers: float, fields: tuple[int, ...]) -> dict[str, float]:
    """Share a hit's numbers among the three fields, one at a time in this order."""
    return _spread_halves(hit, _round_to_half(numbers), fields)


@cache
def _spread_halves(hit: str, numbers: float, fields: tuple[int, ...]) -> dict[str, float]:
    each, left = divmod(numbers, 3)
    shares = {n: each + min(max(left - turn, 0), 1) for turn, n in enumerate(fields)}
    return {f"{hit}{n}": shares[n] for n in OUTFIELD}


def _add_red_outs(
    singles: float, worth: float, fields: tuple[int, ...]
) -> tuple[float, dict[str, str]]:
    """Give a card with too few singles red outs, each of which earns it `worth` more."""
    red_outs = {}
    for n in reversed(fields):
        if singles < _FEW_SINGLES:
            red_outs[f"1B{n}"] = f"F{n}"
            singles += worth
    return singles, red_outs


def _add_red_walks(walks: float, worth: float, usual: Rates) -> tuple[float, int]:
    """Give a card with too few walks red walks, each of which earns it `worth` more."""
    few = _FEW_WALKS * usual.walk / league_rates().walk
    most = int(2 * few)  # the other card must have them to lose
    red = next((n for n in range(most) if walks + n * worth >= few), most)
    return walks + red * worth, red


def column_of(
    numbers: Mapping[str, float],
    red_outs: Mapping[str, str],
    red_walks: int,
    two_strikes: bool = False,
    extra_bases: tuple[str, ...] = (),
) -> StatisProColumn:
    """Build a column from the numbers that each result takes, and its red marks."""
    cells, bracketed = lay_out(numbers)
    results = list(numbers)
    after_walks = {*results[results.index("BB") + 1 :], "Out"}
    past_walks = next((n for n, rn in enumerate(RNS) if cells[rn] in after_walks), _NUMBERS)
    return StatisProColumn(
        cells=cells,
        bracketed=bracketed,
        last_walk=past_walks - 1,
        red_outs=red_outs,
        red_walks=red_walks,
        two_strikes=two_strikes,
        extra_bases=extra_bases,
    )
