"""A GM's own moves. One that cannot be taken back is shown first, and made by a button."""

from collections.abc import Callable, Iterable

from discord import app_commands

from bot.discord.acting import FOR_TEAM, act, act_as_gm, acting_team, complete_list, gm_teams
from bot.discord.commands.groups import gm_group
from bot.discord.context import CommandContext, Interaction
from bot.discord.controls import handles
from bot.discord.suggestions import (
    Suggestions,
    autocomplete_from,
    suggest_players,
)
from bot.lookup import find_player, parse_slot
from bot.messages.button_ids import short_token
from bot.messages.posts import Button, Embed, Post
from bot.service import actions
from bot.service.results import ActionResult
from bot.service.working_copy import WorkingCopy
from bot.views import roster_moves as views
from bot.views.questions import describe_player
from config.errors import CommishError
from engine.front_office.arranging import possible_slots
from engine.front_office.own_moves import slot_for
from engine.front_office.valuation import Valuation
from engine.model.players import Player, Prospect
from engine.model.positions import BENCH, STARTERS, batting_slots, eligible_slots
from engine.model.teams import Team
from engine.rules.player_value import player_worth

# What each button does, given a team, a player and any slot.
_CONFIRMED: dict[str, Callable[..., ActionResult]] = {
    "Release": actions.release,
    "Call up": actions.call_up,
    "Move": actions.move,
}


async def _confirm(
    ctx: CommandContext,
    label: str,
    team: Team,
    player: Player | Prospect,
    lines: Iterable[str],
    *slot: str,
) -> None:
    """Show what a move would do, with the button that makes it."""
    tokens = map(short_token, (label, team.id, player.id))
    button = Button(label=label, id=ctx.control_id("roster", *tokens, *slot), style="danger")
    embed = Embed(title=f"{label} {player.name}?", text="\n".join(lines), color=team.color)
    await ctx.show_page(Post(embeds=(embed,)), [(button, ctx.cancel_button)])


@handles("roster")
async def _make_move(ctx: CommandContext, verb: str, team: str, player: str, *slot: str) -> None:
    def make(work: WorkingCopy, owner: Team) -> ActionResult:
        ids = {short_token(each.id): each.id for each in _everyone(owner)}
        moves = {short_token(label): action for label, action in _CONFIRMED.items()}
        if player not in ids:
            raise CommishError("He is no longer with the team.")
        return moves[verb](work, owner.id, ids[player], *slot)

    await act(ctx, team, make)


def _everyone(team: Team) -> list[Player | Prospect]:
    return [*team.players_with_bench, *team.prospects]


def _chosen_team(ctx: CommandContext) -> Team:
    return acting_team(ctx, ctx.interaction.namespace.team)


@autocomplete_from
def _players(ctx: CommandContext) -> Suggestions:
    team = _chosen_team(ctx)
    for player in team.players_with_bench:
        place = team.slot_of(player) or (BENCH if player in team.bench else "IL")
        yield f"{place} {describe_player(player)}", player.id


@autocomplete_from
def _prospects(ctx: CommandContext) -> Suggestions:
    team = _chosen_team(ctx)
    return suggest_players((team, prospect) for prospect in team.prospects)


@autocomplete_from
def _slots(ctx: CommandContext) -> Suggestions:
    """Suggest the slots that the chosen player or prospect could take, each with its holder."""
    team, settings = _chosen_team(ctx), ctx.league.settings
    typed = ctx.interaction.namespace.player or ""
    player = find_player(_everyone(team), typed, team)
    slots = (
        eligible_slots(player.position, settings.designated_hitter)
        if isinstance(player, Prospect)
        else possible_slots(player, settings)
    )
    for slot in slots:
        if (holder := team.roster.get(slot)) is not player:
            yield f"{slot}: {describe_player(holder) if holder else 'open'}", slot


def _free_agents(ctx: CommandContext) -> list[Player]:
    return sorted(ctx.league.free_agents, key=lambda player: -player_worth(player, ctx.rules))


def _holders(ctx: CommandContext, slots: Iterable[str]) -> list[Player]:
    roster = _chosen_team(ctx).roster
    return [roster[slot] for slot in slots if slot in roster]


def _starters(ctx: CommandContext) -> list[Player]:
    return _holders(ctx, STARTERS)


def _hitters(ctx: CommandContext) -> list[Player]:
    return _holders(ctx, batting_slots(ctx.league.settings.designated_hitter))


@gm_group.command(description="Bid for free agents. Claims are settled together at the next run")
@app_commands.describe(players="Best first, with commas between. Or: nobody", team=FOR_TEAM)
@app_commands.autocomplete(players=complete_list(_free_agents), team=gm_teams)
async def sign(interaction: Interaction, players: str, team: str | None = None) -> None:
    await act_as_gm(interaction, team, actions.sign, players)


@gm_group.command(description="Set the order of your starters")
@app_commands.describe(starters="In order, with commas between. The rest follow", team=FOR_TEAM)
@app_commands.autocomplete(starters=complete_list(_starters), team=gm_teams)
async def rotation(interaction: Interaction, starters: str, team: str | None = None) -> None:
    await act_as_gm(interaction, team, actions.set_rotation, starters)


@gm_group.command(name="batting-order", description="Set the order of your hitters")
@app_commands.describe(hitters="Leadoff first, with commas between. Or: auto", team=FOR_TEAM)
@app_commands.autocomplete(hitters=complete_list(_hitters), team=gm_teams)
async def batting_order(interaction: Interaction, hitters: str, team: str | None = None) -> None:
    await act_as_gm(interaction, team, actions.set_batting_order, hitters)


@gm_group.command(description="Release a player")
@app_commands.describe(player="One of yours", team=FOR_TEAM)
@app_commands.autocomplete(player=_players, team=gm_teams)
async def release(interaction: Interaction, player: str, team: str | None = None) -> None:
    ctx = CommandContext.of(interaction)
    owner = acting_team(ctx, team)
    found = find_player(owner.players_with_bench, player, owner)
    await _confirm(ctx, "Release", owner, found, views.describe_release(ctx.league, owner, found))


@gm_group.command(name="call-up", description="Call up a prospect")
@app_commands.describe(
    player="One of your prospects", slot="Leave it out to give up the least", team=FOR_TEAM
)
@app_commands.autocomplete(player=_prospects, slot=_slots, team=gm_teams)
async def call_up(
    interaction: Interaction, player: str, slot: str = "", team: str | None = None
) -> None:
    ctx = CommandContext.of(interaction)
    owner = acting_team(ctx, team)
    found = find_player(owner.prospects, player, owner)
    valuation = Valuation.between_steps(ctx.league, ctx.rules, owner)
    slot = slot_for(valuation, found, slot and parse_slot(slot), ctx.league.settings)
    lines = views.describe_call_up(ctx.league, ctx.rules, owner, found, slot)
    await _confirm(ctx, "Call up", owner, found, lines, slot)


@gm_group.command(description="Move a player to another slot or role")
@app_commands.describe(player="One of yours", slot="Its player takes his place", team=FOR_TEAM)
@app_commands.autocomplete(player=_players, slot=_slots, team=gm_teams)
async def move(interaction: Interaction, player: str, slot: str, team: str | None = None) -> None:
    ctx = CommandContext.of(interaction)
    owner = acting_team(ctx, team)
    found, slot = find_player(owner.players_with_bench, player, owner), parse_slot(slot)
    lines = views.describe_swap(ctx.league, ctx.rules, owner, found, slot)
    await _confirm(ctx, "Move", owner, found, lines, slot)
