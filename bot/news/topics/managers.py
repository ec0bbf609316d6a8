"""Stories of managers fired and hired, and of general managers who fire too many."""

from collections.abc import Iterator

from bot.news import past
from bot.news.context import NewsContext
from bot.news.recording import LEFT_BY_CHOICE
from bot.news.stories import Recall, Recollection, Sentence, StoryOutline
from bot.news.team_history import describe_gm, describe_hot_seat, manager_name, recall_forecast
from bot.news.topics.registry import outline_event
from bot.text.grammar import count_of, join_with_and, ordinal
from bot.text.names import display_name
from bot.text.wording import key_or_default, phrase, phrases, sentence
from engine.events import GmFlagged, GmReplaced, ManagerFired, ManagerHired
from engine.model.teams import GM


@outline_event.register
def fired(event: ManagerFired, ctx: NewsContext) -> Iterator[StoryOutline]:
    assert event.team
    team = event.team
    facts = {
        "manager": manager_name(event.manager),
        "record": ctx.record_text(team),
        "evaluation": event.evaluation,
    }
    seats = ctx.earlier.all(past.HotSeat, team=team, subject=event.manager, year=ctx.year)
    notes = [
        ctx.say(f"cause.{event.story}") if event.story in phrases()["cause"] else "",
        _despite(event, ctx) or recall_forecast(team, ctx),
        *(describe_hot_seat(each, f"doubts.{_listed(each)}", ctx) for each in seats[:1]),
        _tenure(event, ctx),
        _earlier_changes(event, ctx) or _who_decided(event, ctx),
        *(_successor(each) for each in ctx.events(ManagerHired) if each.team == team),
    ]
    yield StoryOutline(
        key_or_default(f"fired.{event.story}", "fired"),
        78
        + 4 * len(event.earlier_firings)
        + 15 * (team in ctx.league.seeds)
        + 15 * (team == ctx.league.champion),
        facts,
        angle=_angle(event, ctx),
        notes=notes,
        ratings=[sentence("ratings.season", evaluation=event.evaluation)],
        kind=past.Firing.kind,
    )


def _listed(seat: past.HotSeat) -> str:
    return "his" if seat.is_own_story else "listed"


def _angle(event: ManagerFired, ctx: NewsContext) -> str:
    is_fired = event.story not in LEFT_BY_CHOICE
    if event.team == ctx.league.champion:
        return "champion_fired" if is_fired else "champion_leaves"
    if is_fired and event.team in ctx.league.seeds:
        return "fired_from_playoffs"
    return "one_and_done" if is_fired and event.since == ctx.year else ""


def _despite(event: ManagerFired, ctx: NewsContext) -> str:
    """Return what a manager had just achieved, if it was the playoffs or the title."""
    if event.team not in ctx.league.seeds:
        return ""
    how = "left" if event.story in LEFT_BY_CHOICE else "fired"
    return ctx.say(
        f"dugout.{how}_{'champion' if event.team == ctx.league.champion else 'playoffs'}"
    )


def _tenure(event: ManagerFired, ctx: NewsContext) -> Sentence:
    if not event.since or event.since > ctx.year:
        return None
    seasons = count_of(ctx.year - event.since + 1, "season")
    hired = Recall(event.since - 1, past.Hiring.kind)
    was_reported = hired.year in event.earlier_firings
    return (
        ctx.recall(hired, "dugout.tenure", seasons=seasons)
        if was_reported
        else ctx.say("dugout.tenure", seasons=seasons)
    )


def _earlier_changes(event: ManagerFired, ctx: NewsContext) -> Sentence:
    if not (earlier := event.earlier_firings):
        return None
    nth, span = ordinal(len(earlier) + 1), count_of(ctx.year - min(earlier) + 1, "year")
    source = Recall(max(earlier), past.Firing.kind)
    return ctx.recall(source, "dugout.again", event.team, nth=nth, years=span)


def _who_decided(event: ManagerFired, ctx: NewsContext) -> str:
    """Return which GM fired a manager. On a person's team it was the dice, and nobody is named."""
    team = ctx.league.teams[event.team or ""]
    is_new_gm = any(each.team == team.id for each in ctx.events(GmReplaced))
    if event.story in LEFT_BY_CHOICE or team.human_gm or not team.gm.name or is_new_gm:
        return ""
    return ctx.say("gm_record.decided", gm=describe_gm(team.id, ctx))


def _successor(hired: ManagerHired) -> str:
    story = hired.story if hired.story in phrases()["successor"] else "other"
    return sentence(f"successor.{story}", manager=display_name(hired.manager))


@outline_event.register
def hired(event: ManagerHired, ctx: NewsContext) -> Iterator[StoryOutline]:
    yield StoryOutline(
        key_or_default(f"hired.{event.story}", "hired"),
        38,
        {"manager": display_name(event.manager)},
        is_folded=any(each.team == event.team for each in ctx.events(ManagerFired)),
    )


@outline_event.register
def flagged(event: GmFlagged, ctx: NewsContext) -> Iterator[StoryOutline]:
    facts = {"gm": _gm_name(event.gm), **_firing_facts(event.firings)}
    yield StoryOutline("gm_flagged", 30, facts, channel="commissioner")


@outline_event.register
def replaced(event: GmReplaced, ctx: NewsContext) -> Iterator[StoryOutline]:
    facts = {
        "gm": _gm_name(event.gm.name),
        "traits": _traits(event.gm),
        "former": _gm_name(event.before.name),
        "former_traits": _traits(event.before),
    } | _firing_facts(event.firings)
    risk, focus = (phrase(f"gm_style.{trait}") for trait in (event.gm.risk, event.gm.dev))
    first_firing = Recall(min(event.firings), past.Firing.kind)
    notes: list[Sentence] = [
        Recollection(sentence("dugout.gm_went", **facts, **ctx.facts(event.team)), first_firing),
        sentence("dugout.new_gm", **facts, risk=risk, focus=focus),
    ]
    yield StoryOutline("gm_replaced", 66, facts, notes=notes, ratings=[_traits(event.gm)])


def _gm_name(name: str) -> str:
    return display_name(name) or phrase("dugout.nameless_gm")


def _traits(gm: GM) -> str:
    return join_with_and((gm.risk, gm.dev, gm.build))


def _firing_facts(firings: tuple[int, ...]) -> dict[str, str]:
    return {
        "managers": count_of(len(firings), "manager"),
        "years": join_with_and(firings),
    }
