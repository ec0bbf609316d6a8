"""Generate the Strat-style card formula, errors and steals.

They aim at `league_averages`, and the rates of extra bases share its source. Anything else is
marked as an estimate.
"""

from collections.abc import Mapping
from functools import partial
from statistics import fmean

from engine.games.core.charts import load_charts
from engine.games.core.rates import Rates, league_rates
from engine.games.core.run_environment import RunEnvironment
from engine.games.strat.cards import CHANCES, batting_chances, pitching_chances
from engine.games.strat.charts import StratCharts
from engine.games.strat.readings import HITS, OUTFIELD, PITCHER
from engine.model.grades import Grade
from testing.rosters import mean_rates, reference_batters, reference_pitchers
from tools.charts.league_averages import (
    DOUBLE_PLAYS,
    ERRORS,
    HOME_ON_A_FLY,
    PLATE_APPEARANCES,
    RUNNERS_ON,
    STEALS_SAFE,
    WILD_PITCHES,
)
from tools.charts.toml_text import generated_header

FIRST_TO_THIRD = 0.28  # on a single with nobody out
HOME_FROM_SECOND = 0.80  # on a single with two out
HOME_FROM_FIRST = 0.29, 0.51  # on a double with nobody out, and with two

# Estimates. The outs are a right-handed batter's.
GROUND_OUTS, FLY_OUTS, POP_OUTS, LINE_OUTS = 0.42, 0.42, 0.10, 0.06
INFIELD_SHARES = {6: 0.34, 5: 0.28, 4: 0.22, 3: 0.11, 1: 0.05}
OUTFIELD_SHARES = {7: 0.31, 8: 0.39, 9: 0.30}
PLUS_SHARE = 0.25  # of the A and B balls to an infielder
ERROR_PRONE = dict(zip(Grade, (1.7, 1.45, 1.2, 1.0, 0.8, 0.6, 0.4), strict=True))
OUTFIELD_ERRORS = 0.4  # against an infielder's, chance for chance
# The average pitcher's card holds about enough of each for the best pitcher to have none.
ON_PITCHERS_CARD = Rates(
    walk=0.42, hit_by_pitch=0, strikeout=0.45, single=0.27, double=0.30, triple=0, home_run=0.45
)

ROLLS = 2 * CHANCES
WILD_CHANCES = round(ROLLS * WILD_PITCHES / (PLATE_APPEARANCES * RUNNERS_ON), 1)
LEAGUE = Rates(*((ROLLS - WILD_CHANCES) * rate for rate in league_rates()))


def _spread(result: str, share: float, fielders: Mapping[int, float]) -> dict[str, float]:
    """Share one result among fielders."""
    return {f"{result}({fielder})": share * part for fielder, part in fielders.items()}


def _hit_mix(name: str, stars: Mapping[str, float]) -> dict[str, float]:
    """Return the mix of readings for one kind of hit.

    Stars go on the hits where any runner would advance, and on those where none would.
    """
    starred = {name + marks: share for marks, share in stars.items()}
    return starred | _spread(name, 1 - sum(stars.values()), OUTFIELD_SHARES)


def _out_mix() -> dict[str, float]:
    outs = {}
    slow = (1 - DOUBLE_PLAYS) / 2
    for ball, share in (("gbA", DOUBLE_PLAYS), ("gbB", slow), ("gbC", slow)):
        for text, part in _spread(ball, GROUND_OUTS * share, INFIELD_SHARES).items():
            if ball != "gbC" and not text.endswith(f"({PITCHER})"):
                outs[text + "+"] = part * PLUS_SHARE
            outs[text] = part - outs.get(text + "+", 0)
    # A tenth of the flies are deep, and a fifth are in doubt, with half of those bringing a run.
    flies = {"flyA": 0.1, "flyB": HOME_ON_A_FLY - 0.2, "flyB?": 0.2, "flyC": 0.9 - HOME_ON_A_FLY}
    for ball, share in flies.items():
        outs |= _spread(ball, FLY_OUTS * share, OUTFIELD_SHARES)
    outs |= _spread("popout", POP_OUTS, dict.fromkeys((3, 4, 5, 6), 0.25))
    return outs | _spread("lineout", LINE_OUTS, INFIELD_SHARES)


def _x_chance_hits(charts: StratCharts) -> Rates:
    """Return the hits that a card's X chances give up, in front of the reference fielders."""
    ranges = [charts.ratings.range[profile.defense] for profile, _ in reference_batters()]
    hits = dict.fromkeys((1, 2, 3, 4), 0.0)
    for fielder, chances in charts.x_chances.fielders.items():
        for rating in set(ranges):
            share = ranges.count(rating) / len(ranges)
            for reading in charts.x_line(fielder, rating).values():
                if reading.result in HITS:
                    hits[HITS[reading.result].bases] += chances * share / 20
    return Rates(0, 0, 0, *hits.values())


def _batter_less(charts: StratCharts) -> Rates:
    """Return the chances to take off each batter's card for the pitcher's.

    No card can hold less than nothing, so adjust until the league adds up.
    """
    batters, environment = reference_batters(), RunEnvironment()
    pitcher = mean_rates(
        partial(pitching_chances, charts=charts, environment=environment), reference_pitchers()
    )
    weak_homers = pitcher.home_run * fmean(
        player.power in charts.ratings.weak for player, _ in batters
    )
    pitcher = pitcher._replace(
        single=pitcher.single + weak_homers, home_run=pitcher.home_run - weak_homers
    )
    given = less = Rates(*map(sum, zip(pitcher, _x_chance_hits(charts), strict=True)))
    for _ in range(6):
        cards = charts.cards.model_copy(update={"batter_less": less})
        trial = charts.model_copy(update={"cards": cards})
        batter = mean_rates(
            partial(batting_chances, charts=trial, environment=environment), batters
        )
        columns = zip(less, batter, given, LEAGUE, strict=True)
        less = Rates(*(old + ours + theirs - real for old, ours, theirs, real in columns))
    return less


def _error_rate(charts: StratCharts) -> float:
    """Return a B infielder's errors in a hundred X chances."""
    chances = charts.x_chances.fielders.items()
    tested = sum(
        count * (OUTFIELD_ERRORS if fielder in OUTFIELD else 1) for fielder, count in chances
    )
    prone = fmean(ERROR_PRONE[profile.defense] for profile, _ in reference_batters())
    return 100 * ERRORS / (PLATE_APPEARANCES * tested / ROLLS * prone)


def _steal_bonus(charts: StratCharts) -> int:
    """Return the bonus that makes frequent stealers, when held, as safe as the league's."""
    fast = [player.speed for player, _ in reference_batters() if player.speed > Grade.B]
    running = fmean(charts.ratings.running[speed] for speed in fast)
    return round(20 * STEALS_SAFE - running - charts.steals.held)


def _rates_text(rates: Rates) -> str:
    return ", ".join(f"{name} = {chances:.2f}" for name, chances in rates._asdict().items())


def _mix_text(mix: Mapping[str, float]) -> str:
    return "\n".join(f'"{text}" = {100 * share:.2f}' for text, share in mix.items())


def _errors_text(rate: float) -> str:
    return ", ".join(f'"{grade}" = {round(rate * prone)}' for grade, prone in ERROR_PRONE.items())


def _file_text(batter_less: Rates, x_hits: Rates, error_rate: float, steal_bonus: int) -> str:
    elsewhere = (real * (1 - share) for real, share in zip(LEAGUE, ON_PITCHERS_CARD, strict=True))
    return f"""\
{generated_header("strat")}

# A card holds what its player should do in 216 rolls, less these chances on the other card.
[cards]
source = "derived"
batter_less = {{ {_rates_text(batter_less)} }}
pitcher_less = {{ {_rates_text(Rates(*elsewhere))} }}
wild_pitches = {WILD_CHANCES}
x_hits = {{ {_rates_text(x_hits)} }}  # the part of batter_less that X chances give

# By Defense, the highest d100 roll that makes an error of an X chance.
[errors]
source = "derived"
infield = {{ {_errors_text(error_rate)} }}
outfield = {{ {_errors_text(error_rate * OUTFIELD_ERRORS)} }}

# Safe on a d20 up to running speed, plus the catcher's arm, the pitcher's hold and these.
[steals]
source = "derived"
second = {steal_bonus}
third = {steal_bonus - 1}
home = {steal_bonus - 11}
held = -2
at_most = 19

# How singles, doubles and outs are shared among readings, in percent. Fielders go by number.
[mixes]
source = "derived"
[mixes.singles]
{_mix_text(_hit_mix("SINGLE", {"*": 1 - HOME_FROM_SECOND, "**": FIRST_TO_THIRD}))}
[mixes.doubles]
{_mix_text(_hit_mix("DOUBLE", {"**": 1 - HOME_FROM_FIRST[1], "***": HOME_FROM_FIRST[0]}))}
[mixes.outs]
{_mix_text(_out_mix())}
"""


def derive() -> dict[str, str]:
    """Return the text of the generated file, by its path under config/games."""
    # None of the four depends on what stands in for them here.
    draft = _file_text(LEAGUE, LEAGUE, 0, 0)
    charts = load_charts(StratCharts, "strat/printed", "strat/derived", own_charts=draft)
    text = _file_text(
        _batter_less(charts), _x_chance_hits(charts), _error_rate(charts), _steal_bonus(charts)
    )
    return {"strat/calibrated.toml": text}
