"""Adding a box score to the season's lines, and noticing the milestones that it brings."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

from engine.events import Milestone
from engine.games.core.players import ActivePitcher, Batter
from engine.games.core.teams import ActiveTeam
from engine.model.box_scores import BatterEntry, BoxScore, PitcherEntry
from engine.model.league import FULL_SEASON, Game, League
from engine.model.players import Player
from engine.model.stat_lines import BattingLine, PitchingLine
from engine.model.statistics import CAREER_BATTING, CAREER_PITCHING, StatCredit, Statistics
from engine.model.teams import Team
from engine.step_context import StepContext

LineT = TypeVar("LineT", BattingLine, PitchingLine)


class _MilestoneSteps(NamedTuple):
    """The round numbers of one column that are news."""

    least: int
    every: int

    def passed(self, total: int, gained: int, share: float = 1) -> int:
        """Return the milestone that this gain has reached, or 0."""
        mark = total - total % self.every
        return mark if mark > total - gained and mark >= self.least * share else 0


_SEASON_MILESTONES = {
    "hr": _MilestoneSteps(40, 10),
    "h": _MilestoneSteps(200, 50),
    "rbi": _MilestoneSteps(125, 25),
    "sb": _MilestoneSteps(50, 10),
    "w": _MilestoneSteps(15, 5),
    "so": _MilestoneSteps(200, 50),
    "sv": _MilestoneSteps(40, 10),
}
_CAREER_MILESTONES = {
    "hr": _MilestoneSteps(100, 100),
    "h": _MilestoneSteps(1000, 500),
    "sb": _MilestoneSteps(200, 100),
    "w": _MilestoneSteps(100, 50),
    "so": _MilestoneSteps(1000, 500),
    "sv": _MilestoneSteps(100, 100),
}
_BATTING = {**CAREER_BATTING, "rbi": ""}  # a career keeps no RBI


def record_lines(ctx: StepContext, game: Game, team: Team, played_team: ActiveTeam[Any]) -> None:
    """Add one team's lines to the season's, and report any milestones.

    Replacements and reserves are on no roster, and so have no season line.
    """
    stats = ctx.league.playoff_stats if game.round else ctx.league.stats
    roster = {player.id: player for player in (*team.roster.values(), *team.bench)}
    batters = [player for player in played_team.batters if player.id in roster]
    pitchers = [player for player in played_team.pitchers if player.id in roster]
    players: list[Batter[Any] | ActivePitcher] = [*batters, *pitchers]
    for player in players:
        if stats.credits.get(player.id) != (player.name, team.id):  # it is slow to make one
            stats.credits[player.id] = StatCredit(player.name, team.id)
    gains = (
        *_add_lines(stats.batting, batters, _BATTING),
        *_add_lines(stats.pitching, pitchers, CAREER_PITCHING),
    )
    if not game.round:
        share = ctx.league.season_games / FULL_SEASON  # a shorter season asks for less
        for gain in gains:
            _report_milestone(ctx, game, team, roster[gain.player], gain, share)


def remove_lines(league: League, box: BoxScore) -> None:
    """Take a game's lines out of the season's."""
    stats = league.playoff_stats if box.round else league.stats
    for team in (box.away, box.home):
        for batter in team.batters:
            _subtract(stats.batting, _player_id(stats, batter, team.id), batter.line)
        for pitcher in team.pitchers:
            _subtract(stats.pitching, _player_id(stats, pitcher, team.id), pitcher.line)
    for key in stats.credits.keys() - {*stats.batting, *stats.pitching}:
        del stats.credits[key]


def _player_id(stats: Statistics, entry: BatterEntry | PitcherEntry, team: str) -> str:
    """Return whose row of a box score this is. One from format 1 has only his name."""
    if entry.id:
        return entry.id
    named = [key for key, credit in stats.credits.items() if credit.name == entry.name]
    return min(named, key=lambda key: stats.credits[key].team != team, default="")


def _subtract(season: dict[str, LineT], player: str, line: LineT) -> None:
    if player in season:
        season[player] -= line
        if season[player] == type(line)():
            del season[player]


class _StatGain(NamedTuple):
    """What one game added to one column of a player's season."""

    player: str
    column: str
    career_column: str  # the column's name in a `Career`, if it has one
    total: int  # for the season
    today: int


def _add_lines(
    season: dict[str, LineT],
    players: Sequence[Batter[Any] | ActivePitcher],
    watched: Mapping[str, str],
) -> Iterator[_StatGain]:
    """Add each player's line to `season`, and yield his gains in the `watched` columns."""
    for player in players:
        line: Any = player.line
        total = season[player.id] = (season.get(player.id) or type(line)()) + line
        for column, career_column in watched.items():
            if today := getattr(line, column):
                yield _StatGain(player.id, column, career_column, getattr(total, column), today)


def _report_milestone(
    ctx: StepContext, game: Game, team: Team, player: Player, gain: _StatGain, share: float
) -> None:
    """Report the milestone that a gain reaches, if any. A career's outranks a season's."""
    _, column, career_column, total, today = gain
    career = 0
    if career_column:
        career = _CAREER_MILESTONES[column].passed(
            getattr(player.career, career_column) + total, today
        )
    if mark := career or _SEASON_MILESTONES[column].passed(total, today, share):
        who = ctx.snapshot_of(player)
        ctx.report(
            Milestone(
                team=team.id, player=who, game=game, column=column, total=mark, career=bool(career)
            )
        )
