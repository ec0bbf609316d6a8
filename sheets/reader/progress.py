"""Infer where a league stands that has not been adopted yet."""

from collections import Counter
from collections.abc import Mapping
from math import ceil
from typing import Any

from config.settings import MAX_GAMES, MIN_GAMES, SHORT_SEASON, Settings
from config.steps import MARKS, Step
from engine.model.league import League
from engine.model.players import EVALUATIONS
from engine.model.positions import DH
from engine.model.standings import team_records
from engine.model.teams import SeasonFinish, WinLossRecord
from sheets.fields import players, teams
from sheets.fields.field import Field
from sheets.fields.words import is_blank
from sheets.layout.diagnostics import Diagnostics, Place
from sheets.reader.sources import PlayerRow, SheetTeam, Sources

# What comes next, by how many of the three marks are done.
_AFTER_MARKS = (*MARKS, Step.PLAYOFFS)
_THIS_SEASON, _LAST_SEASON = "this season", "last season"

QUESTIONS = ("year", "records", "next-step")


def infer_settings(player_rows: list[PlayerRow], sources: Sources) -> Settings:
    """Infer settings from the rosters.

    An adopted league's trades and winters wait for its commissioner.
    """
    salaries = [
        each.facts.get(players.SALARY) or each.line.value(players.SALARY)
        for each in player_rows
        if each.team
    ]
    return Settings(
        designated_hitter=any(each.slot == DH for each in player_rows or sources.player_rows),
        salaries=any(not is_blank(salary) and salary != 0 for salary in salaries),
        approve_trades=True,
        approve_winter=True,
    )


def complete_settings(league: League, shown: Mapping[str, Any], sources: Sources) -> None:
    """Take the settings that the book shows, and infer the season's length and the salary caps."""
    length = shown.get("games", league.settings.games)
    if league.schedule and not _is_only_a_start(league, shown.get("games"), sources):
        length = league.season_games
    budgets = {team.budget for team in league.teams.values()} - {None}
    league.settings = league.settings.with_values(
        **{
            **shown,
            "games": min(max(length, MIN_GAMES), MAX_GAMES),
            "caps": ("none", "flat", "tiered")[min(len(budgets), 2)],
        }
    )


def _is_only_a_start(league: League, shown_games: int | None, sources: Sources) -> bool:
    """Return whether the league's own schedule has just the games so far, or the first weeks."""
    listed = league.season_games
    if not league.keeps_schedule:
        return False
    if shown_games:
        return 10 * listed < 9 * shown_games  # a few games may have been called off
    rolled = _marks_rolled(league, sources)
    played = sum(game.score is not None for game in league.schedule) / len(league.schedule)
    if played == 1 and rolled is not None:  # then the prospects show how far the season has come
        return rolled < len(MARKS) - 1 and 4 * listed <= (rolled + 1) * league.settings.games
    return listed < SHORT_SEASON and (played == 1 or (rolled == 0 and played >= 1 / 2))


def days_over(league: League) -> int:
    """Count the days up to the last score, but never past a game that is still to be played."""
    scored = max((game.day for game in league.schedule if game.score), default=0)
    return min([scored, *(game.day - 1 for game in league.schedule if not game.score)])


def _typed_record(team: SheetTeam) -> tuple[WinLossRecord, Place] | None:
    def first(field: Field) -> Place | None:
        return next((p for p in team.places.get(field, ()) if field.kind.fits(p.cell.value)), None)

    if (wins := first(teams.WINS)) and (losses := first(teams.LOSSES)):
        return WinLossRecord(
            *(teams.WINS.kind.read(place.cell.value) for place in (wins, losses))
        ), wins
    both = first(teams.RECORD)
    return both and (teams.RECORD.kind.read(both.cell.value), both)


def carry_records(league: League, sources: Sources, diagnostics: Diagnostics) -> None:
    """Count won-lost records with no scores behind them as games already played."""
    typed = {team.id: found for team in sources.teams if (found := _typed_record(team))}
    most = max((record.games for record, _ in typed.values()), default=0)
    scored = max(record.games for record in team_records(league).values())
    if most <= scored:
        return
    place = next(iter(typed.values()))[1]
    late = league.schedule or 4 * most >= league.settings.games  # past the quarter mark
    answer: str | None = _THIS_SEASON
    if scored or (late and not _marks_rolled(league, sources)):
        message = (
            "The rest of the sheet is not as far on as these records. Which season's are they?"
        )
        answer = diagnostics.choose("records", place, message, (_THIS_SEASON, _LAST_SEASON))
    if answer == _LAST_SEASON:
        for team, (record, _) in typed.items():
            league.teams[team].last_season = SeasonFinish(record=record)
    elif answer:
        _carry({team: record for team, (record, _) in typed.items()}, league, place, diagnostics)


def _carry(
    typed: dict[str, WinLossRecord], league: League, place: Place, diagnostics: Diagnostics
) -> None:
    scored = team_records(league)
    for team, (wins, losses) in typed.items():
        known = scored[team]
        league.teams[team].carried_record = WinLossRecord(
            max(wins - known.wins, 0), max(losses - known.losses, 0)
        )
    wins, losses = map(sum, zip(*typed.values(), strict=True))
    if wins != losses:
        diagnostics.warn(place, f"The records add up to {wins} wins but {losses} losses.")
    if league.schedule:
        diagnostics.warn(
            place,
            "These records count games that have no score in the schedule. Every game there "
            "without a score will still be played, so type the scores of any that are over.",
        )


def drop_old_records(sources: Sources, diagnostics: Diagnostics) -> None:
    """Stop keeping up records that are, or may be, last season's."""
    old = diagnostics.has_answer("records", _LAST_SEASON)
    if old:
        diagnostics.used["records"] = _LAST_SEASON
    if old or diagnostics.is_open("records"):
        sources.standings.clear()
        for team in sources.teams:
            for field in (*teams.RECORDS, *teams.STANDING):
                team.places.pop(field, None)


def next_phase(league: League, sources: Sources, diagnostics: Diagnostics) -> Step:
    """Infer the next step from the games played and the prospects' evaluations."""
    played = [record.games for record in team_records(league).values()]
    rolled = _marks_rolled(league, sources)
    if not any(played) and not rolled:
        return Step.SPRING if _evaluations(league)["spring"] else Step.PIPELINE
    marks = [ceil(league.full_season_games * quarters / 4) for quarters in (1, 2, 3)]
    passed = sum(min(played) >= mark for mark in marks)
    reached = sum(max(played) >= mark for mark in marks)
    if rolled is None:
        return _AFTER_MARKS[passed]
    if passed - 1 <= rolled <= reached:
        return _AFTER_MARKS[rolled]
    answer = diagnostics.choose(
        "next-step",
        None,
        f"Teams have played up to {max(played)} of {league.full_season_games} games, but the "
        f"prospects have been evaluated at {rolled} of the three marks. What comes next? If the "
        "season's length is wrong, adopt with --games.",
        [Step.PIPELINE, Step.SPRING] * (not any(played)) + list(_AFTER_MARKS),
    )
    return Step(answer) if answer else _AFTER_MARKS[rolled]


def _evaluations(league: League) -> dict[str, bool]:
    """Return whether most prospects have each of this year's evaluations."""
    prospects = [prospect for team in league.teams.values() for prospect in team.prospects]
    filled = Counter(at for prospect in prospects for at in prospect.potentials)
    return {at: 2 * filled[at] > len(prospects) for at in EVALUATIONS[1:]}


def _marks_rolled(league: League, sources: Sources) -> int | None:
    """Count the marks that have been evaluated, or return None if no column would tell."""
    if not any(
        players.POTENTIALS[-1] in s.line.table.columns for s in sources.player_rows if s.player
    ):
        return None
    done = list(_evaluations(league).values())
    return max((marks for marks, rolled in enumerate(done) if rolled), default=0)
