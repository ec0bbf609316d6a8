"""Stories of the playoffs and the turn of the year."""

from collections.abc import Iterator, Sequence

from bot.news.context import NewsContext
from bot.news.stories import StoryOutline
from bot.news.topics.registry import outline_event
from bot.text.grammar import count_of, join_with_and, ordinal
from bot.text.names import display_name
from bot.text.scores import format_record, format_score
from bot.text.wording import phrase, sentence
from engine.events import Champion, NewYear, PlayoffsSeeded, SeasonClosed, SeriesWon
from engine.model.league import Game

_SEEDS_NAMED = 16
_LONG_WAIT = 5  # years


@outline_event.register
def field_set(event: PlayoffsSeeded, ctx: NewsContext) -> Iterator[StoryOutline]:
    seeds = [str(ctx.short_names[key]) for key in event.seeds]
    if len(seeds) > _SEEDS_NAMED:
        seeds[_SEEDS_NAMED:] = [f"{len(seeds) - _SEEDS_NAMED} more"]
    facts = {"seeds": join_with_and(seeds), "field": count_of(len(event.seeds), "club")}
    # It outranks any series, whose result would otherwise be read before the field.
    yield StoryOutline("playoff_field", 90, facts, team=event.seeds[0])


@outline_event.register
def series(event: SeriesWon, ctx: NewsContext) -> Iterator[StoryOutline]:
    assert event.team
    seeds, games = ctx.league.seeds, _games_of(event, ctx)
    upset = seeds.index(event.team) - seeds.index(event.loser)
    if _trailed_by(event.team, games) >= 2:
        key, points = "series.comeback", 76
    elif event.losses == 0 and event.wins > 1:
        key, points = "series.sweep", 66
    elif event.wins - event.losses == 1 and event.losses:
        key, points = "series.distance", 68
    else:
        key, points = ("series.upset", 66) if upset > 1 else ("series", 62)
    stages = {0: "round.final", 1: "round.semifinal", 2: "round.quarterfinal"}
    facts = {
        "result": _result(event, games),
        "games": event.wins + event.losses,
        "round": phrase(
            stages.get(event.rounds - event.round, "round.early"), nth=ordinal(event.round)
        ),
        "seed": seeds.index(event.team) + 1,
        "rival_seed": seeds.index(event.loser) + 1,
    }
    final = event.round == event.rounds  # the champion's story reports it
    notes = _describe_scores(event.team, games)
    yield StoryOutline(
        key, points + min(max(upset, 0), 8), facts, notes=notes, rival=event.loser, log_only=final
    )


def _games_of(won: SeriesWon, ctx: NewsContext) -> list[Game]:
    pair = {won.team, won.loser}
    return [game for game in ctx.league.playoffs if {game.away, game.home} == pair and game.score]


def _result(won: SeriesWon, games: Sequence[Game]) -> str:
    """Return a series' result in games, or in runs if there was only one game."""
    return format_score(games[0]) if len(games) == 1 else f"{won.wins}-{won.losses}"


def _trailed_by(team: str, games: Sequence[Game]) -> int:
    """Return the most games by which a team was ever behind in a series."""
    behind = worst = 0
    for game in games:
        behind += -1 if game.winner == team else 1
        worst = max(worst, behind)
    return worst


def _describe_scores(team: str, games: Sequence[Game]) -> list[str]:
    """Return a sentence with a series' scores, the team's runs first, unless it was one game."""
    runs = [game.score if game.away == team else game.score[::-1] for game in games if game.score]
    scores = ", ".join(f"{ours}-{theirs}" for ours, theirs in runs)
    return [sentence("title.scores", scores=scores)] if len(runs) > 1 else []


@outline_event.register
def champion(event: Champion, ctx: NewsContext) -> Iterator[StoryOutline]:
    assert event.team
    team, notes = ctx.league.teams[event.team], []
    if final := next((each for each in ctx.events(SeriesWon) if each.round == each.rounds), None):
        games = _games_of(final, ctx)
        result = _result(final, games)
        notes.append(sentence("title.final", rival_club=ctx.full_names[final.loser], result=result))
        notes += _describe_scores(team.id, games)
    if team.last_season and team.last_season.last_place:
        notes.append(sentence("title.from_last"))
    if team.manager:
        notes.append(sentence("title.manager", manager=display_name(team.manager)))
    key, facts = _title_history(event.last_title, team.first_year, ctx.year)
    yield StoryOutline(key, 100, facts, notes=notes, rival=event.runner_up)


def _title_history(last: int | None, first_year: int, year: int) -> tuple[str, dict[str, object]]:
    """Return the wording key and facts that say how long a champion has waited.

    A league may be older than its records, so no title is ever called a team's first.
    """
    if last is not None and last < year:
        after_a_gap = "drought" if year - last >= _LONG_WAIT else "again"
        key = "repeat" if year - last == 1 else after_a_gap
        return f"champion.{key}", {"last_title": last, "wait": count_of(year - last, "year")}
    if first_year and year - first_year + 1 >= _LONG_WAIT:
        wait = count_of(year - first_year + 1, "season")
        return "champion.first", {"first_year": first_year, "wait": wait}
    return "champion", {}


@outline_event.register
def season_closed(event: SeasonClosed, ctx: NewsContext) -> Iterator[StoryOutline]:
    best = max(sorted(event.finishes), key=lambda key: event.finishes[key].record.percentage)
    facts = {"record": format_record(event.finishes[best].record)}
    yield StoryOutline("season_closed", 30, facts, team=best)


@outline_event.register
def new_year(event: NewYear, ctx: NewsContext) -> Iterator[StoryOutline]:
    yield StoryOutline("new_year", 34, {"year": event.year})
