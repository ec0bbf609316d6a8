"""Autocomplete, from the league in memory."""

from collections.abc import Callable, Coroutine, Iterable
from itertools import islice
from typing import Any

from discord.app_commands import Choice

from bot.discord.context import CommandContext, Interaction
from bot.posting.outgoing import MAX_LABEL, MAX_OPTIONS, clip_label
from bot.views.questions import describe_player
from config.errors import CommishError
from engine.model.players import Player, Prospect
from engine.model.teams import Team

Offers = Iterable[tuple[str, str]]  # what is shown, and what the command is given
Suggester = Callable[[Interaction, str], Coroutine[Any, Any, list[Choice[str]]]]


def suggesting(source: Callable[[CommandContext], Offers]) -> Suggester:
    """Those of the source's offers that hold every word typed so far."""

    async def suggest(interaction: Interaction, typed: str) -> list[Choice[str]]:
        words = typed.casefold().split()
        try:
            found = (
                Choice(name=clip_label(name), value=value)
                for name, value in source(CommandContext.of(interaction))
                if len(value) <= MAX_LABEL and all(word in name.casefold() for word in words)
            )
            return list(islice(found, MAX_OPTIONS))
        except CommishError:  # the command itself will say why
            return []

    return suggest


def offer_men(men: Iterable[tuple[Team | None, Player | Prospect]]) -> Offers:
    return (
        (f"{describe_player(m)}, {team.name if team else 'free agent'}", m.id) for team, m in men
    )


@suggesting
def teams(ctx: CommandContext) -> Offers:
    return sorted((team.name, team.id) for team in ctx.league.teams.values())


@suggesting
def men(ctx: CommandContext) -> Offers:
    return offer_men(ctx.league.all_players())
