"""Play many games under a rule set, and check its box scores, rates and grades."""

from collections import Counter
from dataclasses import replace
from itertools import count, islice, pairwise
from math import sqrt
from random import Random
from statistics import fmean, variance

from engine.dice import Dice
from engine.games.core.computer_manager import ComputerManager
from engine.games.core.game import play_ball
from engine.games.core.teams import GameRoster
from engine.model.grades import Grade, HrControl
from engine.model.positions import STARTERS
from engine.model.stat_lines import BattingLine, PitchingLine
from engine.rules import load_rules
from engine.rules.lineups import build_lineup
from testing.rosters import plain_roster, reference_teams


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

# For each rule set: its league rates, and the least speed of `sim` as a share of the yardstick.
TARGETS = {
    "deadball": (
        {"runs": (3.6, 4.5), "so": (0.06, 0.08), "bb": (0.04, 0.06), "hr": (0, 0.01)},
        0.10,
    ),
    "grass": (MODERN, 0.072),
    "statis-pro": (MODERN, 0.072),
    "strat": (MODERN, 0.072),
}

SCALES = {
    **dict.fromkeys(("hitting", "power", "clutch", "defense", "grade"), tuple(Grade)),
    "hr_control": tuple(HrControl),
}


def _rosters_by_starter(team, designated_hitter, rest, manager):
    """Return the team's game roster with each of its starters."""
    today = build_lineup(team, load_rules(), designated_hitter)
    return [GameRoster.from_lineup(team, today, slot, rest, manager) for slot in STARTERS]


def season(rules, games, *, seed=1, designated_hitter=True, manager=None, trace=False):
    """Yield results among the reference teams, with pitchers' rest carried from day to day."""
    dice, draw = Dice.seeded(seed), Random(seed)
    teams = [
        _rosters_by_starter(team, designated_hitter, {}, manager) for team in reference_teams()
    ]
    del teams[max(games // 20 * 2, 2) :]  # a short season still lasts long enough to tire a staff

    def results():
        for played in count():
            day = played + played // 6  # every seventh day is free
            draw.shuffle(teams)
            today = [team[played % len(STARTERS)] for team in teams]
            for number, (away, home) in enumerate(zip(today[::2], today[1::2], strict=True)):
                result = play_ball(rules, away, home, dice.named(day, number), day, trace)
                away.rest.update(result.away.rest)
                home.rest.update(result.home.rest)
                yield result

    return islice(results(), games)


class ErraticManager(ComputerManager):
    """A manager who now and then makes the legal choices that the computer never would."""

    runs_before_visit = 0
    bench_inning = 1

    def _pick_any(self, game, options):
        options, draw = list(options), game.dice.random()
        return options[int(draw * 3 * len(options))] if draw < 1 / 3 else options[0]

    offense = approach = infield = _pick_any

    def throw(self, game, base, options, ball=None):
        return list(options)[int(game.dice.random() * len(options))]

    def _toss_coin(self, game, *_):
        return game.dice.random() < 0.5

    send = on_contact = holds = _toss_coin

    def walks_batter(self, game):
        return game.dice.random() < 0.05

    def visits_mound(self, game):
        return game.dice.random() < 0.04

    def reliever(self, game, bullpen):
        return bullpen[int(game.dice.random() * len(bullpen))]

    def _seldom_any(self, game, players):
        draw = game.dice.random() * 20
        return players[int(draw * len(players))] if draw < 1 else None

    pinch_hitter = _seldom_any

    def pinch_runner(self, game, base, bench):
        return self._seldom_any(game, bench)

    def defensive_change(self, game, bench):
        return self._seldom_any(game, [game.fielding.fielders[number] for number in range(2, 10)])


def total_lines(team):
    """Return a team's batting and pitching lines, each added up."""
    batting = sum((player.line for player in team.batters), BattingLine())
    return batting, sum((player.line for player in team.pitchers), PitchingLine())


def check_balance(result):
    """Assert the proofs that a scorer runs on a finished box score."""
    away, home = result.away, result.home
    assert away.runs != home.runs
    assert len(away.innings) >= 9
    assert len(away.innings) - len(home.innings) == (home.runs > away.runs and not result.walk_off)
    for batting, fielding in ((away, home), (home, away)):
        (batted, staff), (fielded, allowed) = total_lines(batting), total_lines(fielding)
        assert batting.runs == sum(batting.innings) == batted.r == allowed.r
        assert batted.pa == allowed.bf == allowed.outs + batted.r + batting.left_on_base
        interference = batted.pa - (batted.ab + batted.bb + batted.hbp + batted.sf + batted.sh)
        assert 0 <= interference <= fielding.errors
        for column in ("h", "doubles", "triples", "hr", "bb", "ibb", "hbp", "so"):
            assert getattr(batted, column) == getattr(allowed, column)
        assert batted.hr <= batted.rbi <= batted.r
        assert fielded.e <= fielding.errors  # with a DH, the pitcher has no batting line
        unplayed = 3 * len(batting.innings) - allowed.outs
        assert unplayed in ((1, 2, 3) if result.walk_off and batting is home else (0,))
        won = batting.runs > fielding.runs
        assert (staff.gs, staff.w, staff.losses) == (1, won, not won)
        assert staff.sv == (won and result.save is not None)
        for player in fielding.pitchers:
            assert player.line.er <= player.line.r
            assert player.line.inherited_scored <= player.line.inherited


def rules_fired(rules, games):
    """Count the rules that fire, and check that every box score balances.

    The games are played with a DH and without, and managed both well and badly.
    """
    fired = Counter()
    for seed, manager in enumerate((None, ErraticManager())):
        for designated_hitter in (True, False):
            options = {"designated_hitter": designated_hitter, "manager": manager}
            for result in season(rules, games // 4, seed=seed, **options):
                check_balance(result)
                fired.update(result.fired)
    return fired


def league_line(rules, games):
    """Return the rates of `MODERN`, and a few more to compare with the real game."""
    batted, allowed, errors = BattingLine(), PitchingLine(), 0
    for result in season(rules, games):
        for team in (result.away, result.home):
            batting, pitching = total_lines(team)
            batted, allowed, errors = batted + batting, allowed + pitching, errors + team.errors
    counts = {
        "runs": batted.r,
        "errors": errors,
        "pitchers": allowed.g,
        "saves": allowed.sv,
        "wp": allowed.wp,
    }
    counts |= {name: getattr(batted, name) for name in ("gidp", "sb", "cs", "sh", "sf", "ibb")}
    shares = ("so", "bb", "hbp", "hr", "doubles", "triples")
    return (
        {
            "avg": batted.avg,
            "obp": batted.obp,
            "slg": batted.slg,
            "earned": allowed.er / allowed.r,
        }
        | {name: getattr(batted, name) / batted.pa for name in shares}
        | {name: total / games / 2 for name, total in counts.items()}
    )


def run_values(rules, rating, level, games):
    """Return, game by game, the runs that a team of this level scores, or minus those allowed."""
    dice, results = Dice.seeded(rating), []
    teams = min(games // 100, 10)  # several sets of names, and so of speeds, arms and styles
    for team in range(teams):
        ours, opponents = (
            plain_roster(f"Ours {team}", **{rating: level}),
            plain_roster(f"Theirs {team}"),
        )
        for game in range(games // teams):
            roster = replace(ours, starter=ours.other_starters[game % 5], other_starters=())
            result = play_ball(rules, roster, opponents, dice.named(team, game))
            bats = rating in ("hitting", "power", "clutch")
            results.append(result.away.runs if bats else -result.home.runs)
    return results


def grade_ladder(rules, rating, levels, games):
    """Return each level's mean run value, and the steps up that lose three standard errors."""
    samples = {level: run_values(rules, rating, level, games) for level in levels}
    means = {level: fmean(sample) for level, sample in samples.items()}

    def falls(low, high):
        error = sqrt((variance(samples[low]) + variance(samples[high])) / games)
        return means[low] - means[high] > 3 * error

    steps = [*pairwise(levels), (levels[0], levels[-1])]
    return means, [step for step in steps if falls(*step)]
