"""Work out what a person means by what they typed: a player, a team, a game, a date or an answer.

Every name goes through `match_name`, so all front ends accept and refuse the same words.
"""

from bot.lookup.answers import (
    ABOVE_ASKING_PRICE,
    ANSWER_LABELS,
    APPROVE_ALL,
    option_named,
    parse_answer,
)
from bot.lookup.games import find_game, is_game_name, open_games, parse_date, parse_game
from bot.lookup.names import match_name, split_names
from bot.lookup.players import (
    find_on_one_team,
    find_player,
    find_player_and_team,
    find_players,
    find_trade,
    parse_slot,
    player_details,
    players_by_id,
    signed_players,
)
from bot.lookup.teams import find_gm_team, find_optional_team, find_team, match_team, other_teams

__all__ = [
    "ABOVE_ASKING_PRICE",
    "ANSWER_LABELS",
    "APPROVE_ALL",
    "find_game",
    "find_gm_team",
    "find_on_one_team",
    "find_optional_team",
    "find_player",
    "find_player_and_team",
    "find_players",
    "find_team",
    "find_trade",
    "is_game_name",
    "match_name",
    "match_team",
    "open_games",
    "option_named",
    "other_teams",
    "parse_answer",
    "parse_date",
    "parse_game",
    "parse_slot",
    "player_details",
    "players_by_id",
    "signed_players",
    "split_names",
]
