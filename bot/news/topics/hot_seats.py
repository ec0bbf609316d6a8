"""Stories of managers whose jobs are in doubt, and of those who then keep them.

The doubt is the handbook's own chance of a firing, were the season to end as it stands. It never
looks at the dice, so a story gives nothing away.
"""

from collections.abc import Iterator
from dataclasses import replace

from bot.news import past
from bot.news.context import NewsContext
from bot.news.stories import Section, Sentence, StoryOutline
from bot.news.team_history import (
    describe_gm,
    manager_name,
    recall_forecast,
    recall_hot_seat,
    recall_last_season,
    surprise,
    wins_over_forecast,
)
from bot.news.topics.registry import feature
from bot.news.topics.rumors import is_in_the_race
from bot.text.grammar import count_of, surname
from bot.text.scores import format_record, standing_facts
from bot.text.wording import phrase
from config.steps import MARKS, Step
from engine.events import RegularSeasonEnded
from engine.front_office.managers import firing_chance
from engine.model.standings import team_finishes

# The chance from which a manager gets a story of his own. Early on it takes more.
_HOT = {Step.QUARTER: 0.6, Step.HALF: 0.35, Step.THREE_QUARTER: 0.25}
_UNEASY = 0.08  # and from which he is listed at the season's end
_ABOVE_DOUBT = 0.56  # no reader would believe it of such a season, whatever the dice may do
_MOST_LISTED = 20


def _chances(ctx: NewsContext) -> dict[str, float]:
    """Return each manager's chance of being fired by his team's id, the highest first."""
    if ctx.league.replay:
        return {}
    chances = {
        key: firing_chance(
            ctx.league.teams[key], replace(finish, playoffs=key in ctx.playoff_teams), ctx.rules
        )
        for key, finish in sorted(team_finishes(ctx.league).items())
        if finish.record.games
    }
    return dict(sorted(chances.items(), key=lambda each: -each[1]))


def _seat(team: str, ctx: NewsContext, *, is_own_story: bool) -> past.HotSeat:
    wins, losses = ctx.record(team)
    return past.HotSeat(
        year=ctx.year,
        team=team,
        subject=ctx.league.teams[team].manager,
        wins=wins,
        losses=losses,
        step=str(ctx.step),
        is_own_story=is_own_story,
    )


@feature
def hot_seats(ctx: NewsContext) -> Iterator[StoryOutline]:
    """At each mark, outline the managers who have newly come into danger."""
    if not (ctx.step and ctx.has_finished(*MARKS)):
        return
    for key, chance in _chances(ctx).items():
        team = ctx.league.teams[key]
        is_new = not recall_hot_seat(key, ctx, "doubts.story")
        is_doing_well = is_in_the_race(key, ctx) or surprise(key, ctx) > 0
        if is_new and chance >= _HOT[ctx.step] and not is_doing_well:
            manager = manager_name(team.manager)
            is_new_to_the_job = ctx.earlier.last(
                past.Hiring, subject=team.manager, year=ctx.year - 1
            )
            facts = standing_facts(key, ctx.standings[team.division]) | {
                "manager": manager,
                "skipper": surname(manager) if team.manager else manager,
                "mark": phrase(f"mark.{ctx.step}"),
            }
            yield StoryOutline(
                "hot_seat",
                40 + 30 * chance,
                facts,
                angle="first_year_seat" if is_new_to_the_job else "",
                notes=[_measure(key, ctx), _gm_record(key, ctx), _gm_quote(key, manager, ctx)],
                kind=past.HotSeat.kind,
                team=key,
                remembers=[_seat(key, ctx, is_own_story=True)],
                most=2,
            )


def _measure(team: str, ctx: NewsContext) -> Sentence:
    """Return what the season is measured against: the preview if it falls short, or last year."""
    is_behind = wins_over_forecast(team, ctx) < 0
    return recall_forecast(team, ctx) if is_behind else recall_last_season(team, ctx)


def _gm_record(team: str, ctx: NewsContext) -> Sentence:
    """Return how the GM has treated his managers, or else how he has done."""
    # A person's manager is kept or fired by the dice, so it would be untrue to name him.
    if ctx.league.teams[team].human_gm or not (gm := ctx.gm_name(team)):
        return None
    firing = ctx.earlier.last(past.Firing, team=team)
    if firing and firing.gm == gm and firing.was_fired:
        key = "gm_record.gave" if firing.seasons else "gm_record.fired"
        seasons, record = count_of(firing.seasons, "season"), format_record(firing.record)
        return ctx.recall(firing, key, gm=gm, seasons=seasons, record=record)
    return ctx.say("gm_record.decides", gm=describe_gm(team, ctx))


def _gm_quote(team_id: str, manager: str, ctx: NewsContext) -> str:
    """Return what a fictional GM says, by his Risk Tolerance. A person is never quoted."""
    team = ctx.league.teams[team_id]
    if team.human_gm or not team.gm.name:
        return ""
    return ctx.say(
        f"gm_on_manager.{team.gm.risk}", gm=surname(ctx.gm_name(team_id)), manager=manager
    )


@feature
def uneasy_managers(ctx: NewsContext) -> Iterator[StoryOutline]:
    """When the season ends, outline one list of the managers who may not be back."""
    if not ctx.events(RegularSeasonEnded):
        return
    in_doubt = (key for key, chance in _chances(ctx).items() if chance >= _UNEASY)
    teams = [key for key in in_doubt if ctx.record(key).percentage < _ABOVE_DOUBT][:_MOST_LISTED]
    if not teams:
        return
    first = ctx.league.teams[teams[0]]
    facts = {"manager": manager_name(first.manager), "record": ctx.record_text(first.id)}
    others = [
        ctx.say(
            "dugout.uneasy",
            key,
            manager=manager_name(ctx.league.teams[key].manager),
            record=ctx.record_text(key),
        )
        for key in teams[1:]
    ]
    yield StoryOutline(
        "manager_watch",
        44,
        facts,
        notes=[recall_forecast(first.id, ctx), recall_hot_seat(first.id, ctx, "doubts.still")],
        sections=[Section(phrase("dugout.also_waiting"), others)],
        kind=past.HotSeat.kind,
        team=first.id,
        others=teams,
        remembers=[_seat(key, ctx, is_own_story=False) for key in teams],
    )


@feature
def saved_managers(ctx: NewsContext) -> Iterator[StoryOutline]:
    """In winter, outline the managers who were on the hot seat and have kept their jobs."""
    for key in sorted(ctx.standing_of) if ctx.has_finished(Step.WINTER) else ():
        if doubts := recall_hot_seat(key, ctx, "doubts.his"):
            record, in_playoffs = ctx.record(key), key in ctx.league.seeds
            is_champion = key == ctx.league.champion
            rally = "dugout.rallied_to_title" if is_champion else "dugout.rallied"
            facts = {
                "manager": manager_name(ctx.league.teams[key].manager),
                "record": format_record(record),
            }
            yield StoryOutline(
                "manager_saved",
                36 + 30 * in_playoffs + 20 * abs(record.percentage - 0.5),
                facts,
                angle="champion_saved"
                if is_champion
                else "won_his_job_back"
                if in_playoffs
                else "",
                notes=[doubts, ctx.say(rally, key) if in_playoffs else ""],
                kind="manager_saved",
                team=key,
            )
