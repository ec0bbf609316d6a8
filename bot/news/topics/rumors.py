"""The talk of who will buy and sell at the deadline.

It goes by the standings, the rosters and the public trade blocks alone. It never looks at an offer,
and says nothing of a person's team but what is on its block.
"""

from collections.abc import Iterator
from math import inf
from statistics import fmean
from typing import Any

from bot.news import past
from bot.news.context import NewsContext
from bot.news.stories import Section, StoryOutline
from bot.news.topics.registry import feature
from bot.text.wording import phrase
from config.steps import Step
from engine.events import PlayerSnapshot
from engine.model.league import FULL_SEASON
from engine.model.teams import Team

_WITHIN_REACH = 6  # games from a playoff place, in a full season
_RESPECTABLE = 0.46
_VETERAN_AGE = 27
_PARTS = ("SP", "bat", "RP", "CL")
_MOST_LISTED = 10  # buyers, and as many sellers


def is_in_the_race(team: str, ctx: NewsContext) -> bool:
    """Return whether a team is near enough to the playoffs for a fan to say so."""
    reach = max(_WITHIN_REACH * ctx.league.season_games / FULL_SEASON, 1)
    is_respectable = ctx.record(team).percentage >= _RESPECTABLE or team in ctx.playoff_teams
    return is_respectable and ctx.games_out.get(team, inf) <= reach


@feature
def rumors(ctx: NewsContext) -> Iterator[StoryOutline]:
    """At the quarter mark, outline what the buyers need and whom the sellers could offer."""
    if not ctx.has_finished(Step.QUARTER) or ctx.league.replay:
        return
    teams = [ctx.league.teams[key] for key in ctx.games_out if not ctx.league.teams[key].human_gm]
    buyers, weakest = [team.id for team in teams if is_in_the_race(team.id, ctx)], _needs(ctx)
    needs = {key: weakest[key] for key in buyers[:_MOST_LISTED]}
    sellers = [team for team in teams if not is_in_the_race(team.id, ctx)][-_MOST_LISTED:]
    offered = {team.id: best for team in sellers if (best := _best_veteran(team, ctx))}
    if not (needs or offered):
        return
    sections = [
        Section(
            phrase("rumor.buyers"),
            [_line("buyer", key, ctx, need=phrase(f"need.{need}")) for key, need in needs.items()],
        ),
        Section(
            phrase("rumor.sellers"),
            [_line("seller", key, ctx, player=each) for key, each in offered.items()],
        ),
        Section(phrase("rumor.blocks"), list(_blocks(ctx))),
    ]
    remembers = [
        *(
            past.Rumor(year=ctx.year, team=key, is_buying=True, need=need)
            for key, need in needs.items()
        ),
        *(
            past.Rumor(year=ctx.year, team=key, is_buying=False, subject=each.id)
            for key, each in offered.items()
        ),
    ]
    lead = max(offered, key=lambda key: offered[key].worth, default=None) or next(iter(needs))
    yield StoryOutline(
        "rumors.star" if offered else "rumors",
        42,
        {"record": ctx.record_text(lead)},
        sections=sections,
        kind=past.Rumor.kind,
        team=lead,
        player=offered.get(lead),
        remembers=remembers,
    )


def _line(key: str, team: str, ctx: NewsContext, **facts: Any) -> str:
    return ctx.say(f"rumor.{key}", team, record=ctx.record_text(team), **facts)


def _needs(ctx: NewsContext) -> dict[str, str]:
    """Return the part of each team that is furthest below the league's average, by its id."""
    points = {key: _points(team, ctx) for key, team in ctx.league.teams.items()}
    average = {part: fmean(own[part] for own in points.values()) for part in _PARTS}
    return {
        key: min(_PARTS, key=lambda part: own[part] - average[part]) for key, own in points.items()
    }


def _points(team: Team, ctx: NewsContext) -> dict[str, int]:
    """Return what each part of a team adds to its Team Rating (A.1)."""
    rated = ctx.qualities(team)
    tables = ctx.rules.instant
    return {
        "SP": tables.rotation[rated.rotation_grade],
        "bat": tables.scoring[rated.scoring] + tables.power[rated.power],
        "RP": tables.bullpen[rated.bullpen_grade],
        "CL": tables.closer[rated.closer_grade],
    }


def _best_veteran(team: Team, ctx: NewsContext) -> PlayerSnapshot | None:
    healthy = (player for player in team.roster.values() if not player.injury)
    return ctx.best_player(player for player in healthy if player.age >= _VETERAN_AGE)


def _blocks(ctx: NewsContext) -> Iterator[str]:
    for team_id, listed in sorted(ctx.league.trade_blocks.items()):
        for team, player in map(ctx.find_player, listed[:1]):
            if team and team.id == team_id:
                yield _line("seller", team_id, ctx, player=player)
