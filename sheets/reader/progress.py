"""Where a league stands that has not been adopted yet."""

from collections import Counter
from math import ceil

from config.settings import MAX_GAMES, Settings
from config.steps import Step
from engine.model.league import League
from engine.model.players import EVALUATIONS
from engine.model.positions import DH
from engine.model.standings import records
from engine.model.teams import Finish, Record
from sheets.fields import players, teams
from sheets.fields.field import Field
from sheets.fields.words import is_blank, key
from sheets.layout.diagnostics import Diagnostics, Place
from sheets.reader.sources import Club, Seat, Sources

# What comes next, by how many of the three marks are done.
_AFTER_MARKS = (Step.QUARTER, Step.HALF, Step.THREE_QUARTER, Step.PLAYOFFS)
_THIS_SEASON, _LAST_SEASON = "this season", "last season"
_FEWEST_GAMES = 4

QUESTIONS = ("year", "records", "next-step")


def first_settings(seats: list[Seat], sources: Sources) -> Settings:
    """An adopted league's trades and winters wait for its commissioner."""
    salaries = [seat.line.value(players.SALARY) for seat in seats if seat.club]
    return Settings(
        designated_hitter=any(seat.slot == DH for seat in seats or sources.seats),
        salaries=any(not is_blank(salary) and salary != 0 for salary in salaries),
        approve_trades=True,
        approve_winter=True,
    )


def complete_settings(league: League, typed_length: int | None) -> None:
    length = league.season_games if league.schedule else typed_length or league.settings.games
    budgets = {team.budget for team in league.teams.values()} - {None}
    league.settings = league.settings.changed(
        games=min(max(length, _FEWEST_GAMES), MAX_GAMES),
        caps=("none", "flat", "tiered")[min(len(budgets), 2)],
    )


def days_over(league: League) -> int:
    """Up to the last day with a score, but never past a game that is still to be played."""
    scored = max((game.day for game in league.schedule if game.score), default=0)
    return min([scored, *(game.day - 1 for game in league.schedule if not game.score)])


def _typed_record(club: Club) -> tuple[Record, Place] | None:
    def first(field: Field) -> Place | None:
        return next((p for p in club.places.get(field, ()) if field.kind.fits(p.cell.value)), None)

    if (wins := first(teams.WINS)) and (losses := first(teams.LOSSES)):
        return Record(*(teams.WINS.kind.read(place.cell.value) for place in (wins, losses))), wins
    both = first(teams.RECORD)
    return both and (teams.RECORD.kind.read(both.cell.value), both)


def carry_records(league: League, sources: Sources, inquiry: Diagnostics) -> None:
    """Won-lost records with no scores behind them are games already played."""
    typed = {team.id: found for team in sources.clubs if (found := _typed_record(team))}
    most = max((record.games for record, _ in typed.values()), default=0)
    scored = max(record.games for record in records(league).values())
    if most <= scored:
        return
    place = next(iter(typed.values()))[1]
    late = league.schedule or 2 * most >= league.settings.games
    answer: str | None = _THIS_SEASON
    if scored or (late and not _marks_rolled(league, sources)):
        message = (
            "The rest of the sheet is not as far on as these records. Which season's are they?"
        )
        answer = inquiry.choose("records", place, message, (_THIS_SEASON, _LAST_SEASON))
    if answer == _LAST_SEASON:
        for team, (record, _) in typed.items():
            league.teams[team].last_season = Finish(record=record)
    elif answer:
        _carry({team: record for team, (record, _) in typed.items()}, league, place, inquiry)


def _carry(typed: dict[str, Record], league: League, place: Place, inquiry: Diagnostics) -> None:
    scored = records(league)
    for team, (wins, losses) in typed.items():
        known = scored[team]
        league.teams[team].carried = Record(
            max(wins - known.wins, 0), max(losses - known.losses, 0)
        )
    wins, losses = map(sum, zip(*typed.values(), strict=True))
    if wins != losses:
        inquiry.warn(place, f"The records add up to {wins} wins but {losses} losses.")
    if league.schedule:
        inquiry.warn(
            place,
            "These records count games that have no score in the schedule. Every game there "
            "without a score will still be played, so type the scores of any that are over.",
        )


def spare_old_records(sources: Sources, inquiry: Diagnostics) -> None:
    """Last season's records are not ours to bring up to date."""
    old = key(inquiry.answers.get("records", "")) == key(_LAST_SEASON)
    if old:
        inquiry.used["records"] = _LAST_SEASON
    if old or inquiry.is_open("records"):
        sources.standings.clear()
        for team in sources.clubs:
            for field in (*teams.RECORDS, *teams.STANDING):
                team.places.pop(field, None)


def next_phase(league: League, sources: Sources, inquiry: Diagnostics) -> Step:
    played = [record.games for record in records(league).values()]
    rolled = _marks_rolled(league, sources)
    if not any(played) and not rolled:
        return Step.SPRING if _evaluations(league)["spring"] else Step.PIPELINE
    marks = [ceil(league.season_games * quarters / 4) for quarters in (1, 2, 3)]
    passed = sum(min(played) >= mark for mark in marks)
    reached = sum(max(played) >= mark for mark in marks)
    if rolled is None:
        return _AFTER_MARKS[passed]
    if passed - 1 <= rolled <= reached:
        return _AFTER_MARKS[rolled]
    answer = inquiry.choose(
        "next-step",
        None,
        f"Teams have played up to {max(played)} of {league.season_games} games, but the prospects "
        f"have been evaluated at {rolled} of the three marks. What comes next? If the season's "
        "length is wrong, adopt with --games.",
        [Step.PIPELINE, Step.SPRING] * (not any(played)) + list(_AFTER_MARKS),
    )
    return Step(answer) if answer else _AFTER_MARKS[rolled]


def _evaluations(league: League) -> dict[str, bool]:
    """Whether most prospects have each of this year's."""
    prospects = [prospect for team in league.teams.values() for prospect in team.prospects]
    filled = Counter(at for prospect in prospects for at in prospect.potentials)
    return {at: 2 * filled[at] > len(prospects) for at in EVALUATIONS[1:]}


def _marks_rolled(league: League, sources: Sources) -> int | None:
    """None where the sheet has no columns that would tell."""
    if not any(players.POTENTIALS[-1] in s.line.table.columns for s in sources.seats if s.man):
        return None
    done = list(_evaluations(league).values())
    return max((marks for marks, rolled in enumerate(done) if rolled), default=0)
