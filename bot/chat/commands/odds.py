"""The odds and the pictures. Each takes a moment, so Discord is told to wait."""

from collections.abc import Callable
from functools import partial

from discord import app_commands

from bot.chat.live import suggestions
from bot.chat.live.suggestions import Offers, offer_men, suggesting
from bot.chat.live.visit import Interaction, Visit
from bot.news.gallery import Subject, picture_card
from bot.news.odds import odds_card
from bot.office.what_if import if_signed, if_traded


@app_commands.command(description="Playoff and title odds, and magic numbers")
async def odds(interaction: Interaction) -> None:
    visit = Visit.of(interaction)
    job = partial(odds_card, visit.league, visit.rules)
    await visit.show(await visit.slowly(job, private=False))


@app_commands.command(description="The pennant race, the odds over the season or the bracket")
@app_commands.describe(of="Leave it out for the pennant race")
async def picture(interaction: Interaction, of: Subject = "race") -> None:
    visit = Visit.of(interaction)
    job = partial(picture_card, of, visit.league, visit.rules)
    await visit.show(await visit.slowly(job, private=False))


@suggesting
def _signed(visit: Visit) -> Offers:
    return offer_men((team, man) for team, man in visit.league.everyone() if team)


@suggesting
def _unsigned(visit: Visit) -> Offers:
    return offer_men((None, man) for man in visit.league.free_agents)


@app_commands.command(name="if-traded", description="What a trade would do to both teams' odds")
@app_commands.describe(player="A man on one team", other="The man he would be traded for")
@app_commands.autocomplete(player=_signed, other=_signed)
async def traded(interaction: Interaction, player: str, other: str) -> None:
    await _suppose(interaction, if_traded, player, other)


@app_commands.command(name="if-signed", description="What a free agent would do for a team's odds")
@app_commands.describe(team="The team that would sign him", player="A free agent")
@app_commands.autocomplete(team=suggestions.teams, player=_unsigned)
async def signed(interaction: Interaction, team: str, player: str) -> None:
    await _suppose(interaction, if_signed, team, player)


async def _suppose(interaction: Interaction, ask: Callable[..., list[str]], *words: str) -> None:
    """In private, since it gives away what a GM has in mind."""
    visit = Visit.of(interaction)
    await visit.tell(*await visit.slowly(partial(ask, visit.league, visit.rules, *words)))
