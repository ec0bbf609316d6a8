"""Box scores and leaders, answered from memory."""

from discord import app_commands

from bot.chat.live import suggestions
from bot.chat.live.visit import Interaction, Visit
from bot.games.leaders import leaders_card
from bot.games.scores import box_cards, find_boxes
from bot.office.questions import find_team
from engine.league.leaders import CATEGORIES

_STATS = [app_commands.Choice(name=name, value=name) for name in CATEGORIES]


@app_commands.command(description="A team's box score, or the day's line scores")
@app_commands.describe(
    team="Leave it out for every line score", day="A league day. Leave it out for the last"
)
@app_commands.autocomplete(team=suggestions.teams)
async def box(interaction: Interaction, team: str | None = None, day: int | None = None) -> None:
    visit = Visit.of(interaction)
    club = find_team(visit.league, team) if team else None
    found = find_boxes(visit.served.archive.boxes, club, day)
    await visit.show(*box_cards(found, "For a whole box score, name a team."))


@app_commands.command(description="This year's batting and pitching leaders")
@app_commands.describe(
    stat="Leave it out for the usual ones",
    team="Leave it out for the whole league",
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
    visit = Visit.of(interaction)
    club = find_team(visit.league, team) if team else None
    await visit.show(leaders_card(visit.league, stat, club, playoffs=playoffs))
