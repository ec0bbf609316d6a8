"""The groups that keep a member's list of commands short, and the help that their options share.

Each group that a member sees is registered as one command, by `bot.discord.folded_group`.
"""

from discord import Permissions
from discord.app_commands import AppCommandContext, Group

ANY_TEAM = "Leave it out for the whole league"
PART_OF_NAME = "His name, or part of it"

league_group = Group(name="league", description="Look around the league")
game_group = Group(name="game", description="Games, and the cards to play them with")
history_group = Group(name="history", description="The league's past")
gm_group = Group(name="gm", description="Run your team", extras={"for": "gm"})

# Discord hides only a whole group, and a bot cannot show it to one member. So a commissioner who
# does not manage the server uses it in a direct message, where these permissions do not apply.
commish_group = Group(
    name="commish",
    description="Run the league",
    default_permissions=Permissions(manage_guild=True),
    allowed_contexts=AppCommandContext(guild=True, dm_channel=True),
    extras={"for": "commissioner"},
)
