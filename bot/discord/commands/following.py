"""Being pinged about one team."""

from discord import app_commands

from bot.discord import suggestions
from bot.discord.context import CommandContext, Interaction
from bot.lookup import find_team
from bot.service.working_copy import WorkingCopy


@app_commands.command(description="Be pinged when one team is in the news")
@app_commands.describe(team="Leave it out to stop")
@app_commands.autocomplete(team=suggestions.teams)
async def follow(interaction: Interaction, team: str | None = None) -> None:
    ctx = CommandContext.of(interaction)
    club = find_team(ctx.league, team) if team else None

    def change(work: WorkingCopy) -> None:
        fans = {key: set(users) - {ctx.user} for key, users in work.state.followers.items()}
        if club:
            fans.setdefault(club.id, set()).add(ctx.user)
        work.state.followers = {key: sorted(users) for key, users in fans.items() if users}

    await ctx.transact(change)
    await ctx.tell(
        f"You now follow {club.name}. To stop, use /follow with no team."
        if club
        else "You follow no team now."
    )
