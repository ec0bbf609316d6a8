"""What every look-up needs: the past, today's names, and lists that fit."""

from collections.abc import Sequence
from functools import cached_property

from bot.lookup import match_name
from bot.messages.posts import Embed
from engine.model.league import League
from sheets.bot_tabs.history_rows import HonourRow, SeasonRow
from sheets.bot_tabs.past import Dated, Man, Past

MOST_LINES = 40  # about what one embed holds
NOTHING_YET = "None on record. A season goes on record when its playoffs end."


class Almanac:
    def __init__(self, past: Past, league: League, most: int = MOST_LINES) -> None:
        self.past = past
        self.league = league
        self._most = most

    @cached_property
    def seasons(self) -> Dated[SeasonRow]:
        """A season that was typed in has no id, and belongs to the team of that name."""
        seasons = self.past.seasons()
        ids = {row.team.casefold(): row.id for _, row in seasons if row.id}
        ids |= {team.name.casefold(): key for key, team in self.league.teams.items()}
        return tuple(
            (year, row if row.id else row._replace(id=ids.get(row.team.casefold(), row.team)))
            for year, row in seasons
            if row.team
        )

    @cached_property
    def honours(self) -> Dated[HonourRow]:
        return self.past.honours()

    @cached_property
    def teams(self) -> dict[str, str]:
        """Each franchise's latest name, by id. Those that have folded are among them."""
        named = {row.id: row.team for _, row in self.seasons}
        return named | {key: team.name for key, team in self.league.teams.items()}

    @cached_property
    def men(self) -> dict[str, Man]:
        """By id. Those still in the league come first, under today's names."""
        recorded, new = self.past.men(), Man("", None, None)
        present = {
            player.id: recorded.get(player.id, new)._replace(name=player.name)
            for _, player in self.league.everyone()
        }
        return present | recorded | present

    def find_team(self, typed: str) -> str:
        return match_name(self.teams, typed, "team")

    def find_man(self, typed: str) -> str:
        if typed in self.men:
            return typed
        return match_name({key: player.name for key, player in self.men.items()}, typed, "player")

    def colour(self, team: str | None) -> str | None:
        return self.league.teams[team].colour if team in self.league.teams else None

    def card(
        self, title: str, lines: Sequence[str], team: str | None = None, note: str = ""
    ) -> Embed:
        left = len(lines) - self._most
        return Embed(
            title=title,
            text="\n".join(lines[: self._most]) or NOTHING_YET,
            colour=self.colour(team),
            footer=(f"And {left} more. " * (left > 0) + note * bool(lines)).strip(),
        )


def line(*facts: object) -> str:
    return " · ".join(str(fact) for fact in facts if fact)


def span(first: int, last: int) -> str:
    return str(first) if first == last else f"{first}-{last}"
