"""Whether computer GMs judge well over many seasons. It exits with 1 if a target is missed.

python -m benchmarks.front_office [--seasons N] [--seed S] [--leagues N] [--farmed N]

Each league has 30 teams with tiered caps, and each mix of GM traits has one team or two. One team's
luck lasts for years, so the figures are taken over several leagues, whose seeds follow the first.
"""

import argparse
import sys
from dataclasses import replace
from functools import partial
from itertools import chain, cycle
from math import inf, sqrt
from statistics import fmean, stdev

from benchmarks.seasons import FIGURES, check_range, mean
from config.steps import Step
from engine.dice import Dice
from engine.model.league import League
from engine.model.standings import team_records
from engine.model.teams import BuildingPhilosophy, DevelopmentFocus, MarketSize, RiskTolerance
from engine.phases.year import advance
from testing.checks.front_office import TRAIT_MIXES, Audit
from testing.checks.trade_farmer import farm
from testing.leagues import RULES, found_seeded_league

TEAMS = 30
MIN_TRADES = 15
MAX_WINS_APART = 6
MAX_WINS_FARMED = 3
FARMERS = 5  # scripted GMs in one league
EARLY_SEASONS = 8  # a new league's teams are alike, and so have less reason to trade
MIN_SHARE_OF_TITLES = 0.5  # for one trait, against its share of the teams
MAX_MISSED_BY_CHANCE = 0.01  # mixes, in a run that is long enough to ask a title of each
MIN_SHARE_SPENT = 0.9  # of the most that the league's salaries allow
MAX_PASSED_UP = 0.03  # a GM may also be outbid, or be saving for an open slot


def found(seed: int) -> tuple[League, Dice]:
    """Found a league in which every mix of traits has a GM."""
    league, dice = found_seeded_league(TEAMS, seed=seed, games=162, days_per_run=400, caps="tiered")
    league.settings = league.settings.with_values(replace_gms=False)
    teams = sorted(league.teams.values(), key=lambda team: dice.shuffle_key(team.id))
    mixes = sorted(TRAIT_MIXES, key=lambda mix: dice.shuffle_key(" ".join(mix)))
    for team, (risk, dev, build) in zip(teams, cycle(mixes)):
        team.gm = replace(team.gm, risk=risk, dev=dev, build=build)
    return league, dice


def play(seasons: int, seeds: range) -> Audit:
    """Play some new leagues, and audit their GMs."""
    audit = Audit()
    for league, dice in map(found, seeds):
        for _ in range(seasons):
            audit.play_year(league, dice)
    return audit


def judgment(audit: Audit) -> list[bool]:
    """Check that no GM made a move that he should regret at once, and that GMs trade."""
    years = len(audit.seasons)
    moves = (f"{kind} {count / years:.1f}" for kind, count in sorted(audit.moves.items()))
    print(f"  voluntary moves a year: {', '.join(moves)}")
    early = [each for each in audit.seasons if each.year < audit.seasons[0].year + EARLY_SEASONS]
    return [
        check_range("released in the step that brought him", len(audit.released_on_arrival), 0, 0),
        check_range("moves that lowered a team's valuation", len(audit.losing_moves), 0, 0),
        check_range("trades a year", mean("trades", audit.seasons), MIN_TRADES, inf),
        check_range("trades a year in a new league", mean("trades", early), MIN_TRADES, inf),
    ]


def money(audit: Audit) -> list[bool]:
    """Check that GMs spend what they can. The handbook's salaries leave much of a cap idle."""
    spending = audit.spending
    for market, payrolls in sorted(spending.payrolls.items()):
        print(
            f"  {market} market: cap {RULES.money.caps[market]}, payroll {fmean(payrolls):.1f},"
            f" dearest legal roster {fmean(spending.team_bounds[market]):.1f}"
        )
    paid, bound = fmean(chain(*spending.payrolls.values())), fmean(spending.league_bounds)
    print(f"  mean payroll {paid:.1f}, or {bound:.1f} if the dearest players had every slot")
    return [
        check_range("share of that spent", paid / bound, MIN_SHARE_SPENT, inf),
        check_range("share who pass up an upgrade", fmean(spending.passed_up), 0, MAX_PASSED_UP),
    ]


def balance(audit: Audit) -> list[bool]:
    """Check that no kind of GM or size of market is doomed, or sure to win."""
    wins = {focus: fmean(_seasons_with(audit, focus)) for focus in DevelopmentFocus}
    print("  wins: " + ", ".join(f"{focus} {value:.1f}" for focus, value in wins.items()))
    apart = abs(wins[DevelopmentFocus.WIN_NOW] - wins[DevelopmentFocus.FARM_FIRST])
    markets = {market: fmean(audit.market_wins[market]) for market in MarketSize}
    print("  wins: " + ", ".join(f"{market} {value:.1f}" for market, value in markets.items()))
    spread = max(markets.values()) - min(markets.values())
    return [
        check_range("wins between Win Now and Farm First", apart, 0, MAX_WINS_APART),
        check_range("wins between markets", spread, 0, MAX_WINS_APART),
    ]


def titles(audit: Audit) -> list[bool]:
    """Check that no trait, and no mix of traits, is shut out of the titles.

    Were each champion drawn by lot, 40 titles would reach only about 21 of the 27 mixes. So all are
    asked to win one only in a run where lots would hardly ever miss any, which takes six leagues.
    """
    years, mixes = len(audit.seasons), len(TRAIT_MIXES)
    shares = [len(wins) / (TEAMS * years) for wins in audit.wins.values()]
    missed = sum((1 - share) ** years for share in shares)
    print(f"  {years} titles drawn by lot would reach {mixes - missed:.1f} of the {mixes} mixes")
    print(f"  fewest titles of any mix: {min(audit.titles[mix] for mix in TRAIT_MIXES)}")
    least = mixes if missed < MAX_MISSED_BY_CHANCE else 0
    verdicts = [check_range("mixes with a title", len(audit.titles), least, mixes)]
    for trait in chain(RiskTolerance, DevelopmentFocus, BuildingPhilosophy):
        won = sum(count for mix, count in audit.titles.items() if trait in mix)
        share = won / (len(_seasons_with(audit, trait)) / TEAMS)
        verdicts.append(check_range(f"{trait}, against its share", share, MIN_SHARE_OF_TITLES, inf))
    return verdicts


def _seasons_with(audit: Audit, trait: str) -> list[int]:
    """Return the wins in each season of each team whose GM has a trait."""
    return [wins for mix, seasons in audit.wins.items() if trait in mix for wins in seasons]


def soundness(audit: Audit) -> list[bool]:
    """Check that the league's other figures are in their usual ranges."""
    names = [name for name in FIGURES if name != "trades"]
    return [check_range(name, mean(name, audit.seasons), *FIGURES[name][1:]) for name in names]


def farming(seasons: int, seeds: range) -> list[bool]:
    """Check that scripted GMs win little more than their teams do under the computer."""
    gains: list[float] = []
    for seed in seeds:
        scripted, trades = _wins_of_first_teams(seasons, seed, is_farming=True)
        plain, _ = _wins_of_first_teams(seasons, seed, is_farming=False)
        gains += [ours - theirs for ours, theirs in zip(scripted, plain, strict=True)]
        shown = ", ".join(f"{gain:+.1f}" for gain in gains[-FARMERS:])
        print(f"  seed {seed}: {trades / seasons / FARMERS:.1f} trades a year each, for {shown}")
    print(f"  standard error: {stdev(gains) / sqrt(len(gains)):.2f}")
    return [check_range("wins gained a season", fmean(gains), -inf, MAX_WINS_FARMED)]


def _wins_of_first_teams(seasons: int, seed: int, *, is_farming: bool) -> tuple[list[float], int]:
    """Return the mean wins of each of a new league's first teams, and the trades that they farm."""
    (league, dice), wins, trades = found(seed), [], 0
    # A scripted GM goes by his team's valuation, and a Win Now one would sell his own future.
    everyone = (league.teams[key] for key in sorted(league.teams))
    teams = [team for team in everyone if team.gm.dev is not DevelopmentFocus.WIN_NOW][:FARMERS]
    while len(wins) < seasons:
        for team in teams if is_farming else ():
            trades += sum(event.kind == "trade" for event in farm(league, RULES, dice, team))
        if advance(league, RULES, dice).step is Step.WINTER:
            records = team_records(league)
            wins.append([records[team.id].wins for team in teams])
    return list(map(fmean, zip(*wins, strict=True))), trades


def main() -> int:
    parser = argparse.ArgumentParser(description="Whether computer GMs judge well.")
    parser.add_argument("--seasons", type=int, default=40)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--leagues", type=int, default=8)
    parser.add_argument("--farmed", type=int, default=5, help="further leagues, with scripted GMs")
    args = parser.parse_args()
    seeds = range(args.seed, args.seed + args.leagues + args.farmed)
    audit, failed = play(args.seasons, seeds[: args.leagues]), False
    checks = [partial(check, audit) for check in (judgment, money, balance, titles, soundness)]
    if args.farmed:
        checks.append(partial(farming, args.seasons, seeds[args.leagues :]))
    for check in checks:
        print(check.func.__name__)
        if not all(check()):
            print("  FAILED")
            failed = True
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
