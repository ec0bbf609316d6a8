"""Being pinged about one team."""

from functools import partial

from discord import app_commands

from bot.discord import suggestions
from bot.discord.context import CommandContext, Interaction
from bot.lookup import find_team
from bot.service import actions


@app_commands.command(description="Be pinged when one team is in the news")
@app_commands.describe(team="Leave it out to stop")
@app_commands.autocomplete(team=suggestions.teams)
async def follow(interaction: Interaction, team: str | None = None) -> None:
    ctx = CommandContext.of(interaction)
    club = find_team(ctx.league, team) if team else None

    await ctx.transact(partial(actions.follow, user=ctx.user, team_id=club.id if club else None))
    await ctx.tell(
        f"You now follow {club.name}. To stop, use /follow with no team."
        if club
        else "You follow no team now."
    )
