"""Ratings from a Deadball league's own sheet: playing by them, and moving them as a player ages."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from typing import get_args

from engine.events import RatingChange
from engine.games.core.charts import load_charts
from engine.games.deadball.cards import DeadballCard, trait_name
from engine.games.deadball.charts import DeadballCharts
from engine.games.deadball.own_cards import DeadballOwnCard, Trait
from engine.model.deadball_ratings import (
    MAX_ON_BASE,
    MAX_TARGET,
    PITCH_DICE,
    DeadballRatings,
    die_name,
)
from engine.model.grades import Grade
from engine.model.players import Player

_PLAYED: tuple[Trait, ...] = get_args(Trait)


@cache
def shipped_charts() -> DeadballCharts:
    """Return the charts that relate grades to ratings, whatever charts a league has of its own."""
    return load_charts(DeadballCharts, "deadball/printed", "deadball/derived", own_charts="")


def unplayed_traits(ratings: DeadballRatings) -> list[str]:
    """Return the traits that the quick reference does not define."""
    return [trait for trait in ratings.traits if trait not in _PLAYED]


def trait_size(ratings: DeadballRatings, letter: str) -> int:
    """Return a signed trait as a number, such as 2 for P++. It is 0 if he lacks it."""
    own = (each for each in ratings.traits if each in _PLAYED and each.rstrip("+-") == letter)
    return sum(each.count("+") - each.count("-") for each in own)


def with_ratings(
    rated: DeadballCard, ratings: DeadballRatings, charts: DeadballCharts
) -> DeadballCard:
    """Return a card that was derived from grades, with the sheet's ratings in place."""
    die = ratings.die or 0
    # A league's own chart of pitch dice may lack his.
    nearest = min(charts.pitch_dice.dice, key=lambda each: abs(each - die))
    own = DeadballOwnCard.model_construct(
        target=ratings.target,
        on_base=ratings.on_base,
        die=None if ratings.die is None else die_name(nearest),
        traits=[trait for trait in _PLAYED if trait in ratings.traits],
    )
    return own.apply_to(rated, charts)


def develop_ratings(player: Player, changes: Iterable[RatingChange]) -> None:
    """Move a player's own ratings as far as these changes of grade would move a derived card."""
    for change in changes:
        if player.traits.deadball and change.rating in player.grades and not change.ceiling:
            moved = _moved(player.traits.deadball, change)
            player.traits = replace(player.traits, deadball=moved)


def _moved(ratings: DeadballRatings, change: RatingChange) -> DeadballRatings:
    chart, before, after = shipped_charts().ratings, Grade(change.before), Grade(change.after)
    match change.rating:
        case "hitting":
            step = chart.target[after] - chart.target[before]
            return ratings._replace(
                target=_plus(ratings.target, step, MAX_TARGET),
                on_base=_plus(ratings.on_base, step, MAX_ON_BASE),
            )
        case "power":
            return _with_trait_moved(ratings, "P", chart.power[after] - chart.power[before], 2)
        case "defense":
            return _with_trait_moved(ratings, "D", chart.defense[after] - chart.defense[before], 1)
        case "grade" if ratings.die is not None:
            level = PITCH_DICE.index(ratings.die) + before - after
            return ratings._replace(die=PITCH_DICE[min(max(level, 0), len(PITCH_DICE) - 1)])
    return ratings


def _plus(number: int | None, step: int, most: int) -> int | None:
    return None if number is None else min(max(number + step, 0), most)


def _with_trait_moved(
    ratings: DeadballRatings, letter: str, step: int, most: int
) -> DeadballRatings:
    if not step:
        return ratings
    size = min(max(trait_size(ratings, letter) + step, -most), most)
    moved = [trait_name(letter, size)] if size else []
    others = [trait for trait in ratings.traits if trait.rstrip("+-") != letter]
    return ratings._replace(traits=(*moved, *others))
