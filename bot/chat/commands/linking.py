"""Joining a league to a server, by a code that only whoever runs the bot can see."""

from discord import app_commands

from bot.chat.live.visit import Interaction, Visit
from bot.chat.posting import open_poster
from bot.office.work import Work
from config.errors import CommishError


@app_commands.command(description="Link a league to this server, and become its commissioner")
@app_commands.describe(code="The one that `commish serve` shows")
async def link(interaction: Interaction, code: str) -> None:
    leagues, server = interaction.client.leagues, str(interaction.guild_id)
    visit = Visit(interaction, leagues.with_code(code))
    served = visit.served
    if any(
        other is not served and other.uses(interaction.channel_id)
        for other in leagues.served.values()
    ):
        raise CommishError("Another league uses this channel. Give this one a channel of its own.")
    chosen = {
        "discord_server": server,
        "commissioner": visit.user,
        "news_channel": str(interaction.channel_id),
    }

    def join(work: Work) -> None:
        work.require_adoption()
        if work.settings.discord_server and work.settings.commissioner:
            raise CommishError("That league has been linked already.")
        if work.settings.discord_server not in ("", server):
            raise CommishError("That league's discord_server setting names another server.")
        work.change_settings(work.settings.changed(**chosen), *chosen)
        if poster := open_poster(served.office.env, work.settings):
            poster.check("news")

    await visit.transact(join)
    served.renew_link_code()
    await visit.tell(
        "Linked. You are the commissioner, and the news will be posted in this channel.",
        "Try /status and /advance, and give a friend a team with /assign.",
    )
