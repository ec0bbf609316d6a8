"""Autocomplete, from the league in memory."""

from collections.abc import Callable, Coroutine, Iterable
from itertools import islice
from typing import Any

from discord.app_commands import Choice

from bot.chat.live.visit import Interaction, Visit
from bot.chat.outgoing import LABEL, MOST_OPTIONS, label
from bot.office.questions import describe_man
from config.errors import CommishError
from engine.league.players import Player, Prospect
from engine.league.teams import Team

Offers = Iterable[tuple[str, str]]  # what is shown, and what the command is given
Suggester = Callable[[Interaction, str], Coroutine[Any, Any, list[Choice[str]]]]


def suggesting(source: Callable[[Visit], Offers]) -> Suggester:
    """Those of the source's offers that hold every word typed so far."""

    async def suggest(interaction: Interaction, typed: str) -> list[Choice[str]]:
        words = typed.casefold().split()
        try:
            found = (
                Choice(name=label(name), value=value)
                for name, value in source(Visit.of(interaction))
                if len(value) <= LABEL and all(word in name.casefold() for word in words)
            )
            return list(islice(found, MOST_OPTIONS))
        except CommishError:  # the command itself will say why
            return []

    return suggest


def offer_men(men: Iterable[tuple[Team | None, Player | Prospect]]) -> Offers:
    return ((f"{describe_man(m)}, {team.name if team else 'free agent'}", m.id) for team, m in men)


@suggesting
def teams(visit: Visit) -> Offers:
    return sorted((team.name, team.id) for team in visit.league.teams.values())


@suggesting
def men(visit: Visit) -> Offers:
    return offer_men(visit.league.everyone())
