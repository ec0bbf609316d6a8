"""Spring Training's storylines, and how each looks once the games count."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bot.news import past
from bot.news.changes import describe_changes, list_changes
from bot.news.context import NewsContext
from bot.news.descriptions import describe_turn
from bot.news.stories import StoryOutline
from bot.news.topics.feats import season_so_far
from bot.news.topics.health import injury_outline
from bot.news.topics.registry import feature, outline_event
from bot.text.grammar import ordinal
from bot.text.scores import run_totals
from bot.text.wording import key_or_default, phrase
from config.steps import MARKS
from engine.events import PlayerSnapshot, RatingChange, Storyline
from engine.model.grades import Grade
from engine.model.league import League
from engine.model.positions import DH, PITCHER_ROLES
from engine.model.stat_lines import BattingLine, PitchingLine

_CLEAR_ERA, _CLEAR_OPS = 0.6, 0.06  # from the league's average


@outline_event.register
def storyline(event: Storyline, ctx: NewsContext) -> Iterator[StoryOutline]:
    if event.hurt:
        yield injury_outline(event, event.hurt, "spring.injury", ctx)
    elif changes := event.changes:
        direction = "up" if changes[0].after > changes[0].before else "down"
        is_of_his_glove = {each.rating for each in changes} == {"defense"}
        shown = [each for each in changes if not each.ceiling] or changes
        yield StoryOutline(
            key_or_default(f"spring.{event.story}", f"spring.{direction}"),
            36 + 8 * len({change.rating for change in changes}),
            notes=[_upshot(event, shown, ctx)],
            ratings=list_changes(shown),
            logged=describe_changes(changes),
            log_only=is_of_his_glove and _only_bats(event.player, event.team or "", ctx),
        )


def _upshot(event: Storyline, changes: Sequence[RatingChange], ctx: NewsContext) -> str:
    """Return who the player is and what his spring comes to, if it moved more than a ceiling."""
    if changes[0].ceiling:
        return ""
    change = describe_turn(
        "all" if changes[1:] else changes[0].rating, changes[0].after > changes[0].before
    )
    return ctx.say("follow_up.upshot", event.team, player=event.player, change=change)


@feature
def follow_ups(ctx: NewsContext) -> Iterator[StoryOutline]:
    """At each mark, come back to the best of this spring's storylines that are still untold."""
    if not ctx.has_finished(*MARKS):
        return
    ranks = _ranks_by_runs(ctx.league)
    for spring in ctx.earlier.all(past.Storyline, year=ctx.year):
        _, player = ctx.find_player(spring.subject)
        if not player or ctx.earlier.last(past.FollowUp, subject=player.id, year=ctx.year):
            continue
        by_play = (
            _by_statistics(spring, player, ctx)
            if ctx.league.stats
            else _by_runs(spring, player, ranks, ctx)
        )
        if since := _since_spring(spring, player, ctx) or by_play:
            change = describe_turn(spring.rating, spring.rose)
            then = ctx.recall(spring, "follow_up.spring", spring.team, player=player, change=change)
            yield StoryOutline(
                f"follow_up.{'rose' if spring.rose else 'fell'}_{since.key}",
                30 if since.key == "shows" else 22,
                {"unit": phrase(f"follow_up.{_side(spring, player)}")},
                notes=[then, since.sentence],
                kind=past.FollowUp.kind,
                team=spring.team,
                player=player,
                remembers=[past.FollowUp(year=ctx.year, subject=player.id)],
                most=2,
            )


class _Since(NamedTuple):
    """How things have gone since a spring."""

    key: str
    sentence: str


def _since_spring(
    spring: past.Storyline, player: PlayerSnapshot, ctx: NewsContext
) -> _Since | None:
    """Return that a player has left his team or is hurt, if he has or is."""
    team, _ = ctx.find_player(player.id)
    if not team:
        return _Since("moved", ctx.say("fate.unsigned", player=player))
    if team.id != spring.team:
        return _Since("moved", ctx.say("fate.moved_on", team.id, player=player))
    return _Since("hurt", ctx.say("follow_up.hurt")) if ctx.is_hurt(player) else None


def _by_statistics(
    spring: past.Storyline, player: PlayerSnapshot, ctx: NewsContext
) -> _Since | None:
    """Return whether his own statistics bear a spring out, unless they are near the average."""
    stats = ctx.league.stats
    if player.position in PITCHER_ROLES and (pitching := stats.pitching.get(player.id)):
        average = sum(stats.pitching.values(), PitchingLine()).era
        edge = (average - pitching.era) / _CLEAR_ERA
    elif spring.rating != "defense" and (batting := stats.batting.get(player.id)):
        edge = (batting.ops - sum(stats.batting.values(), BattingLine()).ops) / _CLEAR_OPS
    else:
        return None
    key = "shows" if (edge > 0) == spring.rose else "belied"
    return _Since(key, season_so_far(player, ctx)) if abs(edge) >= 1 else None


def _by_runs(
    spring: past.Storyline,
    player: PlayerSnapshot,
    ranks: dict[str, dict[str, int]],
    ctx: NewsContext,
) -> _Since | None:
    """Return whether the team's runs bear a spring out, unless they are only middling.

    Instant Results keeps no player's statistics, so the team's are all there is to go by.
    """
    # A team's runs say nothing of nerve or endurance, and cannot blame a star or credit a scrub.
    is_far_out = player.worth < Grade.C if spring.rose else player.worth >= Grade.B_PLUS
    is_unused = spring.rating == "defense" and _only_bats(player, spring.team, ctx)
    if spring.rating in ("clutch", "stamina") or is_far_out or is_unused:
        return None
    side = _side(spring, player)
    rank, teams = ranks[side].get(spring.team), len(ranks[side])
    if rank is None or teams < 3 * rank <= 2 * teams:
        return None
    place = "best" if rank == 1 else "worst" if rank == teams else "other"
    key = "shows" if (2 * rank <= teams) == spring.rose else "hidden"
    return _Since(key, ctx.say(f"runs_{side}.{place}", spring.team, nth=ordinal(rank), teams=teams))


def _only_bats(player: PlayerSnapshot, team: str, ctx: NewsContext) -> bool:
    """Return whether he is a designated hitter, whose glove makes no difference."""
    in_slot = ctx.league.teams[team].roster.get(DH)
    return player.position == DH or (in_slot is not None and in_slot.id == player.id)


def _side(spring: past.Storyline, player: PlayerSnapshot) -> str:
    """Return which of a team's runs a spring bears on: those "allowed" or those "scored"."""
    prevents_runs = player.position in PITCHER_ROLES or spring.rating == "defense"
    return "allowed" if prevents_runs else "scored"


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
