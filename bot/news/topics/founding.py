"""Stories of the draft, and of teams that join the league or change their names."""

from collections.abc import Iterator

from bot.news.context import NewsContext
from bot.news.descriptions import describe_player
from bot.news.stories import StoryOutline
from bot.news.team_history import manager_name
from bot.news.topics.registry import outline_event
from bot.text.grammar import join_with_and
from bot.text.names import display_name, division_name, with_article
from bot.text.wording import sentence
from bot.views.history.wording import format_ratings
from engine.draft.events import DraftClosed, Drafted, DraftRound
from engine.events import TeamJoined
from engine.franchises import TeamRenamed

_MAX_LISTED = 16  # in one story; the Log has them all
_ROUND_SCORE = 90  # every round scores the same, so that they stay in order


@outline_event.register
def drafted(event: Drafted, ctx: NewsContext) -> Iterator[StoryOutline]:
    facts = {"round": event.round, "number": event.number, "slot": event.slot}
    key = "draft_pick" if event.wanted else "draft_pick.chosen"
    yield StoryOutline(key, 0, facts | {"wanted": event.wanted}, log_only=True)


@outline_event.register
def draft_round(event: DraftRound, ctx: NewsContext) -> Iterator[StoryOutline]:
    picks = [pick for pick in ctx.events(Drafted) if pick.round == event.round]
    if not picks:
        return
    opening = picks[0].number == 1
    lead = picks[0] if opening else max(picks, key=lambda pick: pick.player.worth)
    lines = [
        f"No. {pick.number}, {ctx.short_names[pick.team or ''].name}: "
        f"{display_name(pick.player.name)}, "
        f"{describe_player(pick.player)} ({format_ratings(pick.player)})"
        for pick in picks[:_MAX_LISTED]
    ]
    if more := len(picks) - len(lines):
        lines.append(f"And {more} more in the Log.")
    facts = ctx.facts(player=lead.player) | {"round": event.round, "picks": "\n".join(lines)}
    yield StoryOutline("draft.opening" if opening else "draft", _ROUND_SCORE, facts, team=lead.team)


@outline_event.register
def draft_closed(event: DraftClosed, ctx: NewsContext) -> Iterator[StoryOutline]:
    rated = {key: ctx.qualities(team) for key, team in ctx.league.teams.items()}
    ranked = sorted(rated, key=lambda key: (-rated[key].team_rating, key))
    grades = [
        f"{ctx.short_names[key].name} {rated[key].team_grade}" for key in ranked[:_MAX_LISTED]
    ]
    yield StoryOutline(
        "draft.closed",
        _ROUND_SCORE + 10,
        {"grades": join_with_and(grades)},
        ratings=grades,
        team=ranked[0],
    )


@outline_event.register
def joined(event: TeamJoined, ctx: NewsContext) -> Iterator[StoryOutline]:
    team = ctx.league.teams[event.team or ""]
    star = ctx.best_player(team.players)  # a team that was typed in may have no players yet
    facts = {
        "division": division_name(team.division),
        "teams": len(ctx.league.teams),
        "manager": manager_name(team.manager),
        "grade": ctx.qualities(team).team_grade,
    }
    yield StoryOutline(
        "expansion",
        90,
        facts | ctx.facts(player=star),
        notes=[
            ctx.say("expansion.manager", manager=facts["manager"]) if team.manager else "",
            ctx.say("expansion.star", player=star) if star else "",
        ],
        ratings=[sentence("ratings.grade", grade=facts["grade"])],
    )


@outline_event.register
def renamed(event: TeamRenamed, ctx: NewsContext) -> Iterator[StoryOutline]:
    yield StoryOutline("renaming", 70, {"before": with_article(event.before)})
