"""Commands for everyone, answered from memory."""

from typing import Literal

from discord import app_commands

from bot.discord import suggestions
from bot.discord.commands.groups import ANY_TEAM, PART_OF_NAME, league_group
from bot.discord.context import CommandContext, Interaction
from bot.discord.suggestions import Suggestions, autocomplete_from
from bot.lookup import find_optional_team, find_player_and_team
from bot.messages.posts import Embed, EmbedField
from bot.service.history import NewsRow
from bot.service.why import answer_why, named_story
from bot.views import profiles
from bot.views.standings import standings_text
from bot.views.status import status_post
from config.errors import CommishError

Position = Literal["SP", "RP", "CL", "C", "1B", "2B", "SS", "3B", "LF", "CF", "RF", "DH"]

_MAX_STORIES = 120


@app_commands.command(description="The standings")
async def standings(interaction: Interaction) -> None:
    ctx = CommandContext.of(interaction)
    await ctx.send_public(
        Embed(title=f"{ctx.league.year} standings", table=standings_text(ctx.league))
    )


@app_commands.command(description="A team's roster, qualities and payroll")
@app_commands.describe(team="Leave it out for your own")
@app_commands.autocomplete(team=suggestions.teams)
async def team(interaction: Interaction, team: str | None = None) -> None:
    ctx = CommandContext.of(interaction)
    if not (found := find_optional_team(ctx.league, team) or ctx.own_team):
        raise CommishError("Say which team.")
    await ctx.send_public(profiles.team_embed(ctx.league, found, ctx.rules))


@app_commands.command(description="A player or prospect")
@app_commands.describe(name=PART_OF_NAME)
@app_commands.autocomplete(name=suggestions.players)
async def player(interaction: Interaction, name: str) -> None:
    ctx = CommandContext.of(interaction)
    owner, found = find_player_and_team(ctx.league.all_players(), name)
    await ctx.send_public(profiles.player_embed(ctx.league, owner, found))


@league_group.command(description="A team's prospects, or the league's best")
@app_commands.describe(team=ANY_TEAM)
@app_commands.autocomplete(team=suggestions.teams)
async def prospects(interaction: Interaction, team: str | None = None) -> None:
    ctx = CommandContext.of(interaction)
    await ctx.send_public(
        profiles.prospects_embed(ctx.league, find_optional_team(ctx.league, team))
    )


@league_group.command(name="free-agents", description="The best free agents, and what they ask")
@app_commands.describe(position="Only those who can play here")
async def free_agents(interaction: Interaction, position: Position | None = None) -> None:
    ctx = CommandContext.of(interaction)
    await ctx.send_public(profiles.free_agents_embed(ctx.league, position, ctx.rules))


@league_group.command(description="Who is hurt, and for how long")
@app_commands.describe(team=ANY_TEAM)
@app_commands.autocomplete(team=suggestions.teams)
async def injuries(interaction: Interaction, team: str | None = None) -> None:
    ctx = CommandContext.of(interaction)
    await ctx.send_public(
        profiles.injuries_embed(ctx.league, find_optional_team(ctx.league, team), ctx.rules)
    )


@app_commands.command(description="The latest scores and the next games")
@app_commands.describe(team=ANY_TEAM)
@app_commands.autocomplete(team=suggestions.teams)
async def schedule(interaction: Interaction, team: str | None = None) -> None:
    ctx = CommandContext.of(interaction)
    await ctx.send_public(profiles.schedule_embed(ctx.league, find_optional_team(ctx.league, team)))


async def _latest_stories(ctx: CommandContext) -> list[NewsRow]:
    """Return the archive's stories, reading them if no tick has succeeded since the bot started."""
    archive = ctx.served.archive
    if not archive.ready:
        await ctx.defer_and_run(lambda: archive.follow(ctx.latest), private=False)
    return archive.stories


@app_commands.command(description="The latest stories")
@app_commands.describe(team=ANY_TEAM)
@app_commands.autocomplete(team=suggestions.teams)
async def news(interaction: Interaction, team: str | None = None) -> None:
    ctx = CommandContext.of(interaction)
    chosen = find_optional_team(ctx.league, team)
    found = [each for each in await _latest_stories(ctx) if not chosen or each.team == chosen.name]
    items = tuple(
        EmbedField(headline=each.headline, detail=each.story) for each in found[:_MAX_STORIES]
    )
    title = f"{chosen.name}: the latest" if chosen else "The latest"
    text = "" if items else "No news yet."
    await ctx.send_public(
        Embed(title=title, text=text, items=items, color=chosen.color if chosen else None)
    )


@autocomplete_from
def _headlines(ctx: CommandContext) -> Suggestions:
    return ((each.headline, each.key) for each in ctx.served.archive.stories)


@league_group.command(description="Why something did or did not happen")
@app_commands.describe(story="A headline, or a name and a subject, such as: Owls trade")
@app_commands.autocomplete(story=_headlines)
async def why(interaction: Interaction, story: str) -> None:
    ctx = CommandContext.of(interaction)
    stories = await _latest_stories(ctx)
    if picked := named_story(stories, story):
        await ctx.send_public(picked)
        return

    def answer() -> list[Embed]:
        return answer_why(story, ctx.served.archive.explanations(ctx.latest.state), stories)

    await ctx.send_public(*await ctx.defer_and_run(answer, private=False))


@app_commands.command(description="Where the league stands, and what it waits for")
async def status(interaction: Interaction) -> None:
    ctx = CommandContext.of(interaction)
    await ctx.show_page(status_post(ctx.latest.status, with_errors=ctx.is_commissioner))
