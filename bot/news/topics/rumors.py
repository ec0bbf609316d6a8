"""The talk of who will buy and sell at the deadline.

It goes by the standings, the rosters and the public trade blocks alone. It never looks at an offer,
and says nothing of a person's team but what is on its block.
"""

from collections.abc import Iterator
from typing import Any

from bot.news import past
from bot.news.context import NewsContext
from bot.news.stories import Section, StoryOutline
from bot.news.topics.registry import feature
from bot.text.scores import format_record
from bot.text.wording import phrase
from config.steps import Step
from engine.events import PlayerSnapshot, snapshot_player
from engine.model.league import FULL_SEASON
from engine.model.teams import Team
from engine.rules.qualities import team_qualities

_WITHIN_REACH = 6  # games from a playoff place, in a full season
_VETERAN_AGE = 27
_MOST_LISTED = 10  # buyers, and as many sellers


def is_in_the_race(team: str, ctx: NewsContext) -> bool:
    """Return whether a team is near enough to the playoffs for a fan to say so."""
    reach = max(_WITHIN_REACH * ctx.league.season_games / FULL_SEASON, 1)
    return team in ctx.games_out and ctx.games_out[team] <= reach


@feature
def rumors(ctx: NewsContext) -> Iterator[StoryOutline]:
    """At the quarter mark, outline what the buyers need and whom the sellers could offer."""
    if not ctx.has_finished(Step.QUARTER) or ctx.league.replay:
        return
    teams = [ctx.league.teams[key] for key in ctx.games_out if not ctx.league.teams[key].human_gm]
    needs = {team.id: _need(team, ctx) for team in teams if is_in_the_race(team.id, ctx)}
    needs = dict(list(needs.items())[:_MOST_LISTED])
    sellers = [team for team in teams if not is_in_the_race(team.id, ctx)][-_MOST_LISTED:]
    offered = {team.id: best for team in sellers if (best := _best_veteran(team, ctx))}
    if not (needs or offered):
        return
    sections = [
        Section(
            phrase("rumor.buyers"),
            [_line("buyer", key, ctx, need=need) for key, need in needs.items()],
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
        {"record": format_record(ctx.record(lead)), "need": needs.get(lead, "")},
        sections=sections,
        kind=past.Rumor.kind,
        team=lead,
        player=offered.get(lead),
        remembers=remembers,
    )


def _line(key: str, team: str, ctx: NewsContext, **facts: Any) -> str:
    return ctx.say(f"rumor.{key}", team, record=format_record(ctx.record(team)), **facts)


def _need(team: Team, ctx: NewsContext) -> str:
    """Return the part of a team that adds least to its Team Rating."""
    rated, points = (
        team_qualities(team, ctx.rules, ctx.league.settings.designated_hitter),
        ctx.rules.instant,
    )
    parts = {
        "rotation": points.rotation[rated.rotation_grade],
        "scoring": points.scoring[rated.scoring],
        "bullpen": points.bullpen[rated.bullpen_grade],
        "power": points.power[rated.power],
        "closer": points.closer[rated.closer_grade],
        "defense": points.defense[rated.defense],
    }
    return phrase(f"need.{min(parts, key=parts.__getitem__)}")


def _best_veteran(team: Team, ctx: NewsContext) -> PlayerSnapshot | None:
    veterans = [
        snapshot_player(player, ctx.rules)
        for player in team.roster.values()
        if player.age >= _VETERAN_AGE and not player.injury
    ]
    return max(veterans, key=lambda each: (each.worth, each.id), default=None)


def _blocks(ctx: NewsContext) -> Iterator[str]:
    for team_id, listed in sorted(ctx.league.trade_blocks.items()):
        for team, player in map(ctx.find_player, listed[:1]):
            if team and team.id == team_id:
                yield _line("seller", team_id, ctx, player=player)
