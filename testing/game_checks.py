"""The checks that every rule set goes through: briefly in tests, and at length in benchmarks."""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import count, islice, pairwise
from math import sqrt
from random import Random
from statistics import fmean, variance

from config.settings import Settings
from engine.dice import Dice
from engine.founding import found_league
from engine.games.core.game import play_ball
from engine.games.core.manager import Computer
from engine.games.core.profiles import profile_of
from engine.games.core.rates import Rates
from engine.games.core.teams import Side
from engine.model.grades import Grade, HrControl
from engine.model.positions import STAFF, STARTERS
from engine.model.stat_lines import BattingLine, PitchingLine
from engine.rules import load_rules
from engine.rules.lineups import lineup
from tests.engine.games.scenes import plain_side


def _near(middle, margin):
    return middle - margin, middle + margin


# The major leagues of 2024-25. Runs are a team's in a game, and shares are of plate appearances.
MODERN = {
    "runs": _near(4.42, 0.2),
    "avg": _near(0.244, 0.008),
    "obp": _near(0.3135, 0.008),
    "slg": _near(0.4015, 0.015),
    "so": _near(0.224, 0.015),
    "bb": _near(0.083, 0.007),
    "hr": _near(0.0304, 0.003),
}

# For each rule set: its league rates, and its least speed as a ratio to the yardstick.
TARGETS = {
    "deadball": (
        {"runs": (3.6, 4.5), "so": (0.06, 0.08), "bb": (0.04, 0.06), "hr": (0, 0.01)},
        0.10,
    ),
    "grass": (MODERN, 0.05),
    "statis-pro": (MODERN, 0.05),
    "strat": (MODERN, 0.05),
}

SCALES = {
    **dict.fromkeys(("hitting", "power", "clutch", "defense", "grade"), tuple(Grade)),
    "hr_control": tuple(HrControl),
}


@cache
def reference_teams():
    """Four generated leagues of 30 together, since any one has luck of its own."""
    settings = Settings(designated_hitter=True)
    leagues = (found_league(30, settings, load_rules(), Dice.seeded(seed)) for seed in range(4))
    return [team for league in leagues for team in league.teams.values()]


def reference_batters():
    """Profiles, each with its share of playing time."""
    rosters = (team.roster.items() for team in reference_teams())
    return [
        (profile_of(player), 1.0)
        for players in rosters
        for slot, player in players
        if slot not in STAFF
    ]


def reference_pitchers():
    """Likewise. Six starters work about two thirds of the innings."""
    return [
        (profile_of(team.roster[slot]), 1.0 if slot in STARTERS else 0.6)
        for team in reference_teams()
        for slot in STAFF
    ]


def mean_rates(rates_of, players):
    profiles, weights = zip(*players, strict=True)
    return Rates(*(fmean(rate, weights) for rate in zip(*map(rates_of, profiles), strict=True)))


def _rotation(team, designated_hitter, rest, manager):
    """The team as each of its starters would lead it out."""
    today = lineup(team, load_rules(), designated_hitter)
    return [Side.of(team, today, slot, rest, manager) for slot in STARTERS]


def season(rules, games, *, seed=1, designated_hitter=True, manager=None, trace=False):
    """Box scores among the reference teams, with pitchers' rest carried from day to day."""
    dice, draw = Dice.seeded(seed), Random(seed)
    teams = [_rotation(team, designated_hitter, {}, manager) for team in reference_teams()]
    del teams[max(games // 20 * 2, 2) :]  # a short season still lasts long enough to tire a staff

    def boxes():
        for played in count():
            day = played + played // 6  # every seventh day is free
            draw.shuffle(teams)
            today = [team[played % len(STARTERS)] for team in teams]
            for number, (away, home) in enumerate(zip(today[::2], today[1::2], strict=True)):
                box = play_ball(rules, away, home, dice.named(day, number), day, trace)
                away.rest.update(box.away.rest)
                home.rest.update(box.home.rest)
                yield box

    return islice(boxes(), games)


class Erratic(Computer):
    """Makes, now and then, the legal choices that the computer never would."""

    patience = 0

    def _any(self, game, options):
        options, whim = list(options), game.dice.random()
        return options[int(whim * 3 * len(options))] if whim < 1 / 3 else options[0]

    offense = approach = infield = _any

    def throw(self, game, base, options, ball=None):
        return list(options)[int(game.dice.random() * len(options))]

    def _toss(self, game, *_):
        return game.dice.random() < 0.5

    send = on_contact = holds = _toss

    def walks_batter(self, game):
        return game.dice.random() < 0.05

    def visits_mound(self, game):
        return game.dice.random() < 0.04

    def reliever(self, game, bullpen):
        return bullpen[int(game.dice.random() * len(bullpen))]


def totals(team):
    batting = sum((player.line for player in team.batters), BattingLine())
    return batting, sum((player.line for player in team.pitchers), PitchingLine())


def check_balance(box):
    """The proofs that a scorer runs on a finished page."""
    away, home = box.away, box.home
    assert away.runs != home.runs
    assert len(away.innings) >= 9
    assert len(away.innings) - len(home.innings) == (home.runs > away.runs and not box.walk_off)
    for batting, fielding in ((away, home), (home, away)):
        (bat, own), (glove, arm) = totals(batting), totals(fielding)
        assert batting.runs == sum(batting.innings) == bat.r == arm.r
        assert bat.pa == arm.bf == arm.outs + bat.r + batting.left_on_base
        interference = bat.pa - (bat.ab + bat.bb + bat.hbp + bat.sf + bat.sh)
        assert 0 <= interference <= fielding.errors
        for column in ("h", "doubles", "triples", "hr", "bb", "ibb", "hbp", "so"):
            assert getattr(bat, column) == getattr(arm, column)
        assert bat.hr <= bat.rbi <= bat.r
        assert glove.e <= fielding.errors  # with a DH, the pitcher has no batting line
        unplayed = 3 * len(batting.innings) - arm.outs
        assert unplayed in ((1, 2, 3) if box.walk_off and batting is home else (0,))
        won = batting.runs > fielding.runs
        assert (own.gs, own.w, own.losses) == (1, won, not won)
        assert own.sv == (won and box.save is not None)
        for player in fielding.pitchers:
            assert player.line.er <= player.line.r
            assert player.line.inherited_scored <= player.line.inherited


def rules_fired(rules, games):
    """Counts by rule, with every box balanced: with a DH and without, managed well and badly."""
    fired = Counter()
    for seed, manager in enumerate((None, Erratic())):
        for designated_hitter in (True, False):
            options = {"designated_hitter": designated_hitter, "manager": manager}
            for box in season(rules, games // 4, seed=seed, **options):
                check_balance(box)
                fired.update(box.fired)
    return fired


def league_line(rules, games):
    """The rates of `MODERN`, and a few more to compare with the real game."""
    bat, arm, errors = BattingLine(), PitchingLine(), 0
    for box in season(rules, games):
        for team in (box.away, box.home):
            batting, pitching = totals(team)
            bat, arm, errors = bat + batting, arm + pitching, errors + team.errors
    counts = {"runs": bat.r, "errors": errors, "pitchers": arm.g, "saves": arm.sv, "wp": arm.wp}
    counts |= {name: getattr(bat, name) for name in ("gidp", "sb", "cs", "sh", "sf", "ibb")}
    shares = ("so", "bb", "hbp", "hr", "doubles", "triples")
    return (
        {"avg": bat.avg, "obp": bat.obp, "slg": bat.slg, "earned": arm.er / arm.r}
        | {name: getattr(bat, name) / bat.pa for name in shares}
        | {name: total / games / 2 for name, total in counts.items()}
    )


def worth(rules, rating, level, games):
    """Game by game, the runs that a team of this level scores, or less those that it allows."""
    dice, results = Dice.seeded(rating), []
    teams = min(games // 100, 10)  # several sets of names, and so of speeds, arms and styles
    for team in range(teams):
        ours, theirs = plain_side(f"Ours {team}", **{rating: level}), plain_side(f"Theirs {team}")
        for game in range(games // teams):
            side = replace(ours, starter=ours.other_starters[game % 5], other_starters=())
            box = play_ball(rules, side, theirs, dice.named(team, game))
            bats = rating in ("hitting", "power", "clutch")
            results.append(box.away.runs if bats else -box.home.runs)
    return results


def grade_ladder(rules, rating, levels, games):
    """Each level's mean worth, and the steps up that do worse by three standard errors."""
    samples = {level: worth(rules, rating, level, games) for level in levels}
    means = {level: fmean(sample) for level, sample in samples.items()}

    def falls(low, high):
        error = sqrt((variance(samples[low]) + variance(samples[high])) / games)
        return means[low] - means[high] > 3 * error

    steps = [*pairwise(levels), (levels[0], levels[-1])]
    return means, [step for step in steps if falls(*step)]
