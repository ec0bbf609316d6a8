"""Commands for everyone, answered from memory."""

from typing import Literal

from discord import app_commands

from bot.discord import suggestions
from bot.discord.context import CommandContext, Interaction
from bot.discord.suggestions import Offers, suggesting
from bot.lookup import find_player, find_team
from bot.messages.posts import Embed, EmbedField, Post
from bot.service.history import NewsRow
from bot.views import profiles
from bot.views.standings import standings_text
from config.errors import CommishError
from engine.model.teams import Team

Position = Literal["SP", "RP", "CL", "C", "1B", "2B", "SS", "3B", "LF", "CF", "RF", "DH"]

_STORIES = 8
_ANY_TEAM = "Leave it out for the whole league"


def _team(ctx: CommandContext, typed: str | None) -> Team | None:
    return find_team(ctx.league, typed) if typed else None


@app_commands.command(description="The standings")
async def standings(interaction: Interaction) -> None:
    ctx = CommandContext.of(interaction)
    await ctx.show(Embed(title=f"{ctx.league.year} standings", table=standings_text(ctx.league)))


@app_commands.command(description="A team's roster, qualities and payroll")
@app_commands.describe(team="Leave it out for your own")
@app_commands.autocomplete(team=suggestions.teams)
async def team(interaction: Interaction, team: str | None = None) -> None:
    ctx = CommandContext.of(interaction)
    if not (found := _team(ctx, team) or ctx.own_team):
        raise CommishError("Say which team.")
    await ctx.show(profiles.team_embed(ctx.league, found, ctx.rules))


@app_commands.command(description="A player or prospect")
@app_commands.describe(name="His name, or part of it")
@app_commands.autocomplete(name=suggestions.men)
async def player(interaction: Interaction, name: str) -> None:
    ctx = CommandContext.of(interaction)
    league = ctx.league
    player = find_player((player for _, player in league.all_players()), name)
    team = next(team for team, each in league.all_players() if each is player)
    await ctx.show(profiles.player_embed(league, team, player))


@app_commands.command(description="A team's prospects, or the league's best")
@app_commands.describe(team=_ANY_TEAM)
@app_commands.autocomplete(team=suggestions.teams)
async def prospects(interaction: Interaction, team: str | None = None) -> None:
    ctx = CommandContext.of(interaction)
    await ctx.show(profiles.prospects_embed(ctx.league, _team(ctx, team)))


@app_commands.command(name="free-agents", description="The best free agents, and what they ask")
@app_commands.describe(position="Only those who can play here")
async def free_agents(interaction: Interaction, position: Position | None = None) -> None:
    ctx = CommandContext.of(interaction)
    await ctx.show(profiles.free_agents_embed(ctx.league, position, ctx.rules))


@app_commands.command(description="Who is hurt, and for how long")
@app_commands.describe(team=_ANY_TEAM)
@app_commands.autocomplete(team=suggestions.teams)
async def injuries(interaction: Interaction, team: str | None = None) -> None:
    ctx = CommandContext.of(interaction)
    await ctx.show(profiles.injuries_embed(ctx.league, _team(ctx, team), ctx.rules))


@app_commands.command(description="The latest scores and the next games")
@app_commands.describe(team=_ANY_TEAM)
@app_commands.autocomplete(team=suggestions.teams)
async def schedule(interaction: Interaction, team: str | None = None) -> None:
    ctx = CommandContext.of(interaction)
    await ctx.show(profiles.schedule_embed(ctx.league, _team(ctx, team)))


async def _clippings(ctx: CommandContext) -> list[NewsRow]:
    """They are in memory, unless the league has been stuck ever since the bot started."""
    archive = ctx.served.archive
    if not archive.ready:
        await ctx.slowly(lambda: archive.follow(ctx.receipt), private=False)
    return archive.stories


@app_commands.command(description="The latest stories")
@app_commands.describe(team=_ANY_TEAM)
@app_commands.autocomplete(team=suggestions.teams)
async def news(interaction: Interaction, team: str | None = None) -> None:
    ctx = CommandContext.of(interaction)
    club = _team(ctx, team)
    found = [c for c in await _clippings(ctx) if not club or c.team == club.name]
    items = tuple(
        EmbedField(headline=each.headline, detail=each.story) for each in found[:_STORIES]
    )
    title = f"{club.name}: the latest" if club else "The latest"
    text = "" if items else "No news yet."
    await ctx.show(Embed(title=title, text=text, items=items, colour=club.color if club else None))


@suggesting
def _stories(ctx: CommandContext) -> Offers:
    return ((each.headline, each.key) for each in ctx.served.archive.stories)


@app_commands.command(description="The dice behind a story")
@app_commands.describe(story="Words from its headline")
@app_commands.autocomplete(story=_stories)
async def why(interaction: Interaction, story: str) -> None:
    ctx, words = CommandContext.of(interaction), story.casefold().split()
    for each in await _clippings(ctx):
        if story == each.key or all(word in each.headline.casefold() for word in words):
            dice = EmbedField(headline="The dice", detail=each.dice or "None were rolled for this.")
            await ctx.show(Embed(title=each.headline, text=each.story, items=(dice,)))
            return
    raise CommishError("No recent headline has those words. Older stories are in the News tab.")


@app_commands.command(description="Where the league stands, and what it waits for")
async def status(interaction: Interaction) -> None:
    ctx = CommandContext.of(interaction)
    status = ctx.receipt.status
    items = [EmbedField(headline=whom, detail="\n".join(on)) for whom, on in status.awaited.items()]
    if ctx.is_commissioner and status.errors:
        items.append(EmbedField(headline="Needs mending", detail="\n".join(status.errors)))
    card = Embed(title=status.standing, text=status.next_run_note, items=tuple(items))
    deadlines = [wait.deadline for wait in status.waiting_for if wait.deadline]
    deadline = None if status.paused else min(deadlines, default=None)
    await ctx.present(Post(cards=(card,), deadline=deadline))
