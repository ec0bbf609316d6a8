"""Being pinged about one team."""

from discord import app_commands

from bot.chat.live import suggestions
from bot.chat.live.visit import Interaction, Visit
from bot.office.questions import find_team
from bot.office.work import Work


@app_commands.command(description="Be pinged when one team is in the news")
@app_commands.describe(team="Leave it out to stop")
@app_commands.autocomplete(team=suggestions.teams)
async def follow(interaction: Interaction, team: str | None = None) -> None:
    visit = Visit.of(interaction)
    club = find_team(visit.league, team) if team else None

    def change(work: Work) -> None:
        fans = {key: set(users) - {visit.user} for key, users in work.state.followers.items()}
        if club:
            fans.setdefault(club.id, set()).add(visit.user)
        work.state.followers = {key: sorted(users) for key, users in fans.items() if users}

    await visit.transact(change)
    await visit.tell(
        f"You now follow {club.name}. To stop, use /follow with no team."
        if club
        else "You follow no team now."
    )
