"""Players for play-by-play games: a uniform team, and a reference sample of generated ones."""

from dataclasses import replace
from functools import cache
from statistics import fmean

from config.settings import Settings
from engine.dice import Dice
from engine.founding import found_league
from engine.games.core.profiles import profile_of
from engine.games.core.rates import Rates
from engine.games.core.teams import GameRoster
from engine.model.grades import Archetype, Grade, HrControl
from engine.model.players import HITTER_ATTRIBUTES, Hitter, Pitcher
from engine.model.positions import PITCHING_STAFF, RELIEVERS, STARTERS, batting_slots
from engine.rules import load_rules


def plain_roster(name, designated_hitter=True, hr_control=HrControl.NEUTRAL, **grades):
    """Return a team of B players, apart from the `grades` given, such as `power=Grade.A`."""

    def player_fields(slot, position, attributes):
        graded = {attribute: grades.get(attribute, Grade.B) for attribute in attributes}
        label = f"{name} {slot}"
        facts = {"id": label, "name": label, "age": 27, "position": position}
        return facts | {"grades": graded, "ceilings": graded}

    def pitcher(slot):
        stamina = 6 if slot in STARTERS else None
        return Pitcher(
            **player_fields(slot, slot[:2], ["grade"]), hr_control=hr_control, stamina=stamina
        )

    hitters = {
        slot: Hitter(**player_fields(slot, slot, HITTER_ATTRIBUTES), archetype=Archetype.JOURNEYMAN)
        for slot in batting_slots(designated_hitter)
    }
    first, *others = map(pitcher, STARTERS)
    return GameRoster(name, hitters, first, others, [*map(pitcher, RELIEVERS)], pitcher("CL"))


def with_bench(roster, *positions, **grades):
    """Return a plain roster with a spare hitter for each position, of these grades or else B."""
    spare = plain_roster(f"{roster.name} spare", **grades).hitters
    return replace(roster, bench=[*roster.bench, *(spare[position] for position in positions)])


@cache
def reference_teams():
    """Return the teams of four generated leagues of 30, since any one has luck of its own."""
    settings = Settings(designated_hitter=True)
    leagues = (found_league(30, settings, load_rules(), Dice.seeded(seed)) for seed in range(4))
    return [team for league in leagues for team in league.teams.values()]


def reference_batters():
    """Return the reference hitters' profiles, each with its share of playing time."""
    rosters = (team.roster.items() for team in reference_teams())
    return [
        (profile_of(player), 1.0)
        for players in rosters
        for slot, player in players
        if slot not in PITCHING_STAFF
    ]


def reference_pitchers():
    """Return the reference pitchers' profiles, each with its share of playing time.

    Six starters work about two thirds of the innings.
    """
    return [
        (profile_of(team.roster[slot]), 1.0 if slot in STARTERS else 0.6)
        for team in reference_teams()
        for slot in PITCHING_STAFF
    ]


def mean_rates(rates_of, players):
    """Return the weighted mean of `rates_of` over (profile, weight) pairs."""
    profiles, weights = zip(*players, strict=True)
    return Rates(*(fmean(rate, weights) for rate in zip(*map(rates_of, profiles), strict=True)))
