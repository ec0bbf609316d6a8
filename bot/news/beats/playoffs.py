"""The playoffs, and the turn of the year."""

from collections.abc import Iterator, Sequence

from bot.news.desk import Desk, cover
from bot.news.stories import Angle
from bot.text.grammar import count, listed, ordinal
from bot.text.names import name
from bot.text.scores import score, won_lost
from bot.text.wording import phrase, sentence
from engine.events import Champion, FieldSet, NewYear, SeasonClosed, SeriesWon
from engine.model.league import Game

_SEEDS_NAMED = 16
_LONG_WAIT = 5  # years


@cover.register
def field_set(event: FieldSet, desk: Desk) -> Iterator[Angle]:
    seeds = [str(desk.teams[key]) for key in event.seeds]
    if len(seeds) > _SEEDS_NAMED:
        seeds[_SEEDS_NAMED:] = [f"{len(seeds) - _SEEDS_NAMED} more"]
    facts = {"seeds": listed(seeds), "field": count(len(event.seeds), "club")}
    # It outranks any series, whose result would otherwise be read before the field.
    yield Angle("playoff_field", 90, facts, team=event.seeds[0])


@cover.register
def series(event: SeriesWon, desk: Desk) -> Iterator[Angle]:
    assert event.team
    seeds, games = desk.league.seeds, _games_of(event, desk)
    upset = seeds.index(event.team) - seeds.index(event.loser)
    if _trailed_by(event.team, games) >= 2:
        key, worth = "series.comeback", 76
    elif event.losses == 0 and event.wins > 1:
        key, worth = "series.sweep", 66
    elif event.wins - event.losses == 1 and event.losses:
        key, worth = "series.distance", 68
    else:
        key, worth = ("series.upset", 66) if upset > 1 else ("series", 62)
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
    final = event.round == event.rounds  # the champion's story tells of it
    notes = _tell_scores(event.team, games)
    yield Angle(
        key, worth + min(max(upset, 0), 8), facts, (), notes, rival=event.loser, routine=final
    )


def _games_of(won: SeriesWon, desk: Desk) -> list[Game]:
    pair = {won.team, won.loser}
    return [game for game in desk.league.playoffs if {game.away, game.home} == pair and game.score]


def _result(won: SeriesWon, games: Sequence[Game]) -> str:
    """In games, or in runs if there was only one."""
    return score(games[0]) if len(games) == 1 else f"{won.wins}-{won.losses}"


def _trailed_by(team: str, games: Sequence[Game]) -> int:
    behind = worst = 0
    for game in games:
        behind += -1 if game.winner == team else 1
        worst = max(worst, behind)
    return worst


def _tell_scores(team: str, games: Sequence[Game]) -> list[str]:
    runs = [game.score[:: 1 if game.away == team else -1] for game in games if game.score]
    scores = ", ".join(f"{ours}-{theirs}" for ours, theirs in runs)
    return [sentence("title.scores", scores=scores)] if len(runs) > 1 else []


@cover.register
def champion(event: Champion, desk: Desk) -> Iterator[Angle]:
    assert event.team
    team, notes = desk.league.teams[event.team], []
    if final := next((each for each in desk.events(SeriesWon) if each.round == each.rounds), None):
        games = _games_of(final, desk)
        result = _result(final, games)
        notes.append(sentence("title.final", rival_club=desk.clubs[final.loser], result=result))
        notes += _tell_scores(team.id, games)
    if team.last_season and team.last_season.last_place:
        notes.append(sentence("title.from_last"))
    if team.manager:
        notes.append(sentence("title.manager", manager=name(team.manager)))
    key, facts = _title_history(event.last_title, team.first_year, desk.year)
    yield Angle(key, 100, facts, notes=notes, rival=event.runner_up)


def _title_history(last: int | None, first_year: int, year: int) -> tuple[str, dict[str, object]]:
    """A league may be older than its records, so no title is ever called a team's first."""
    if last is not None and last < year:
        key = "repeat" if year - last == 1 else "drought" if year - last >= _LONG_WAIT else "again"
        return f"champion.{key}", {"last_title": last, "wait": count(year - last, "year")}
    if first_year and year - first_year + 1 >= _LONG_WAIT:
        wait = count(year - first_year + 1, "season")
        return "champion.first", {"first_year": first_year, "wait": wait}
    return "champion", {}


@cover.register
def season_closed(event: SeasonClosed, desk: Desk) -> Iterator[Angle]:
    best = max(sorted(event.finishes), key=lambda key: event.finishes[key].record.percentage)
    facts = {"record": won_lost(event.finishes[best].record)}
    yield Angle("season_closed", 30, facts, team=best)


@cover.register
def new_year(event: NewYear, desk: Desk) -> Iterator[Angle]:
    yield Angle("new_year", 34, {"year": event.year})
