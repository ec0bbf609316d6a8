"""A GM's offer of a trade, shown in full before it is sent."""

from discord import app_commands

from bot.discord.context import CommandContext, Interaction
from bot.discord.controls import handles
from bot.discord.permissions import require_seat
from bot.discord.suggestions import Offers, offer_men, suggesting
from bot.lookup import find_player, find_trade
from bot.messages.button_ids import short_token
from bot.messages.posts import Button, Embed, Post
from bot.service import actions
from bot.service.results import ActionResult
from bot.service.working_copy import WorkingCopy
from bot.views.trades import trade_embed
from config.errors import CommishError
from engine.dice import Dice
from engine.front_office.proposals import check_proposal
from engine.model.teams import Team
from engine.step_context import StepContext


def _teams_of(ctx: CommandContext) -> list[Team]:
    """Those for which this user may make an offer."""
    people = [team for team in ctx.league.teams.values() if team.human_gm]
    return [team for team in people if ctx.is_commissioner or team.human_gm == ctx.user]


@suggesting
def _ours(ctx: CommandContext) -> Offers:
    return offer_men((t, player) for t in _teams_of(ctx) for player in (*t.players, *t.prospects))


@suggesting
def _theirs(ctx: CommandContext) -> Offers:
    return offer_men(
        (t, player) for t, player in ctx.league.all_players() if t and t.human_gm != ctx.user
    )


@app_commands.command(description="Offer a trade: one of your men for one of another team's")
@app_commands.describe(give="Your player or prospect", get="The man you want")
@app_commands.autocomplete(give=_ours, get=_theirs)
async def propose(interaction: Interaction, give: str, get: str) -> None:
    ctx = CommandContext.of(interaction)
    league, rules = ctx.league, ctx.rules
    if not (teams := _teams_of(ctx)):
        raise CommishError("Only a GM can propose a trade. The commissioner can /assign a team.")
    ours = find_player(
        (player for team in teams for player in (*team.players, *team.prospects)), give
    )
    team = next(team for team, player in league.all_players() if team and player is ours)
    trade = find_trade(league, team, ours.id, get)

    def weigh() -> Embed:
        check_proposal(StepContext(league, rules, Dice.seeded("never rolled"), league.phase), trade)
        return trade_embed(league, rules, trade)

    card = await ctx.slowly(weigh)
    words = map(short_token, (trade.team, trade.gives, trade.partner, trade.gets))
    send = Button(label="Make the offer", id=ctx.control("offer", *words), style="success")
    await ctx.present(Post(cards=(card,)), [(send, ctx.cancel_button)])


@handles("offer")
async def _offer(ctx: CommandContext, team: str, gives: str, partner: str, gets: str) -> None:
    def offer(work: WorkingCopy) -> ActionResult:
        league = work.league
        held = {
            (short_token(t.id), short_token(player.id)): (t, player.id)
            for t, player in league.all_players()
            if t
        }
        if not {(team, gives), (partner, gets)} <= held.keys():
            raise CommishError("One of those men has moved since. Use /propose again.")
        club, ours = held[team, gives]
        require_seat(ctx.user, club, work.settings)
        return actions.propose(work, club.id, ours, held[partner, gets][1])

    result = await ctx.transact(offer)
    await ctx.conclude(*result.remarks)
