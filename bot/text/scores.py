"""Scores, records and places in the standings, as text."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bot.text.grammar import count_of, ordinal
from bot.text.names import division_name
from bot.text.wording import phrase
from engine.model.league import Game
from engine.model.standings import Standing
from engine.model.teams import WinLossRecord


class RunTotals(NamedTuple):
    """A team's runs in some games."""

    games: int
    scored: int
    allowed: int


def format_score(game: Game) -> str:
    """Format a game's score with the winner's runs first."""
    return "-".join(map(str, sorted(game.score or (), reverse=True)))


def runs_of(team: str, game: Game) -> tuple[int, int]:
    """Return a game's score with this team's runs first."""
    away, home = game.score or (0, 0)
    return (away, home) if team == game.away else (home, away)


def margin_of(game: Game) -> int:
    return abs(game.score[0] - game.score[1]) if game.score else 0


def format_record(record: WinLossRecord) -> str:
    return f"{record.wins}-{record.losses}"


def format_gap(games: float) -> str:
    """Format a lead in the standings, which may be half a game."""
    return phrase("games.half") if games == 0.5 else count_of(games, "game")


def records_in(games: Sequence[Game]) -> dict[str, WinLossRecord]:
    """Return the record in these games of each team that played in them, by id."""
    played = Counter(key for game in games for key in (game.away, game.home))
    wins = Counter(game.winner for game in games)
    return {key: WinLossRecord(wins[key], total - wins[key]) for key, total in played.items()}


def run_totals(games: Iterable[Game]) -> dict[str, RunTotals]:
    """Return the runs of each team that has a score among these games, by id."""
    totals: dict[str, RunTotals] = {}
    for game in games:
        for key in (game.away, game.home) if game.score else ():
            (played, scored, allowed), runs = totals.get(key, (0, 0, 0)), runs_of(key, game)
            totals[key] = RunTotals(played + 1, scored + runs[0], allowed + runs[1])
    return totals


def standing_facts(team: str, division: Sequence[Standing]) -> dict[str, object]:
    """Return a team's record, and its place, such as "third in the East, four games back"."""
    own = next(row for row in division if row.team.id == team)
    others = [row for row in division if row is not own]
    place = 1 + sum(row.record.percentage > own.record.percentage for row in others)
    games = own.behind if place > 1 else min((row.behind for row in others), default=0)
    if place == 1 and any(row.record.percentage == own.record.percentage for row in others):
        key = "tied"
    elif games > 0:
        key = "ahead" if place == 1 else "behind"
    else:  # with games in hand, the percentage and the games behind can disagree
        key = "placed"
    where = division_name(own.team.division)
    standing = phrase(
        f"standing.{key}", place=ordinal(place), division=where, gap=format_gap(games)
    )
    return {"overall": format_record(own.record), "standing": standing}
