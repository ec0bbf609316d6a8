"""Commands for everyone, answered from memory."""

from typing import Literal

from discord import app_commands

from bot.chat.live import suggestions
from bot.chat.live.suggestions import Offers, suggesting
from bot.chat.live.visit import Interaction, Visit
from bot.news import profiles
from bot.news.posts import Card, Item, Post
from bot.news.tables import standings_text
from bot.office.archive import Clipping
from bot.office.questions import find_man, find_team
from config.errors import CommishError
from engine.league.teams import Team

Position = Literal["SP", "RP", "CL", "C", "1B", "2B", "SS", "3B", "LF", "CF", "RF", "DH"]

_STORIES = 8
_ANY_TEAM = "Leave it out for the whole league"


def _team(visit: Visit, typed: str | None) -> Team | None:
    return find_team(visit.league, typed) if typed else None


@app_commands.command(description="The standings")
async def standings(interaction: Interaction) -> None:
    visit = Visit.of(interaction)
    await visit.show(
        Card(title=f"{visit.league.year} standings", table=standings_text(visit.league))
    )


@app_commands.command(description="A team's roster, qualities and payroll")
@app_commands.describe(team="Leave it out for your own")
@app_commands.autocomplete(team=suggestions.teams)
async def team(interaction: Interaction, team: str | None = None) -> None:
    visit = Visit.of(interaction)
    if not (found := _team(visit, team) or visit.own_team):
        raise CommishError("Say which team.")
    await visit.show(profiles.team_card(visit.league, found, visit.rules))


@app_commands.command(description="A player or prospect")
@app_commands.describe(name="His name, or part of it")
@app_commands.autocomplete(name=suggestions.men)
async def player(interaction: Interaction, name: str) -> None:
    visit = Visit.of(interaction)
    league = visit.league
    man = find_man((man for _, man in league.everyone()), name)
    club = next(club for club, each in league.everyone() if each is man)
    await visit.show(profiles.player_card(league, club, man))


@app_commands.command(description="A team's prospects, or the league's best")
@app_commands.describe(team=_ANY_TEAM)
@app_commands.autocomplete(team=suggestions.teams)
async def prospects(interaction: Interaction, team: str | None = None) -> None:
    visit = Visit.of(interaction)
    await visit.show(profiles.prospects_card(visit.league, _team(visit, team)))


@app_commands.command(name="free-agents", description="The best free agents, and what they ask")
@app_commands.describe(position="Only those who can play here")
async def free_agents(interaction: Interaction, position: Position | None = None) -> None:
    visit = Visit.of(interaction)
    await visit.show(profiles.free_agents_card(visit.league, position, visit.rules))


@app_commands.command(description="Who is hurt, and for how long")
@app_commands.describe(team=_ANY_TEAM)
@app_commands.autocomplete(team=suggestions.teams)
async def injuries(interaction: Interaction, team: str | None = None) -> None:
    visit = Visit.of(interaction)
    await visit.show(profiles.injuries_card(visit.league, _team(visit, team), visit.rules))


@app_commands.command(description="The latest scores and the next games")
@app_commands.describe(team=_ANY_TEAM)
@app_commands.autocomplete(team=suggestions.teams)
async def schedule(interaction: Interaction, team: str | None = None) -> None:
    visit = Visit.of(interaction)
    await visit.show(profiles.schedule_card(visit.league, _team(visit, team)))


async def _clippings(visit: Visit) -> list[Clipping]:
    """They are in memory, unless the league has been stuck ever since the bot started."""
    archive = visit.served.archive
    if not archive.ready:
        await visit.slowly(lambda: archive.follow(visit.receipt), private=False)
    return archive.clippings


@app_commands.command(description="The latest stories")
@app_commands.describe(team=_ANY_TEAM)
@app_commands.autocomplete(team=suggestions.teams)
async def news(interaction: Interaction, team: str | None = None) -> None:
    visit = Visit.of(interaction)
    club = _team(visit, team)
    found = [c for c in await _clippings(visit) if not club or c.team == club.name]
    items = tuple(Item(headline=each.headline, detail=each.story) for each in found[:_STORIES])
    title = f"{club.name}: the latest" if club else "The latest"
    text = "" if items else "No news yet."
    await visit.show(
        Card(title=title, text=text, items=items, colour=club.colour if club else None)
    )


@suggesting
def _stories(visit: Visit) -> Offers:
    return ((each.headline, each.key) for each in visit.served.archive.clippings)


@app_commands.command(description="The dice behind a story")
@app_commands.describe(story="Words from its headline")
@app_commands.autocomplete(story=_stories)
async def why(interaction: Interaction, story: str) -> None:
    visit, words = Visit.of(interaction), story.casefold().split()
    for each in await _clippings(visit):
        if story == each.key or all(word in each.headline.casefold() for word in words):
            dice = Item(headline="The dice", detail=each.dice or "None were rolled for this.")
            await visit.show(Card(title=each.headline, text=each.story, items=(dice,)))
            return
    raise CommishError("No recent headline has those words. Older stories are in the News tab.")


@app_commands.command(description="Where the league stands, and what it waits for")
async def status(interaction: Interaction) -> None:
    visit = Visit.of(interaction)
    status = visit.receipt.status
    items = [Item(headline=whom, detail="\n".join(on)) for whom, on in status.awaited.items()]
    if visit.is_commissioner and status.troubles:
        items.append(Item(headline="Needs mending", detail="\n".join(status.troubles)))
    card = Card(title=status.standing, text=status.next_run_note, items=tuple(items))
    deadlines = [wait.deadline for wait in status.waiting_for if wait.deadline]
    deadline = None if status.paused else min(deadlines, default=None)
    await visit.present(Post(cards=(card,), deadline=deadline))
