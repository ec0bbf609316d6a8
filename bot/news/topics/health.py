"""Stories of injuries and returns. All but the gravest are left to the weekly column."""

from collections.abc import Iterator
from dataclasses import replace

from bot.news.changes import describe_absence, describe_changes, describe_harm, list_changes
from bot.news.context import NewsContext
from bot.news.descriptions import STAR_WORTH
from bot.news.stories import Section, StoryOutline
from bot.news.topics.registry import outline_event
from bot.text.grammar import count_of, join_with_and
from bot.text.names import describe_grades, list_grades
from bot.text.wording import phrase, sentence
from config.steps import Step
from engine.events import (
    Injured,
    InjuryReport,
    PlayerSnapshot,
    RegularSeasonEnded,
    ReturnedFromInjury,
    Storyline,
)
from engine.model.bracket import playoff_bracket
from engine.model.players import GAMES_PER_START, Severity

_SCORES = {
    Severity.MINOR: 12,
    Severity.MODERATE: 18,
    Severity.MAJOR: 26,
    Severity.SEASON_ENDING: 40,
}
# The least that a player is worth for his injury to be told outside the column.
_OWN_STORY = {Severity.MAJOR: STAR_WORTH, Severity.SEASON_ENDING: 4.5}
_MOST_HURT, _MOST_BACK = 6, 4  # in the column


@outline_event.register
def injury(event: Injured, ctx: NewsContext) -> Iterator[StoryOutline]:
    key = "injury" if event.hurt.severity is Severity.MAJOR else "injury.short"
    outline = injury_outline(event, event.hurt, key, ctx)
    yield replace(outline, is_folded=_is_for_the_column(event, ctx))


def _is_for_the_column(event: Injured, ctx: NewsContext) -> bool:
    least_worth = _OWN_STORY.get(event.hurt.severity)
    is_grave = event.hurt.career_ending or (least_worth and event.player.worth >= least_worth)
    return ctx.step is Step.GAMES and not is_grave


def injury_outline(
    event: Injured | Storyline, hurt: InjuryReport, key: str, ctx: NewsContext
) -> StoryOutline:
    """Return an injury's outline, which describes the player as he was before any lasting harm."""
    as_he_was = _before_harm(event.player, hurt)
    facts = {
        "profile": describe_grades(as_he_was),
        "description": ctx.facts(player=as_he_was)["description"],
    }
    if hurt.career_ending:
        return StoryOutline("injury.career", 65, facts, ratings=[list_grades(as_he_was)])
    severity = hurt.severity.lower().replace(" ", "-")
    helps_team = any(
        each.after > each.before for each in event.shifts if each.quality != "team_rating"
    )
    harm = describe_harm(hurt)
    return StoryOutline(
        "injury.season" if hurt.unit == "season" else key,
        _SCORES[hurt.severity] + (8 if hurt.harm else 0),
        facts
        | {
            "absence": _absence(event, hurt, ctx),
            "rolled": describe_absence(hurt),
            "severity": severity,
        },
        notes=[*harm, sentence("hurt.stand_in") if helps_team else ""],
        ratings=list_changes(hurt.harm) or [list_grades(as_he_was)],
        logged=[*harm, *describe_changes(hurt.harm)],
    )


def _absence(event: Injured | Storyline, hurt: InjuryReport, ctx: NewsContext) -> str:
    """Return how long a player is out, which is not counted past the end of the schedule."""
    if hurt.unit == "season" or ctx.step is not Step.GAMES or ctx.events(RegularSeasonEnded):
        return describe_absence(hurt)
    days = [
        game.day
        for game in ctx.league.schedule
        if game.day > event.day and event.team in (game.away, game.home)
    ]
    if hurt.unit == "days":
        is_past_the_end = hurt.length > max(days, default=0) - event.day
    else:
        is_past_the_end = hurt.length * GAMES_PER_START > len(days)
    return phrase("hurt.schedule") if is_past_the_end else describe_absence(hurt)


def _before_harm(player: PlayerSnapshot, hurt: InjuryReport) -> PlayerSnapshot:
    lost = {each.rating: each.before - each.after for each in hurt.harm if not each.ceiling}
    grades = tuple((tool, grade.moved_by(lost.get(tool, 0))) for tool, grade in player.grades)
    return player._replace(grades=grades, worth=player.worth + lost.get("grade", 0))


@outline_event.register
def returned(event: ReturnedFromInjury, ctx: NewsContext) -> Iterator[StoryOutline]:
    is_folded = ctx.step is Step.GAMES
    yield StoryOutline("return", 10, log_only=not _is_news(event, ctx), is_folded=is_folded)


def _is_news(event: ReturnedFromInjury, ctx: NewsContext) -> bool:
    # If he was also hurt in this edition, the two side by side would only confuse.
    also_hurt = ctx.has_event(event.player, Injured)
    league = ctx.league
    eliminated = {
        series.opponent(series.winner)
        for playoff_round in playoff_bracket(league)
        for series in playoff_round
        if series.winner
    }
    season_over = bool(league.seeds) and (
        event.team in eliminated or event.team not in league.seeds
    )
    return not (also_hurt or season_over or league.champion)


def teams_in_injury_report(ctx: NewsContext) -> list[str]:
    return [each.team for each in _column_injuries(ctx)[:_MOST_HURT] if each.team]


def _column_injuries(ctx: NewsContext) -> list[Injured]:
    """Return the injuries that have no story of their own, the gravest first."""
    hurt = (each for each in ctx.events(Injured) if _is_for_the_column(each, ctx))
    if ctx.events(RegularSeasonEnded):  # when they matter only to those who play on
        hurt = (each for each in hurt if each.team in ctx.playoff_teams)
    return sorted(hurt, key=lambda each: -_SCORES[each.hurt.severity] - 4 * each.player.worth)


def injury_report(ctx: NewsContext) -> Section:
    """Return the column's list of who is out and who is back."""
    hurt = _column_injuries(ctx)
    lines = [
        ctx.say(
            "injuries.out_next_year" if each.hurt.next_season else "injuries.out",
            each.team,
            player=each.player,
            absence=_absence(each, each.hurt, ctx),
        )
        for each in hurt[:_MOST_HURT]
    ]
    if more := len(hurt[_MOST_HURT:]):
        lines.append(sentence("injuries.more", players=count_of(more, "other player")))
    back = [each for each in ctx.events(ReturnedFromInjury) if _is_news(each, ctx)]
    best = sorted(back, key=lambda each: -each.player.worth)[:_MOST_BACK]
    if names := [
        phrase("injuries.name", **ctx.facts(each.team, player=each.player)) for each in best
    ]:
        lines.append(sentence("injuries.back", players=join_with_and(names)))
    return Section(phrase("injuries.heading"), lines)
