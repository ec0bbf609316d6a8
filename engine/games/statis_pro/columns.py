"""The 64 numbers of a card, solved so that an average opponent gives a player his own rates."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from operator import mul
from sys import intern

from engine.games.core.rates import Rates, league_rates
from engine.games.statis_pro.charts import Cards
from engine.games.statis_pro.codes import LAST_RN, OUTFIELD, RNS

Cells = tuple[str, ...]  # indexed by RN, which is quicker to read than a mapping

DEEP_HOMERS = 0.5  # the share of Deep drives that leave a neutral park
_NUMBERS = len(RNS)
_INFIELD_SINGLES = 0.2  # of those on a pitcher's card
# A card with fewer numbers than these takes a red mark, and earns the difference back.
_FEW_SINGLES, _FEW_WALKS, _FEW_STRIKEOUTS = 2, 2, 5


@dataclass(frozen=True, slots=True, kw_only=True)
class Column:
    """One side of a card. Its red marks act on results from the other player's card."""

    cells: Cells
    bracketed: tuple[int, ...] = ()
    last_walk: int = 0  # an index into RNS; with no walks, that of the number before their place
    red_outs: Mapping[str, str] = field(default_factory=dict)
    red_walks: int = 0
    two_strikes: bool = False
    extra_bases: tuple[str, ...] = ()  # a pitcher's own singles that are marked XBH


def lay_out(numbers: Mapping[str, float]) -> tuple[Cells, tuple[int, ...]]:
    """Results in order from 11, then outs. Half a number is a bracketed one."""
    results: list[str] = []
    halves = []
    for result, count in numbers.items():
        whole, half = divmod(max(round(2 * count), 0), 2)
        results += [intern(result)] * (whole + half)
        halves += [len(results) - 1] * half
    by_rn = dict(zip(RNS, results + ["Out"] * _NUMBERS, strict=False))
    cells = tuple(by_rn.get(rn, "") for rn in range(LAST_RN + 1))
    return cells, tuple(RNS[index] for index in halves if index < _NUMBERS)


def batter_column(rates: Rates, edge: float, pull: int, cards: Cards) -> Column:
    """Against a 4-7 pitcher, whose card has the league's singles, walks and strikeouts."""
    want, theirs = _numbers(rates, edge, cards), _numbers(league_rates(), 0, cards)
    fields = (pull, 8, 16 - pull)
    deep = round(2 * want.home_run * cards.deep_share / DEEP_HOMERS)
    homers = _halves(2 * want.home_run - deep * DEEP_HOMERS)
    triples, doubles = _halves(2 * want.triple), _halves(2 * want.double)
    singles = 2 * want.hit - theirs.single - doubles - triples - homers - deep * DEEP_HOMERS
    singles, red_outs = _cancel(singles, theirs.single * (1 - _INFIELD_SINGLES) / 3, fields)
    walks, red_walks = _withhold(2 * want.walk - theirs.walk, 1)
    strikeouts = 2 * want.strikeout - theirs.strikeout
    two_strikes = strikeouts < _FEW_STRIKEOUTS
    numbers = {
        **_spread("1B", singles, fields),
        **_spread("2B", doubles, (pull, 16 - pull, 8)),
        "3B8": triples,
        "HR": homers,
        "Deep": deep,
        "K": strikeouts + two_strikes * theirs.strikeout / 2,
        "BB": walks,
        "HBP": 2 * want.hit_by_pitch,
    }
    return column_of(numbers, red_outs, red_walks, two_strikes=two_strikes)


def pitcher_column(rates: Rates, edge: float, control: float, xbh: bool, cards: Cards) -> Column:
    """`control` is how often his card is read. Extra-base hits are all on the batter's."""
    want, league = _numbers(rates, edge, cards), _numbers(league_rates(), 0, cards)
    weight = (1 - control) / control  # of a number on the batter's card, against one on his
    singles = want.hit / control - weight * (2 * league.hit - league.single)
    singles, red_outs = _cancel(singles, weight * league.single / 3, OUTFIELD)
    walks, red_walks = _withhold(want.walk / control - weight * league.walk, weight)
    infield = round(max(singles, 0) * _INFIELD_SINGLES)
    numbers = {
        "1Bf": infield,
        **_spread("1B", singles - infield, (8, 7, 9)),
        "K": want.strikeout / control - weight * league.strikeout,
        "BB": walks,
        **{str(result): count for result, count in cards.loose_pitches.items()},
    }
    return column_of(numbers, red_outs, red_walks, extra_bases=("1B8",) if xbh else ())


def _numbers(rates: Rates, edge: float, cards: Cards) -> Rates:
    """Rates in 64ths. The batter's platoon `edge` adds hits and walks, and saves strikeouts."""
    scaled = Rates(*(_NUMBERS * rate * (1 + edge) for rate in map(mul, rates, cards.factors)))
    return scaled._replace(strikeout=scaled.strikeout * (1 - edge) / (1 + edge))


def _halves(numbers: float) -> float:
    return max(round(2 * numbers), 0) / 2


def _spread(hit: str, numbers: float, fields: tuple[int, ...]) -> dict[str, float]:
    """Dealt a number at a time to the three fields, in this order."""
    each, left = divmod(_halves(numbers), 3)
    shares = {n: each + min(max(left - turn, 0), 1) for turn, n in enumerate(fields)}
    return {f"{hit}{n}": shares[n] for n in OUTFIELD}


def _cancel(singles: float, worth: float, fields: tuple[int, ...]) -> tuple[float, dict[str, str]]:
    red_outs = {}
    for n in reversed(fields):
        if singles < _FEW_SINGLES:
            red_outs[f"1B{n}"] = f"F{n}"
            singles += worth
    return singles, red_outs


def _withhold(walks: float, worth: float) -> tuple[float, int]:
    red = next((n for n in range(4) if walks + n * worth >= _FEW_WALKS), 4)
    return walks + red * worth, red


def column_of(
    numbers: Mapping[str, float],
    red_outs: Mapping[str, str],
    red_walks: int,
    two_strikes: bool = False,
    extra_bases: tuple[str, ...] = (),
) -> Column:
    cells, bracketed = lay_out(numbers)
    results = list(numbers)
    through_walks = results[: results.index("BB") + 1]
    return Column(
        cells=cells,
        bracketed=bracketed,
        last_walk=sum(result in through_walks for result in cells) - 1,
        red_outs=red_outs,
        red_walks=red_walks,
        two_strikes=two_strikes,
        extra_bases=extra_bases,
    )
