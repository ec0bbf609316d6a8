"""Box scores and leaders, answered from memory."""

from discord import app_commands

from bot.discord import suggestions
from bot.discord.commands.groups import ANY_TEAM, game_group, league_group
from bot.discord.context import CommandContext, Interaction
from bot.lookup import find_optional_team
from bot.views.games.leaders import leaders_embed
from bot.views.games.scores import box_score_embeds, find_box_scores
from engine.model.leaders import CATEGORIES

_STATS = [app_commands.Choice(name=name, value=name) for name in CATEGORIES]


@game_group.command(description="A team's box score, or the day's line scores")
@app_commands.describe(
    team="Leave it out for every line score", day="A league day. Leave it out for the last"
)
@app_commands.autocomplete(team=suggestions.teams)
async def box(interaction: Interaction, team: str | None = None, day: int | None = None) -> None:
    ctx = CommandContext.of(interaction)
    chosen = find_optional_team(ctx.league, team)
    found = find_box_scores(ctx.served.archive.boxes, chosen, day)
    await ctx.send_public(
        *box_score_embeds(found, ctx.league, "For a whole box score, name a team.")
    )


@league_group.command(description="This year's batting and pitching leaders")
@app_commands.describe(
    stat="Leave it out for the usual ones",
    team=ANY_TEAM,
    playoffs="Rank the playoffs instead of the season",
)
@app_commands.choices(stat=_STATS)
@app_commands.autocomplete(team=suggestions.teams)
async def leaders(
    interaction: Interaction,
    stat: str | None = None,
    team: str | None = None,
    playoffs: bool = False,
) -> None:
    ctx = CommandContext.of(interaction)
    chosen = find_optional_team(ctx.league, team)
    await ctx.send_public(leaders_embed(ctx.league, stat, chosen, playoffs=playoffs))
