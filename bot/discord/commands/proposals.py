"""A GM's trades. An offer is shown in full, and can be reshaped, before it is sent.

The offer in the making lives in its controls' ids, as the tokens of its team and its players.
"""

from collections.abc import Sequence
from functools import partial

from discord import app_commands

from bot.discord import suggestions
from bot.discord.acting import (
    FOR_TEAM,
    act,
    act_as_gm,
    acting_team,
    complete_list,
    gm_teams,
    teams_to_act_for,
)
from bot.discord.commands.groups import gm_group
from bot.discord.context import CommandContext, Interaction
from bot.discord.controls import handles
from bot.discord.permissions import answerable_decision, require_can_act_for
from bot.lookup import find_on_one_team, find_trade, signed_players
from bot.messages.button_ids import short_token
from bot.messages.posts import Button, Post
from bot.posting.outgoing import MAX_OPTIONS, ControlRow, Menu
from bot.service import actions
from bot.service.results import ActionResult
from bot.service.working_copy import WorkingCopy
from bot.views.questions import describe_player
from bot.views.trades import trade_embed, trades_embed, why_not_offered
from config.errors import CommishError
from engine.model.decisions import Trade
from engine.model.league import League
from engine.model.players import Player, Prospect
from engine.model.teams import Team

_SEVERAL = "Put commas between several"


def _own_players(ctx: CommandContext) -> list[Player | Prospect]:
    return [player for _, player in signed_players(teams_to_act_for(ctx))]


def _others_players(ctx: CommandContext) -> list[Player | Prospect]:
    others = (team for team in ctx.league.teams.values() if team.human_gm != ctx.user)
    return [player for _, player in signed_players(others)]


def _team_that_has(ctx: CommandContext, players: str) -> Team:
    if not (teams := teams_to_act_for(ctx)):
        raise CommishError("Only a GM can propose a trade. The commissioner can give you a team.")
    return find_on_one_team(teams, players)[0]


@gm_group.command(description="Offer a trade, or counter the offer that a team has made you")
@app_commands.describe(
    give=f"Your players or prospects. {_SEVERAL}", get=f"Those you want. {_SEVERAL}"
)
@app_commands.autocomplete(give=complete_list(_own_players), get=complete_list(_others_players))
async def propose(interaction: Interaction, give: str, get: str) -> None:
    ctx = CommandContext.of(interaction)
    await _show_offer(ctx, find_trade(ctx.league, _team_that_has(ctx, give), give, get))


@gm_group.command(description="Ask a computer GM what it would take to get a player")
@app_commands.describe(players=f"Those you want. {_SEVERAL}", team=FOR_TEAM)
@app_commands.autocomplete(players=complete_list(_others_players), team=gm_teams)
async def ask(interaction: Interaction, players: str, team: str | None = None) -> None:
    ctx = CommandContext.of(interaction)
    owner = acting_team(ctx, team)

    def ask_price(work: WorkingCopy) -> ActionResult:
        require_can_act_for(ctx.user, work.league.teams.get(owner.id), work.settings)
        return actions.ask_price(work, owner.id, players)

    result = await ctx.transact(ask_price)
    if isinstance(result.value, Trade):
        await _show_offer(ctx, result.value, "\n".join(result.remarks))
    else:
        await ctx.close_page(*result.remarks)


@gm_group.command(description="Take back a trade that is still open")
@app_commands.describe(other="The other team, if you have several trades open", team=FOR_TEAM)
@app_commands.autocomplete(other=suggestions.teams, team=gm_teams)
async def withdraw(interaction: Interaction, other: str = "", team: str | None = None) -> None:
    await act_as_gm(interaction, team, actions.withdraw, other)


@gm_group.command(description="Set the players whom you want offers for. Everyone can see them")
@app_commands.describe(players="All of them, with commas between. Or: nobody", team=FOR_TEAM)
@app_commands.autocomplete(players=complete_list(_own_players), team=gm_teams)
async def block(interaction: Interaction, players: str, team: str | None = None) -> None:
    await act_as_gm(interaction, team, actions.set_trade_block, players)


@gm_group.command(description="See your open trades, and who is on each team's trade block")
async def trades(interaction: Interaction) -> None:
    ctx = CommandContext.of(interaction)
    own = {team.id for team in teams_to_act_for(ctx)}
    embed = await ctx.defer_and_run(partial(trades_embed, ctx.league, ctx.rules, own))
    await ctx.show_page(Post(embeds=(embed,)))


async def _show_offer(ctx: CommandContext, trade: Trade, note: str = "") -> None:
    """Show an offer with the menus that change it, and the button that sends it if it may be."""
    league, rules = ctx.league, ctx.rules
    problem = why_not_offered(league, rules, trade)
    embed = await ctx.defer_and_run(partial(trade_embed, league, rules, trade, odds=not problem))
    words = [short_token(key) for key in (trade.team, *trade.gives, *trade.gets)]
    send = Button(label="Make the offer", id=ctx.control_id("offer", *words), style="success")
    rows: list[ControlRow] = [
        _player_menu(ctx, ctx.control_id(verb, *words), league.teams[key], trade.sent_by(key))
        for verb, key in (("give", trade.team), ("get", trade.partner))
    ]
    rows.append((ctx.cancel_button,) if problem else (send, ctx.cancel_button))
    await ctx.show_page(Post(embeds=(embed,)), rows, problem or note)


def _player_menu(ctx: CommandContext, control: str, team: Team, chosen: Sequence[str]) -> Menu:
    """Return a menu that puts one of a team's players into the offer, or takes him out."""
    players: list[Player | Prospect] = [*team.roster.values(), *team.prospects]
    players.sort(key=lambda player: player.id not in chosen)
    if len(chosen) >= ctx.rules.trades.most_players:
        players = players[: len(chosen)]
    options = [
        (short_token(each.id), describe_player(each), "Take him out" if each.id in chosen else "")
        for each in players[:MAX_OPTIONS]
    ]
    return Menu(control, f"{team.name}: add or take out a player", options)


def _trade_named(league: League, team_token: str, tokens: Sequence[str]) -> Trade:
    """Return the offer of these players on behalf of the team with this token."""
    pairs = [
        (team, player.id)
        for team, player in signed_players(league.teams.values())
        if short_token(player.id) in tokens
    ]
    ours = [(team, key) for team, key in pairs if short_token(team.id) == team_token]
    theirs = [(team, key) for team, key in pairs if short_token(team.id) != team_token]
    if len(pairs) < len(tokens) or len({team.id for team, _ in theirs}) > 1:
        raise CommishError("One of those players has moved since. Use /gm propose again.")
    if not (ours and theirs):
        raise CommishError("Each side needs a player. Add another before you take him out.")
    return Trade.between(
        ours[0][0].id, (key for _, key in ours), theirs[0][0].id, (key for _, key in theirs)
    )


@handles("give")
@handles("get")
async def _toggle_player(ctx: CommandContext, team: str, *players: str) -> None:
    *chosen, toggled = players
    trade = _trade_named(ctx.league, team, list(set(chosen) ^ {toggled}))
    require_can_act_for(ctx.user, ctx.league.teams[trade.team], ctx.served.settings)
    await _show_offer(ctx, trade)


@handles("counter")
async def _start_counter(ctx: CommandContext, key: str) -> None:
    await ctx.refresh()
    decision = answerable_decision(ctx.league, key, ctx.user)
    offer = next(each for each in ctx.league.trades if each.id == decision.subject)
    await _show_offer(ctx, Trade.between(offer.partner, offer.gets, offer.team, offer.gives))


@handles("offer")
async def _offer(ctx: CommandContext, team: str, *players: str) -> None:
    def offer(work: WorkingCopy, owner: Team) -> ActionResult:
        trade = _trade_named(work.league, team, players)
        return actions.propose(work, owner.id, ",".join(trade.gives), ",".join(trade.gets))

    await act(ctx, team, offer)
