"""Spring Training's storylines, and how each looks once the games count."""

from collections.abc import Iterator

from bot.news import past
from bot.news.backstories import spring_change
from bot.news.changes import describe_changes, list_changes
from bot.news.context import NewsContext
from bot.news.stories import StoryOutline
from bot.news.topics.feats import season_so_far
from bot.news.topics.health import injury_outline
from bot.news.topics.registry import feature, outline_event
from bot.text.grammar import ordinal
from bot.text.scores import run_totals
from bot.text.wording import key_or_default
from config.steps import MARKS
from engine.events import PlayerSnapshot, Storyline
from engine.model.league import League
from engine.model.players import Prospect
from engine.model.positions import PITCHER_ROLES


@outline_event.register
def storyline(event: Storyline, ctx: NewsContext) -> Iterator[StoryOutline]:
    if event.hurt:
        yield injury_outline(event, event.hurt, "spring.injury")
    elif changes := event.changes:
        direction = "up" if changes[0].after > changes[0].before else "down"
        shown = [each for each in changes if not each.ceiling] or changes
        yield StoryOutline(
            key_or_default(f"spring.{event.story}", f"spring.{direction}"),
            36 + 8 * len({change.rating for change in changes}),
            ratings=list_changes(shown),
            logged=describe_changes(changes),
        )


@feature
def follow_ups(ctx: NewsContext) -> Iterator[StoryOutline]:
    """At each mark, come back to the best of this spring's storylines that are still untold."""
    if not ctx.has_finished(*MARKS):
        return
    ranks = _ranks_by_runs(ctx.league)
    for spring in ctx.earlier.all(past.Storyline, year=ctx.year):
        team, player = ctx.find_player(spring.subject)
        if not player or ctx.earlier.last(past.FollowUp, subject=player.id, year=ctx.year):
            continue
        if not team or team.id != spring.team:
            key, now = (
                "moved",
                ctx.say(
                    f"fate.{'moved_on' if team else 'unsigned'}",
                    team.id if team else None,
                    player=player,
                ),
            )
        elif _is_hurt(player, ctx):
            key, now = "hurt", ctx.say("follow_up.hurt")
        elif team.id in ranks["scored"]:
            key, now = _against_the_team(spring, player, ranks, ctx)
        else:
            continue
        yield StoryOutline(
            f"follow_up.{'rose' if spring.rose else 'fell'}_{key}",
            30 if key == "shows" else 22,
            notes=[
                ctx.recall(
                    spring,
                    "follow_up.spring",
                    spring.team,
                    player=player,
                    change=spring_change(spring),
                ),
                season_so_far(player, ctx),
                now,
            ],
            kind=past.FollowUp.kind,
            team=spring.team,
            player=player,
            remembers=[past.FollowUp(year=ctx.year, subject=player.id)],
            most=2,
        )


def _is_hurt(player: PlayerSnapshot, ctx: NewsContext) -> bool:
    _, now = ctx.all_players[player.id]
    return not isinstance(now, Prospect) and now.injury is not None


def _against_the_team(
    spring: past.Storyline,
    player: PlayerSnapshot,
    ranks: dict[str, dict[str, int]],
    ctx: NewsContext,
) -> tuple[str, str]:
    """Return whether the team's runs bear a spring out, with a sentence on them.

    Instant Results keeps no player's statistics, so the team's are all there is to go by.
    """
    prevents_runs = player.position in PITCHER_ROLES or spring.rating == "defense"
    side = "allowed" if prevents_runs else "scored"
    rank, teams = ranks[side][spring.team], len(ranks[side])
    place = "best" if rank == 1 else "worst" if rank == teams else "other"
    key = "shows" if (2 * rank <= teams) == spring.rose else "hidden"
    return key, ctx.say(f"runs_{side}.{place}", spring.team, nth=ordinal(rank), teams=teams)


def _ranks_by_runs(league: League) -> dict[str, dict[str, int]]:
    """Return each team's rank from 1 in runs "scored" and "allowed" a game, if it has played."""
    totals = run_totals(league.schedule)
    per_game = {
        "scored": {key: -each.scored / each.games for key, each in totals.items()},
        "allowed": {key: each.allowed / each.games for key, each in totals.items()},
    }
    return {
        side: {key: 1 + sum(other < own for other in rates.values()) for key, own in rates.items()}
        for side, rates in per_game.items()
    }
