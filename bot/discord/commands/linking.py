"""Joining a league to a server, by a code that only whoever runs the bot can see."""

from discord import app_commands

from bot.discord.context import CommandContext, Interaction
from bot.posting.poster import open_poster
from bot.service.working_copy import WorkingCopy
from config.errors import CommishError


@app_commands.command(description="Link a league to this server, and become its commissioner")
@app_commands.describe(code="The one that `commish serve` shows")
async def link(interaction: Interaction, code: str) -> None:
    leagues, server = interaction.client.leagues, str(interaction.guild_id)
    ctx = CommandContext(interaction, leagues.with_code(code))
    served = ctx.served
    if any(
        other is not served and other.uses(interaction.channel_id)
        for other in leagues.served.values()
    ):
        raise CommishError("Another league uses this channel. Give this one a channel of its own.")
    chosen = {
        "discord_server": server,
        "commissioner": ctx.user,
        "news_channel": str(interaction.channel_id),
    }

    def join(work: WorkingCopy) -> None:
        work.require_adoption()
        if work.settings.discord_server and work.settings.commissioner:
            raise CommishError("That league has been linked already.")
        if work.settings.discord_server not in ("", server):
            raise CommishError("That league's discord_server setting names another server.")
        work.change_settings(work.settings.changed(**chosen), *chosen)
        if poster := open_poster(served.office.env, work.settings):
            poster.check("news")

    await ctx.transact(join)
    served.renew_link_code()
    await ctx.tell(
        "Linked. You are the commissioner, and the news will be posted in this channel.",
        "Try /status and /advance, and give a friend a team with /assign.",
    )
