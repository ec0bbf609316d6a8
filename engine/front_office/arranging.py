"""Arranging a roster: the rotation, the batting order, and moves between slots (1.2.5, 10)."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from config.errors import CommishError
from config.settings import Settings
from engine.events import BattingOrderSet, PositionChange
from engine.model.league import League
from engine.model.players import Hitter, Pitcher, Player
from engine.model.positions import (
    BENCH,
    FREE_MOVES,
    PITCHING_STAFF,
    STARTERS,
    batting_slots,
    table_position,
)
from engine.model.teams import Team
from engine.rules import Rules
from engine.rules.lineups import defense_lost
from engine.rules.salaries import asking_price, cap_room, is_affordable
from engine.step_context import StepContext

Arrangement = Mapping[str, Player]  # each slot that changes hands, with its new player


def possible_slots(player: Player, settings: Settings) -> Sequence[str]:
    """Return the slots that a person may put him in, at a cost or not."""
    is_pitcher = isinstance(player, Pitcher)
    return PITCHING_STAFF if is_pitcher else batting_slots(settings.designated_hitter)


def plan_swap(
    team: Team, player: Player, slot: str, rules: Rules, settings: Settings
) -> Arrangement:
    """Plan a player's move to `slot`, whose holder takes his old slot or his place on the bench."""
    if player in team.injured_list:
        raise CommishError(f"{player.name} is on the injured list, and has no slot this season.")
    if slot not in (slots := possible_slots(player, settings)):
        raise CommishError(f"{player.name} can be moved to {', '.join(slots)}.")
    if (before := team.slot_of(player)) is None:
        return _plan_move_from_bench(team, player, slot, rules, settings)
    if slot == before:
        raise CommishError(f"{player.name} is at {slot} already.")
    return {slot: player} | ({before: team.roster[slot]} if slot in team.roster else {})


def _plan_move_from_bench(
    team: Team, player: Player, slot: str, rules: Rules, settings: Settings
) -> Arrangement:
    """Plan a bench player's move onto the payroll. With no contract, he gets one for a year."""
    if player.is_out_for_season:
        raise CommishError(f"{player.name} is out for the season.")
    salary = player.salary or asking_price(player, rules, settings)
    changes = {slot: replace(player, years=player.years or 1, salary=salary)}
    cost = rearranged(team, changes, rules).payroll - team.payroll
    if not is_affordable(cost, room := cap_room(team, settings)):
        raise CommishError(
            f"{player.name} would add ${cost:.4g}M to the payroll, and there is room for "
            f"${room:.4g}M."
        )
    return changes


def plan_rotation(team: Team, first: Sequence[Player]) -> Arrangement:
    """Plan a rotation that begins with these starters. The rest follow in their present order."""
    starters = [team.roster[slot] for slot in STARTERS if slot in team.roster]
    for player in first:
        if player not in starters:
            raise CommishError(f"{player.name} is not in the rotation. Move him to it first.")
    _refuse_repeats(first)
    order = zip(STARTERS, [*first, *(each for each in starters if each not in first)], strict=False)
    if not (changes := {slot: each for slot, each in order if team.roster.get(slot) is not each}):
        raise CommishError("The rotation is in that order already.")
    return changes


def set_batting_order(ctx: StepContext, team: Team, first: Sequence[Player]) -> None:
    """Have these hitters bat first, in this order. The manager places the rest."""
    lineup = [team.roster.get(slot) for slot in batting_slots(ctx.settings.designated_hitter)]
    for player in first:
        if player not in lineup:
            raise CommishError(f"{player.name} is not one of the lineup's hitters.")
    _refuse_repeats(first)
    team.batting_order = tuple(player.id for player in first)
    ctx.report(BattingOrderSet(team=team.id, players=tuple(map(ctx.snapshot_of, first))))


def _refuse_repeats(players: Sequence[Player]) -> None:
    if repeated := next((each for each in players if players.count(each) > 1), None):
        raise CommishError(f"{repeated.name} is named twice.")


def as_placed(player: Player, slot: str, rules: Rules) -> Player:
    """Return a copy of a player as he would be in a slot.

    A pitcher in a new role has a replacement's stamina for it. A hitter may be out of position.
    """
    if isinstance(player, Hitter):
        return replace(player, out_of_position="" if slot in FREE_MOVES[player.position] else slot)
    if (role := table_position(slot)) == player.position:
        return replace(player)
    return replace(player, position=role, stamina=rules.injuries.replacement.stamina.get(role))


def rearranged(team: Team, changes: Arrangement, rules: Rules) -> Team:
    """Return a copy of a team with these changes made."""
    moved = {player.id for player in changes.values()}
    roster = {slot: player for slot, player in team.roster.items() if player.id not in moved}
    roster |= {slot: as_placed(player, slot, rules) for slot, player in changes.items()}
    displaced = displaced_by(team, changes)
    successors = {player.id: changes[slot].id for slot, player in displaced.items()}
    return replace(
        team,
        roster=roster,
        bench=[player for player in team.bench if player.id not in moved]
        + [_as_benched(each) for each in displaced.values() if not each.is_out_for_season],
        injured_list=team.injured_list + [e for e in displaced.values() if e.is_out_for_season],
        batting_order=tuple(dict.fromkeys(successors.get(key, key) for key in team.batting_order)),
    )


def displaced_by(team: Team, changes: Arrangement) -> dict[str, Player]:
    """Return, by slot, the players whom these changes leave without one."""
    moved = {player.id for player in changes.values()}
    holders = ((slot, team.roster.get(slot)) for slot in changes)
    return {slot: player for slot, player in holders if player and player.id not in moved}


def _as_benched(player: Player) -> Player:
    return replace(player, out_of_position="") if isinstance(player, Hitter) else player


def _note_new_roles(league: League, changes: Arrangement) -> None:
    """Remember for this year each pitcher who becomes a starter or a closer."""
    league.new_roles = {key: year for key, year in league.new_roles.items() if year == league.year}
    for slot, player in changes.items():
        if isinstance(player, Pitcher) and table_position(slot) not in (player.position, "RP"):
            league.new_roles[player.id] = league.year


def rearrange(ctx: StepContext, team: Team, changes: Arrangement) -> None:
    """Make these changes, and report each player's."""
    old_slots = {player.id: team.slot_of(player) or BENCH for player in changes.values()}
    displaced, after = displaced_by(team, changes), rearranged(team, changes, ctx.rules)
    _note_new_roles(ctx.league, changes)
    team.roster, team.bench, team.injured_list = after.roster, after.bench, after.injured_list
    team.batting_order = after.batting_order
    # The turn goes on from whoever started last, so that a new order cannot start him again.
    turns = {old_slots[player.id]: slot for slot, player in changes.items() if slot in STARTERS}
    team.last_starter = turns.get(team.last_starter, team.last_starter)
    for slot in changes:
        player = team.roster[slot]
        event = PositionChange(
            team=team.id,
            player=ctx.snapshot_of(player),
            before=old_slots[player.id],
            slot=slot,
            defense_lost=defense_lost(player, slot, ctx.rules),
            replaces=ctx.snapshot_of(displaced[slot]) if slot in displaced else None,
        )
        ctx.report(event, None, team)
