"""Stories of winter development, and of the ends of careers."""

from collections.abc import Iterator

from bot.news import past
from bot.news.changes import describe_changes, list_changes
from bot.news.context import NewsContext
from bot.news.descriptions import describe_turn
from bot.news.stories import Recall, Sentence, StoryOutline
from bot.news.topics.registry import outline_event
from bot.pictures.figures import Picture
from bot.pictures.moments import farewell_card
from bot.text.grammar import count_of, join_with_and
from bot.text.names import display_name, list_grades
from bot.text.templates import capitalize_first
from bot.text.wording import phrase, sentence
from engine.events import (
    Breakthrough,
    Developed,
    HofPathChanged,
    PlayerEvent,
    RatingChange,
    Release,
    Retired,
    WentUnsigned,
)
from engine.model.grades import Grade
from engine.model.totals import CareerTotals

_VETERAN_AGE = 32
_A_CAREER = 5  # seasons, over which the lack of a title is worth a word
_TOO_YOUNG_FOR_CHANCE = 26  # until this age only a weak player can retire (10.1.2.1, 10.2.2.1)
_WEIGHTS = {"hr_control": 0.5, "stamina": 0.5, "clutch": 0.5}  # against a grade's 1


def _is_out_of_the_game(event: PlayerEvent, ctx: NewsContext) -> bool:
    """Return whether a player has no team or leaves it today, so his development is no news."""
    return event.team is None or ctx.has_event(event.player, Retired, Release)


def _size(change: RatingChange) -> float:
    return 0 if change.ceiling else (change.after - change.before) * _WEIGHTS.get(change.rating, 1)


@outline_event.register
def developed(event: Developed, ctx: NewsContext) -> Iterator[StoryOutline]:
    net = sum(map(_size, event.changes))
    decline = "ageing" if event.player.age >= _VETERAN_AGE else "down"
    biggest = max(event.changes, key=lambda each: net * _size(each))
    yield StoryOutline(
        f"development.{'up' if net > 0 else decline}",
        12 * abs(net) - 20,
        {"change": describe_turn(biggest.rating, net > 0)},
        ratings=list_changes(event.changes),
        logged=describe_changes(event.changes),
        most=3,
        log_only=_is_out_of_the_game(event, ctx) or net == 0,
    )


@outline_event.register
def breakthrough(event: Breakthrough, ctx: NewsContext) -> Iterator[StoryOutline]:
    raised = next(change for change in event.changes if change.ceiling)
    # A higher ceiling is no news while he is still under the old one.
    has_passed_it = any(
        tool == raised.rating and grade > raised.before for tool, grade in event.player.grades
    )
    yield StoryOutline(
        "breakthrough",
        24,
        {"tool": phrase(f"tool.{raised.rating}")},
        ratings=list_changes(event.changes),
        logged=describe_changes(event.changes),
        most=3,
        log_only=_is_out_of_the_game(event, ctx) or not has_passed_it,
    )


@outline_event.register
def retired(event: Retired, ctx: NewsContext) -> Iterator[StoryOutline]:
    player, career = event.player, event.career
    is_great = event.hof_path or career.awards > 1
    if event.team is None:
        key, score = "retirement.free_agent", 38 if is_great else 8
    else:
        key, score = ("retirement.great", 55) if is_great else ("retirement", 22)
    is_on_ballot = any(each.id == player.id for each in ctx.league.ballot)
    has_last_team = event.team is None and player.former_team in ctx.full_names
    yield StoryOutline(
        key,
        score + 20 * is_on_ballot + 8 * career.awards + 3 * career.titles,
        notes=[
            _reason(event, ctx),
            ctx.say("move.last_with", player.former_team) if has_last_team else "",
            *_career(event, ctx),
        ],
        sequel=[sentence("honor.hall_awaits") if is_on_ballot else ""],
        ratings=[list_grades(player)],
        picture=_farewell(event, ctx) if is_great or is_on_ballot else None,
        most=6,
        log_only=event.through_injury,  # the injury's own story tells of a career that it ended
    )


def _reason(event: Retired, ctx: NewsContext) -> str:
    """Return why a player who is not old is retiring."""
    player = event.player
    if player.age >= _VETERAN_AGE or event.team is None:
        return ""
    is_struggling = player.age <= _TOO_YOUNG_FOR_CHANCE or player.worth < Grade.C
    return ctx.say(f"retiring.{'struggling' if is_struggling else 'own_terms'}", player=player)


def _career(event: Retired, ctx: NewsContext) -> Iterator[Sentence]:
    """Yield what a career amounted to, as far as the league has it on record."""
    seasons, totals = count_of(event.career.seasons, "season"), _totals(event.career)
    if totals or event.career.seasons >= _A_CAREER:
        key = "retiring.totals" if totals else "retiring.no_totals"
        yield sentence(key, seasons=seasons, totals=join_with_and(totals))
    for name, years in _awards(event, ctx).items():
        source = Recall(years[-1], past.Award.kind)
        yield ctx.recall(source, "backstory.award", award=name, years=join_with_and(years))


def _awards(event: Retired, ctx: NewsContext) -> dict[str, list[int]]:
    """Return the years in which he won each award."""
    years: dict[str, list[int]] = {}
    for won in ctx.earlier.all(past.Award, subject=event.player.id):
        years.setdefault(won.award, []).append(won.year)
    return years


def _farewell(event: Retired, ctx: NewsContext) -> Picture:
    player, career = event.player, event.career
    lines = [
        *(f"{name}, {join_with_and(years)}" for name, years in _awards(event, ctx).items()),
        *map(capitalize_first, _totals(career)),
        sentence("retiring.seasons", seasons=count_of(career.seasons, "season")),
    ]
    team = ctx.league.teams.get(event.team or "")
    club, color = (display_name(team.name), team.color) if team else ("", "")
    return farewell_card(display_name(player.name), player.position, player.age, club, color, lines)


def _totals(career: CareerTotals) -> list[str]:
    """Return a career's titles and statistics, such as "two titles" and "212 home runs"."""
    totals = {
        "title": career.titles,
        "hit": career.hits,
        "home run": career.homers,
        "win": career.wins,
        "save": career.saves,
        "strikeout": career.strikeouts,
    }
    return [count_of(total, noun) for noun, total in totals.items() if total]


@outline_event.register
def unsigned(event: WentUnsigned, ctx: NewsContext) -> Iterator[StoryOutline]:
    yield StoryOutline("unsigned", 4, channel="transactions", most=1)


@outline_event.register
def hof_path(event: HofPathChanged, ctx: NewsContext) -> Iterator[StoryOutline]:
    key, score = ("on", 30) if event.on_path else ("off", 18)
    yield StoryOutline(
        f"hof_path.{key}",
        score,
        ratings=[phrase(f"ratings.hof_path_{key}")],
        log_only=_is_out_of_the_game(event, ctx),
    )
