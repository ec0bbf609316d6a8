"""Questions about the odds, in people's words."""

from bot.news.odds import signing_effects, trade_effects
from bot.office.questions import describe_man, describe_trade, find_man, find_team
from engine.league.decisions import Trade
from engine.league.league import League
from engine.league.players import Prospect
from engine.rules import Rules


def if_traded(league: League, rules: Rules, one: str, other: str) -> list[str]:
    clubs = {man.id: (team.id, man) for team, man in league.everyone() if team}
    gives, gets = (find_man((man for _, man in clubs.values()), each).id for each in (one, other))
    trade = Trade.between(clubs[gives][0], gives, clubs[gets][0], gets)
    return [f"If {describe_trade(league, trade)}:", *trade_effects(league, rules, trade)]


def if_signed(league: League, rules: Rules, team: str, player: str) -> list[str]:
    club, man = find_team(league, team), find_man(league.free_agents, player)
    assert not isinstance(man, Prospect)
    effects = signing_effects(league, rules, club.id, man)
    return [f"If {club.name} sign {describe_man(man)}:", *effects]
