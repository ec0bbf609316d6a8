"""A stand-in for Discord on loopback, which the real discord.py talks to.

    with DiscordStandIn() as discord:            # in a test, take the `discord_server` fixture
        discord.environ                          # the origin, and a webhook into discord.news
        discord.bot_environ                      # or the origin and the token, which go with
        discord.settings                         # the league settings that name discord.news
        discord.fail(DiscordFault.REPLY_LOST, on="post")
        discord.news.deny(Permissions(embed_links=True))
        discord.news.messages[-1].text, .pinged, .files
        discord.news.messages[-1].poll.vote(member, "Owls")
        discord.command("team", name="Owls").wait().messages      # with a bot on the gateway

It is written from Discord's documentation, and is no evidence about Discord.

Start at `service`, which takes each request from `server` and hands it to `rest`, `interactions`
or `gateway`. They act on the `model`. `limits` and `schema` check requests, `errors` and `faults`
have the failures, and `recording` keeps secrets out of cassettes.
"""

from testing.stand_ins.discord_server.faults import DiscordFault
from testing.stand_ins.discord_server.service import DiscordStandIn

__all__ = ["DiscordFault", "DiscordStandIn"]
