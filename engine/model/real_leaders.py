"""The real season's statistics, in the form of the league's own, to be ranked beside them."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from engine.model.leaders import Category, Leader, rank_leaders
from engine.model.league import League
from engine.model.players import Prospect
from engine.model.real_stats import RealBatting, RealPitching
from engine.model.stat_lines import BattingLine, LineT, PitchingLine
from engine.model.statistics import StatCredit, Statistics


def real_statistics(league: League) -> Statistics:
    """Return the real lines of the league's imported players. What is not on record counts as 0."""
    stats = Statistics()
    for team, player in league.all_players():
        if isinstance(player, Prospect) or not (real := player.traits.real):
            continue
        # The winter after a replay may have moved him.
        credit = StatCredit(player.name, team.id if team else player.former_team or "")
        stats.credits[player.id] = league.stats.credits.get(player.id, credit)
        if real.batting:
            stats.batting[player.id] = _as_line(real.batting, BattingLine)
        if real.pitching:
            stats.pitching[player.id] = _as_line(real.pitching, PitchingLine)
    return stats


def rank_real_leaders(
    league: League, real: Statistics, category: Category, team: str | None = None
) -> list[Leader]:
    """Rank the `real` statistics of a replay. Players qualify by their teams' real games.

    A figure of 0 is taken for one that is not on record, or it would be the best ERA.
    """
    teams = league.replay.teams if league.replay else {}
    games = Counter({key: each.record.games or each.games for key, each in teams.items()})
    known = replace(
        real,
        batting=_with_figure(real.batting, category),
        pitching=_with_figure(real.pitching, category),
    )
    return rank_leaders(known, category, team, games)


def players_without_record(league: League, category: Category) -> set[str]:
    """Return the ids of the imported players whose real figure in a category is not known."""
    count = "er" if category.column == "era" else category.column
    return {
        player.id
        for _, player in league.all_players()
        if not isinstance(player, Prospect)
        and (real := player.traits.real)
        and getattr(real.pitching if category.pitching else real.batting, count, 0) is None
    }


def _with_figure(lines: Mapping[str, LineT], category: Category) -> dict[str, LineT]:
    return {key: line for key, line in lines.items() if getattr(line, category.column, 0)}


def _as_line(real: RealBatting | RealPitching, line_type: type[LineT]) -> LineT:
    return line_type(**{column: count or 0 for column, count in real._asdict().items()})
