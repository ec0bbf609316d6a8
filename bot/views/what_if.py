"""What a trade or a signing would do to the odds, for players and teams named as typed."""

from bot.lookup import find_player, find_player_and_team, find_team, signed_players
from bot.views.odds import signing_effects, trade_effects
from bot.views.questions import describe_player, describe_trade
from engine.model.decisions import Trade
from engine.model.league import League
from engine.rules import Rules


def what_if_traded(league: League, rules: Rules, one: str, other: str) -> list[str]:
    """Return lines on how trading these two players would change their teams' odds."""
    players = signed_players(league.teams.values())
    team, gives = find_player_and_team(players, one)
    partner, gets = find_player_and_team(players, other)
    trade = Trade.between(team.id, gives.id, partner.id, gets.id)
    return [f"If {describe_trade(league, trade)}:", *trade_effects(league, rules, trade)]


def what_if_signed(league: League, rules: Rules, team_name: str, player_name: str) -> list[str]:
    """Return lines on how signing this free agent would change the team's odds."""
    team, player = find_team(league, team_name), find_player(league.free_agents, player_name)
    effects = signing_effects(league, rules, team.id, player)
    return [f"If {team.name} sign {describe_player(player)}:", *effects]
