"""Scores, records and places in the standings, as text."""

from collections import Counter
from collections.abc import Sequence

from bot.text.grammar import count_of, ordinal
from bot.text.names import division_name
from bot.text.wording import phrase
from engine.model.league import Game
from engine.model.standings import Standing
from engine.model.teams import WinLossRecord


def format_score(game: Game) -> str:
    """Format a game's score with the winner's runs first."""
    return "-".join(map(str, sorted(game.score or (), reverse=True)))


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
