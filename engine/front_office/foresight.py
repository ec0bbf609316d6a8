"""A team as a move would leave it, for a person who is weighing that move. Nothing is changed."""

from dataclasses import replace
from typing import NamedTuple

from config.settings import Settings
from engine.front_office.moves import Move, plan_move
from engine.model.players import Player, Prospect
from engine.model.teams import Team
from engine.rules import Rules
from engine.rules.player_value import depth_chart


class Outlook(NamedTuple):
    team: Team  # afterwards, but before any slot that is left empty has been filled
    move: Move | None  # None if it is a prospect who arrives


def with_arrival(
    team: Team, man: Player, rules: Rules, settings: Settings, slot: str = ""
) -> Outlook:
    move = plan_move(team, man, depth_chart(team, rules, settings.designated_hitter), rules, slot)
    still_paid = [move.leaving] if move.leaving and move.leaving.out_for_season else []
    roster, injured = team.roster | dict(move.seats), team.injured_list + still_paid
    return Outlook(replace(team, roster=roster, injured_list=injured), move)


def with_exchange(
    team: Team, gives: Player | Prospect, gets: Player | Prospect, rules: Rules, settings: Settings
) -> Outlook:
    rest = replace(
        team,
        roster={slot: player for slot, player in team.roster.items() if player is not gives},
        prospects=[player for player in team.prospects if player is not gives],
    )
    if isinstance(gets, Prospect):
        return Outlook(replace(rest, prospects=[*rest.prospects, gets]), None)
    return with_arrival(rest, gets, rules, settings)
