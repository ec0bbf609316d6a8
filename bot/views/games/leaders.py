"""The league's leaders, for the terminal and Discord alike."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.messages.posts import Embed
from bot.text import names
from bot.text.tables import PHONE_WIDTH, fit
from bot.views.games.box_scores import innings_pitched, short_names
from bot.views.games.scores import ONLY_PLAY_BY_PLAY
from config.errors import CommishError
from engine.model.leaders import CATEGORIES, rank_leaders
from engine.model.league import League
from engine.model.statistics import Statistics
from engine.model.teams import Team

_DEFAULT_STATS = ("AVG", "HR", "RBI", "ERA", "W", "SO", "SV")
_TEAM_WIDTH = 9
_NAME_WIDTH = PHONE_WIDTH - _TEAM_WIDTH - len("10   1.000")


class RankedPlayer(NamedTuple):
    """One row of a leaderboard. Its field names are keys in `--json` output."""

    rank: int
    id: str
    name: str
    team: str  # its short name
    value: float  # innings are counted in outs


def parse_categories(typed: str | None) -> tuple[str, ...]:
    """Return the one category that was typed, or else the usual ones."""
    if typed is None:
        return _DEFAULT_STATS
    if (stat := typed.strip().upper()) not in CATEGORIES:
        raise CommishError(f"'{typed}' is not ranked. Choose from {', '.join(CATEGORIES)}.")
    return (stat,)


def leaderboards(
    league: League, wanted: Iterable[str], team: Team | None, most: int, *, playoffs: bool
) -> dict[str, list[RankedPlayer]]:
    """Return the top players in each `wanted` category, of one team or of the league."""
    stats, teams = _statistics(league, playoffs), names.short_names(league)

    def ranked(rank: int, key: str, value: float) -> RankedPlayer:
        name, team = stats.credits[key]
        return RankedPlayer(rank, key, name, teams.get(team, team), value)

    only = team.id if team else None
    return {
        stat: [ranked(*player) for player in rank_leaders(stats, CATEGORIES[stat], only)[:most]]
        for stat in wanted
    }


def _statistics(league: League, playoffs: bool) -> Statistics:
    if stats := league.playoff_stats if playoffs else league.stats:
        return stats
    if playoffs:
        raise CommishError(f"No playoff game of {league.year} has been played at-bat by at-bat.")
    if league.playoff_stats:
        raise CommishError(f"In {league.year} only the playoffs have statistics. Ask for those.")
    raise CommishError(f"There are no statistics for {league.year} yet. {ONLY_PLAY_BY_PLAY}")


def format_stat(stat: str, value: float) -> str:
    """Return a statistic as a newspaper prints it: .312, 2.87, 201.1 or 44."""
    category = CATEGORIES[stat]
    if category.rate:
        return f"{value:.2f}" if category.pitching else f"{value:.3f}".removeprefix("0")
    return innings_pitched(int(value)) if category.column == "outs" else str(value)


def leaders_title(league: League, team: Team | None, *, playoffs: bool) -> str:
    title = f"{league.year} playoff leaders" if playoffs else f"{league.year} leaders"
    return f"{names.display_name(team.name)}: {title}" if team else title


def leaders_document(league: League, boards: dict[str, list[RankedPlayer]]) -> dict[str, object]:
    """Return leaderboards as a JSON document."""
    ranked = {name: [player._asdict() for player in board] for name, board in boards.items()}
    return {"year": league.year, "leaders": ranked}


def leaders_embed(league: League, stat: str | None, team: Team | None, *, playoffs: bool) -> Embed:
    """Return the top ten in one category, or three in each usual one, to fit a phone."""
    found = leaderboards(league, parse_categories(stat), team, 10 if stat else 3, playoffs=playoffs)
    short = short_names(player.name for board in found.values() for player in board)
    blocks = []
    for name, board in found.items():
        rows = [
            f"{player.rank:2} {fit(short[player.name], _NAME_WIDTH)} "
            f"{fit(player.team, _TEAM_WIDTH)} {format_stat(name, player.value):>5}"
            for player in board
        ]
        blocks.append("\n".join((name, *(rows or ["Nobody yet"]))))
    return Embed(title=leaders_title(league, team, playoffs=playoffs), table="\n\n".join(blocks))
