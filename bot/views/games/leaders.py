"""The league's leaders, for the terminal and Discord alike."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest
from typing import NamedTuple

from bot.messages.posts import Embed
from bot.text.names import display_name, short_names
from bot.text.tables import PHONE_WIDTH, fit
from bot.views.games.box_scores import short_player_names
from bot.views.games.scores import ONLY_PLAY_BY_PLAY
from bot.views.labels import format_rate, innings_pitched
from config.errors import CommishError
from engine.model.leaders import CATEGORIES, Leader, rank_leaders
from engine.model.league import League
from engine.model.real_leaders import players_without_record, rank_real_leaders, real_statistics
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


Boards = dict[str, list[RankedPlayer]]  # by category


def parse_categories(typed: str | None) -> tuple[str, ...]:
    """Return the one category that was typed, or else the usual ones."""
    if typed is None:
        return _DEFAULT_STATS
    if (stat := typed.strip().upper()) not in CATEGORIES:
        raise CommishError(f"'{typed}' is not ranked. Choose from {', '.join(CATEGORIES)}.")
    return (stat,)


def leaderboards(
    league: League, wanted: Iterable[str], team: Team | None, most: int, *, playoffs: bool
) -> Boards:
    """Return the top players in each `wanted` category, of one team or of the league."""
    stats, only = _statistics(league, playoffs), team.id if team else None
    return {
        stat: _with_names(league, stats, rank_leaders(stats, CATEGORIES[stat], only)[:most])
        for stat in wanted
    }


def real_leaderboards(
    league: League, wanted: Iterable[str], team: Team | None, most: int, *, playoffs: bool
) -> Boards:
    """Return the real season's top players, for the regular season of a replay.

    A category that is not on record is left out.
    """
    if playoffs or not league.replay:
        return {}
    real, only = real_statistics(league), team.id if team else None
    boards = {stat: rank_real_leaders(league, real, CATEGORIES[stat], only) for stat in wanted}
    return {
        stat: _with_names(league, real, board[:most]) for stat, board in boards.items() if board
    }


def _with_names(league: League, stats: Statistics, board: Iterable[Leader]) -> list[RankedPlayer]:
    teams, ranked = short_names(league), []
    for rank, key, value in board:
        name, team = stats.credits[key]
        ranked.append(RankedPlayer(rank, key, name, teams.get(team, team), value))
    return ranked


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
        return f"{value:.2f}" if category.pitching else format_rate(value)
    return innings_pitched(int(value)) if category.column == "outs" else str(value)


def leaders_title(league: League, team: Team | None, *, playoffs: bool) -> str:
    title = f"{league.year} playoff leaders" if playoffs else f"{league.year} leaders"
    return f"{display_name(team.name)}: {title}" if team else title


def leaders_document(league: League, boards: Boards, real: Boards) -> dict[str, object]:
    """Return leaderboards as a JSON document, with the `real` ones if there are any."""

    def listed(found: Boards) -> dict[str, object]:
        return {name: [player._asdict() for player in board] for name, board in found.items()}

    document = {"year": league.year, "leaders": listed(boards)}
    return document | {"real_leaders": listed(real)} if real else document


def leaders_table(
    league: League, stat: str, board: Sequence[RankedPlayer], real: Sequence[RankedPlayer]
) -> tuple[Sequence[str], list[Sequence[object]]]:
    """Return one category's headings and rows, for a screen wider than a phone's.

    With `real` leaders, each player has his real figure, and they stand in columns of their own.
    """
    headings = ("", "Name", "Team", stat)
    rows = [(each.rank, each.name, each.team, format_stat(stat, each.value)) for each in board]
    if not real:
        return headings, [*rows]
    stats, category = real_statistics(league), CATEGORIES[stat]
    lines = stats.pitching if category.pitching else stats.batting
    own = {key: format_stat(stat, getattr(lines[key], category.column)) for key in lines}
    own |= dict.fromkeys(players_without_record(league, category), "-")
    left = [(*row, own.get(each.id, "")) for row, each in zip(rows, board, strict=True)]
    right = [(each.name, format_stat(stat, each.value)) for each in real]
    return (*headings, "Real", "Real leaders", stat), [
        (*(ours or [""] * (len(headings) + 1)), *(theirs or ("", "")))
        for ours, theirs in zip_longest(left, right)
    ]


def leaders_embed(league: League, stat: str | None, team: Team | None, *, playoffs: bool) -> Embed:
    """Return the top ten in one category, or three in each usual one, to fit a phone.

    A replay's are followed by the real ten, or by the real leader of each.
    """
    wanted = parse_categories(stat)
    found = leaderboards(league, wanted, team, 10 if stat else 3, playoffs=playoffs)
    real = real_leaderboards(league, wanted, team, 10 if stat else 1, playoffs=playoffs)
    boards = (*found.values(), *real.values())
    short = short_player_names(player.name for board in boards for player in board)

    def rows(name: str, board: Sequence[RankedPlayer]) -> list[str]:
        return [
            f"{player.rank:2} {fit(short[player.name], _NAME_WIDTH)} "
            f"{fit(player.team, _TEAM_WIDTH)} {format_stat(name, player.value):>5}"
            for player in board
        ]

    blocks = []
    for name, board in found.items():
        lines = [name, *(rows(name, board) or ["Nobody yet"])]
        if name in real:
            lines += ["Real season", *rows(name, real[name])]
        blocks.append("\n".join(lines))
    return Embed(title=leaders_title(league, team, playoffs=playoffs), table="\n\n".join(blocks))
