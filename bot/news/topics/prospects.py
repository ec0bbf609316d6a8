"""Stories of prospects: their arrival, their rise or fall, their call-up, and how it turned out."""

from collections.abc import Iterator

from bot.news import past
from bot.news.chains import players_in
from bot.news.context import NewsContext
from bot.news.descriptions import STAR_WORTH, describe_billing, tier
from bot.news.stories import Sentence, StoryOutline
from bot.news.topics.feats import season_so_far
from bot.news.topics.moves import describe_replacement, slot_facts, with_chain
from bot.news.topics.registry import feature, outline_event
from bot.text.names import list_grades
from bot.text.wording import key_or_default, sentence
from config.steps import Step
from engine.events import (
    CallUp,
    NewProspect,
    PlayerSnapshot,
    ProspectDeveloped,
    ProspectDropped,
    Traded,
)
from engine.model.grades import Grade

_PRIZED_POTENTIAL = 65
_FAR_FROM_BILLING = 1.5  # grades


def _facts(player: PlayerSnapshot) -> dict[str, object]:
    return {"potential": player.potential, "billing": describe_billing(player.worth)}


@outline_event.register
def new_prospect(event: NewProspect, ctx: NewsContext) -> Iterator[StoryOutline]:
    ratings = [list_grades(event.player)]
    yield StoryOutline("new_prospect", 6, _facts(event.player), ratings=ratings, most=2)


@outline_event.register
def dropped(event: ProspectDropped, ctx: NewsContext) -> Iterator[StoryOutline]:
    yield StoryOutline(
        "prospect_dropped",
        8,
        _facts(event.player),
        notes=[_on_the_farm(event.player, event.player.worth, ctx)],
        ratings=[list_grades(event.player)],
        channel="transactions",
        most=2,
    )


@outline_event.register
def developed(event: ProspectDeveloped, ctx: NewsContext) -> Iterator[StoryOutline]:
    player = event.player
    potential = player.potential or event.before
    rose, was = potential > event.before, float(ctx.rules.rookies.ceiling[event.before])
    direction = "up" if rose else "down"
    is_big = tier(was) != tier(player.worth)
    outlook = direction if is_big else f"{direction}_a_little"
    billings = {"billing": describe_billing(player.worth), "was": describe_billing(was)}
    # A reliever does not go deep into games, whatever the table that he shares with starters says.
    story = "" if event.story == "longer-outings" and player.position != "SP" else event.story
    yield StoryOutline(
        key_or_default(f"prospect.{story}", f"prospect.{direction}"),
        2.2 * abs(potential - event.before) - 6,
        {"potential": potential, "before": event.before},
        notes=[
            sentence(f"outlook.{outlook}", **billings),
            sentence("farm.winter_ball") if ctx.step is Step.PIPELINE else "",
            _last_report(event, rose, was, ctx) if is_big else None,
        ],
        ratings=[
            sentence("ratings.change", what="potential", before=event.before, after=potential)
        ],
        logged=[sentence(f"potential.{direction}", before=event.before, after=potential)],
        remembers=[
            past.ProspectReport(year=ctx.year, subject=player.id, rose=rose, potential=potential)
        ],
        most=3,
        is_folded=_has_moved(player, ctx),  # which is the better story
        log_only=potential == event.before,
    )


def _has_moved(player: PlayerSnapshot, ctx: NewsContext) -> bool:
    """Return whether a prospect is called up or traded in this edition."""
    traded = {each.id for trade in ctx.events(Traded) for each in players_in(trade)}
    return player.id in traded or ctx.has_event(player, CallUp)


def _last_report(event: ProspectDeveloped, rose: bool, was: float, ctx: NewsContext) -> Sentence:
    """Return how the last story about him went, unless he has moved since with no story."""
    report = ctx.earlier.last(past.ProspectReport, subject=event.player.id)
    if not report or report.potential != event.before:
        is_news = _on_the_farm(event.player, event.player.worth, ctx)
        return is_news and _on_the_farm(event.player, was, ctx)
    words = ("down", "up")
    return ctx.recall(report, f"last_report.{words[report.rose]}_{words[rose]}")


def _on_the_farm(player: PlayerSnapshot, billing: float, ctx: NewsContext) -> Sentence:
    """Return how a prospect was first billed, if that was in another year and not as now."""
    joined = ctx.earlier.last(past.NewProspect, subject=player.id)
    if not joined or joined.year == ctx.year or tier(joined.billing) == tier(billing):
        return None
    return ctx.recall(joined, "farm.first_billing", billing=describe_billing(joined.billing))


@outline_event.register
def call_up(event: CallUp, ctx: NewsContext) -> Iterator[StoryOutline]:
    player, billing = event.player, float(ctx.rules.rookies.ceiling[event.potential])
    is_prized = event.potential >= _PRIZED_POTENTIAL
    notes = [
        sentence(f"debut.{_against(billing, player)}", billing=describe_billing(billing)),
        _on_the_farm(player, billing, ctx),
    ]
    outline = StoryOutline(
        "call_up.prized" if is_prized else "call_up",
        32 if is_prized else 20,
        {"potential": event.potential, **slot_facts(event)},
        angle="instant_star" if player.worth >= STAR_WORTH else "",
        notes=notes,
        ratings=[list_grades(player), sentence("ratings.potential", potential=event.potential)],
        logged=describe_replacement(event.replaces),
        channel="transactions",
        most=4,
    )
    yield with_chain(outline, event, ctx)


def _against(billing: float, player: PlayerSnapshot) -> str:
    """Return how a player compares with his billing: "above", "below" or "as_billed"."""
    if player.worth - billing >= 1 and tier(player.worth) != tier(billing):
        return "above"
    # A hitter with one great tool is no disappointment, whatever his others.
    best = max(grade for tool, grade in player.grades if tool != "clutch")
    return "below" if best < min(billing, Grade.A) else "as_billed"


@feature
def second_years(ctx: NewsContext) -> Iterator[StoryOutline]:
    """At the three-quarter mark, measure last year's notable rookies against their billing."""
    if not ctx.has_finished(Step.THREE_QUARTER):
        return
    for debut in ctx.earlier.all(past.CallUp, year=ctx.year - 1):
        team, player = ctx.find_player(debut.subject)
        if not (team and player) or ctx.is_hurt(player):
            continue
        gap, verdict = abs(player.worth - debut.billing), _against(debut.billing, player)
        is_short = debut.billing - player.worth >= 1
        if is_short and (verdict != "below" or tier(player.worth) == "very_good"):
            continue  # he is neither all that was promised nor a letdown
        if debut.billing >= Grade.B_PLUS or (gap >= _FAR_FROM_BILLING and player.worth > Grade.B):
            billing = describe_billing(debut.billing)
            yield StoryOutline(
                f"second_year.{verdict}",
                8 * (max(debut.billing, player.worth) - player.worth) + 20 + 3 * gap,
                notes=[
                    ctx.recall(debut, "farm.called_up", debut.team, player=player, billing=billing),
                    ctx.say("farm.today", team.id, player=player),
                    season_so_far(player, ctx),
                ],
                ratings=[list_grades(player)],
                kind="second_year",
                team=team.id,
                others=[debut.team],
                player=player,
                most=2,
            )
