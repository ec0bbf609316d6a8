"""Questions about the odds, in people's words."""

from bot.lookup import find_player, find_team
from bot.views.odds import signing_effects, trade_effects
from bot.views.questions import describe_player, describe_trade
from engine.model.decisions import Trade
from engine.model.league import League
from engine.model.players import Prospect
from engine.rules import Rules


def if_traded(league: League, rules: Rules, one: str, other: str) -> list[str]:
    teams = {player.id: (team.id, player) for team, player in league.all_players() if team}
    gives, gets = (
        find_player((player for _, player in teams.values()), each).id for each in (one, other)
    )
    trade = Trade.between(teams[gives][0], gives, teams[gets][0], gets)
    return [f"If {describe_trade(league, trade)}:", *trade_effects(league, rules, trade)]


def if_signed(league: League, rules: Rules, team: str, player: str) -> list[str]:
    club, man = find_team(league, team), find_player(league.free_agents, player)
    assert not isinstance(man, Prospect)
    effects = signing_effects(league, rules, club.id, man)
    return [f"If {club.name} sign {describe_player(man)}:", *effects]
