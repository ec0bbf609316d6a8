"""From a real record to rates: a player's or a league's, with small samples made up."""

from math import sqrt
from typing import NamedTuple, Self

from engine.games.core.profiles import PlayerProfile
from engine.games.core.rates import Rates, batting_rates, league_rates
from engine.games.core.real_charts import real_charts
from engine.model.real_stats import LeagueTotals, RealBatting, RealPitching

RAREST = 0.0001  # no rate of a league is 0, since players are measured against it
MOST_DECIDED = 0.9  # of a player's plate appearances; the rest are outs in play
_ANY_PITCHER = PlayerProfile(position="SP", pitches=True)


class LeagueAverages(NamedTuple):
    """The rates of a league's batters, pitchers included, and of its pitchers alone at bat."""

    everyone: Rates
    pitchers: Rates
    swings: float = 1  # for each batter faced; sacrifice bunts are not swings

    @classmethod
    def of(cls, totals: LeagueTotals | None) -> Self:
        """Return a real league's averages or, without one, those of `league_rates`."""
        usual = cls(league_rates(), batting_rates(_ANY_PITCHER))
        if not totals:
            return usual
        # Where hit batters are not on record, they are not among the plate appearances either.
        rates = real_batting_rates(totals.batting, usual.everyone._replace(hit_by_pitch=0))
        everyone = Rates(*(max(rate, RAREST) for rate in rates))
        pitchers = in_proportion(usual.pitchers, usual.everyone, everyone)
        swings = totals.batting.swings / (totals.batters_faced or totals.batting.pa)
        return cls(everyone, real_batting_rates(totals.pitchers_batting, pitchers), swings)


def is_usable(totals: LeagueTotals) -> bool:
    """Return whether a league has enough at-bats, with their hits, to tell how it played."""
    line = totals.batting
    return bool(line.h) and min(line.ab, line.swings) >= real_charts().records.full_sample


def real_batting_rates(line: RealBatting, usual: Rates) -> Rates:
    """Return a line's rates. Sacrifice bunts are left out, since a manager orders them."""
    counts = line.bb, line.hbp, line.so, line.h, line.doubles, line.triples, line.hr
    walk, hit_by_pitch, strikeout, hit, *extra_bases = (
        _rate(count, line.swings, rate, real_charts().records.full_sample)
        for count, rate in zip(counts, usual._replace(single=usual.hit), strict=True)
    )
    return Rates(walk, hit_by_pitch, strikeout, max(hit - sum(extra_bases), 0), *extra_bases)


def real_pitching_rates(line: RealPitching, league: LeagueAverages) -> Rates:
    """Return a line's rates. His singles, doubles and triples are in the league's proportions."""
    chart, usual = real_charts().records, league.everyone

    def allowed(count: int | None, average: float) -> float:
        full_sample = max(chart.full_sample, chart.pitchers_fewest_events / average)
        return _rate(count, line.bf * league.swings, average, full_sample)

    home_run = allowed(line.hr, usual.home_run)
    in_the_park = max(allowed(line.h, usual.hit) - home_run, 0) / (usual.hit - usual.home_run)
    return Rates(
        allowed(line.bb, usual.walk),
        allowed(line.hbp, usual.hit_by_pitch),
        allowed(line.so, usual.strikeout),
        usual.single * in_the_park,
        usual.double * in_the_park,
        usual.triple * in_the_park,
        home_run,
    )


def _rate(count: int | None, chances: float, usual: float, full_sample: float) -> float:
    """Return a count as a rate, with a small sample made up to a full one at the `usual` rate."""
    if count is None:
        return usual
    missing = max(full_sample - chances, 0)
    return (count + missing * usual) / (chances + missing)


def in_proportion(rates: Rates, old: Rates, new: Rates) -> Rates:
    """Return rates that are to `new` as these are to `old`."""
    return Rates(*(rate * to / was for rate, was, to in zip(rates, old, new, strict=True)))


def moved(rates: Rates, old: Rates, new: Rates) -> Rates:
    """Return rates moved as far as `new` is from `old`, measured between square roots.

    In proportion, a player with no home runs could never gain any, and the best slugger of 1920
    would hit one in every third turn today.
    """
    roots = (
        sqrt(rate) + sqrt(to) - sqrt(was) for rate, was, to in zip(rates, old, new, strict=True)
    )
    shares = [max(root, 0) ** 2 for root in roots]
    excess = max(sum(shares) / MOST_DECIDED, 1)
    return Rates(*(share / excess for share in shares))
