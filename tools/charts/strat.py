"""The cards, errors and steals in front of the position charts, from league averages.

Per-game figures are those of 2024-25 in the Lahman database. The base-running rates are from
eliwitz34-dev/baseball-simulation-model. Anything else is marked as an estimate.
"""

from collections.abc import Mapping
from functools import partial
from statistics import fmean

from engine.games.core.charts import load_charts
from engine.games.core.rates import Rates, league_rates
from engine.games.strat.cards import CHANCES, batting_chances, pitching_chances
from engine.games.strat.charts import Charts
from engine.games.strat.readings import HITS, OUTFIELD, PITCHER
from engine.model.grades import Grade
from testing.game_checks import mean_rates, reference_batters, reference_pitchers

PLATE_APPEARANCES, ERRORS, WILD_PITCHES = 37.6, 0.515, 0.29  # a team's, in a game
STEALS_SAFE = 0.785
FIRST_TO_THIRD = 0.28  # on a single with nobody out
HOME_FROM_SECOND = 0.80  # on a single with two out
HOME_FROM_FIRST = 0.29, 0.51  # on a double with nobody out, and with two
DOUBLE_PLAYS = 0.385  # of ground balls with a player on first
HOME_ON_A_FLY = 0.635

# Estimates. The outs are a right-handed batter's.
MEN_ON = 0.44  # of plate appearances
GROUND_OUTS, FLY_OUTS, POP_OUTS, LINE_OUTS = 0.42, 0.42, 0.10, 0.06
INFIELD_SHARES = {6: 0.34, 5: 0.28, 4: 0.22, 3: 0.11, 1: 0.05}
OUTFIELD_SHARES = {7: 0.31, 8: 0.39, 9: 0.30}
PLUS_SHARE = 0.25  # of the A and B balls to an infielder
ERROR_PRONE = dict(zip(Grade, (1.7, 1.45, 1.2, 1.0, 0.8, 0.6, 0.4), strict=True))
OUTFIELD_ERRORS = 0.4  # against an infielder's, chance for chance
# The average pitcher's card holds about enough of each for the best pitcher to have none.
ON_PITCHERS_CARD = Rates(0.42, 0, 0.45, 0.27, 0.30, 0, 0.45)

ROLLS = 2 * CHANCES
WILD_CHANCES = round(ROLLS * WILD_PITCHES / (PLATE_APPEARANCES * MEN_ON), 1)
LEAGUE = Rates(*((ROLLS - WILD_CHANCES) * rate for rate in league_rates()))


def _spread(result: str, share: float, fielders: Mapping[int, float]) -> dict[str, float]:
    return {f"{result}({fielder})": share * part for fielder, part in fielders.items()}


def _hits(name: str, stars: Mapping[str, float]) -> dict[str, float]:
    """Stars go on the hits where any runner would advance, and on those where none would."""
    starred = {name + marks: share for marks, share in stars.items()}
    return starred | _spread(name, 1 - sum(stars.values()), OUTFIELD_SHARES)


def _outs() -> dict[str, float]:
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


def _fielding(charts: Charts) -> Rates:
    """The hits that a card's X chances give up, in front of the reference fielders."""
    ranges = [charts.ratings.range[profile.defense] for profile, _ in reference_batters()]
    hits = dict.fromkeys((1, 2, 3, 4), 0.0)
    for fielder, chances in charts.x_chances.fielders.items():
        for rating in set(ranges):
            share = ranges.count(rating) / len(ranges)
            for reading in charts.x_line(fielder, rating).values():
                if reading.result in HITS:
                    hits[HITS[reading.result][0]] += chances * share / 20
    return Rates(0, 0, 0, *hits.values())


def _batter_less(charts: Charts) -> Rates:
    """No card can hold less than nothing, so adjust until the league adds up."""
    batters = reference_batters()
    pitcher = mean_rates(lambda man: pitching_chances(man, charts), reference_pitchers())
    softened = pitcher.home_run * fmean(
        player.power in charts.ratings.weak for player, _ in batters
    )
    pitcher = pitcher._replace(
        single=pitcher.single + softened, home_run=pitcher.home_run - softened
    )
    given = less = Rates(*map(sum, zip(pitcher, _fielding(charts), strict=True)))
    for _ in range(6):
        cards = charts.cards.model_copy(update={"batter_less": less})
        trial = charts.model_copy(update={"cards": cards})
        batter = mean_rates(partial(batting_chances, charts=trial), batters)
        columns = zip(less, batter, given, LEAGUE, strict=True)
        less = Rates(*(old + ours + theirs - real for old, ours, theirs, real in columns))
    return less


def _error_rate(charts: Charts) -> float:
    """A B infielder's errors in a hundred X chances."""
    chances = charts.x_chances.fielders.items()
    tested = sum(
        count * (OUTFIELD_ERRORS if player in OUTFIELD else 1) for player, count in chances
    )
    prone = fmean(ERROR_PRONE[profile.defense] for profile, _ in reference_batters())
    return 100 * ERRORS / (PLATE_APPEARANCES * tested / ROLLS * prone)


def _steal_bonus(charts: Charts) -> int:
    """So that those fast enough to run often are safe at the league's rate, when held."""
    fast = [player.speed for player, _ in reference_batters() if player.speed > Grade.B]
    running = fmean(charts.ratings.running[speed] for speed in fast)
    return round(20 * STEALS_SAFE - running - charts.steals.held)


def _inline(rates: Rates) -> str:
    return ", ".join(f"{name} = {chances:.2f}" for name, chances in rates._asdict().items())


def _shares(mix: Mapping[str, float]) -> str:
    return "\n".join(f'"{text}" = {100 * share:.2f}' for text, share in mix.items())


def _errors(rate: float) -> str:
    return ", ".join(f'"{grade}" = {round(rate * prone)}' for grade, prone in ERROR_PRONE.items())


def _text(batter_less: Rates, error_rate: float, steal_bonus: int) -> str:
    elsewhere = (real * (1 - share) for real, share in zip(LEAGUE, ON_PITCHERS_CARD, strict=True))
    return f"""\
# Written by `python -m tools.charts.calibrate strat`.

# A card holds what its player should do in 216 rolls, less these chances on the other card.
[cards]
source = "derived"
batter_less = {{ {_inline(batter_less)} }}
pitcher_less = {{ {_inline(Rates(*elsewhere))} }}
wild_pitches = {WILD_CHANCES}

# By Defense, the highest d100 roll that makes an error of an X chance.
[errors]
source = "derived"
infield = {{ {_errors(error_rate)} }}
outfield = {{ {_errors(error_rate * OUTFIELD_ERRORS)} }}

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
{_shares(_hits("SINGLE", {"*": 1 - HOME_FROM_SECOND, "**": FIRST_TO_THIRD}))}
[mixes.doubles]
{_shares(_hits("DOUBLE", {"**": 1 - HOME_FROM_FIRST[1], "***": HOME_FROM_FIRST[0]}))}
[mixes.outs]
{_shares(_outs())}
"""


def derive() -> dict[str, str]:
    draft = _text(LEAGUE, 0, 0)  # none of the three depends on what stands in for them here
    charts = load_charts(Charts, "strat/printed", "strat/derived", own_charts=draft)
    text = _text(_batter_less(charts), _error_rate(charts), _steal_bonus(charts))
    return {"strat/calibrated.toml": text}
