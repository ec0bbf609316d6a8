"""Adding a box score to the season's lines, and noticing the milestones that it brings."""

from collections.abc import Sequence
from functools import cached_property
from math import gcd
from typing import Any, NamedTuple

from engine.events import Milestone
from engine.games.core.players import ActivePitcher, Batter
from engine.games.core.teams import ActiveTeam
from engine.games.squads import Squad
from engine.model.box_scores import BatterEntry, BoxScore, PitcherEntry
from engine.model.league import FULL_SEASON, Game, League
from engine.model.players import Player
from engine.model.stat_lines import BattingLine, LineT, PitchingLine
from engine.model.statistics import CAREER_BATTING, CAREER_PITCHING, StatCredit, Statistics
from engine.step_context import StepContext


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
# The columns that have milestones, each with its name in a career, which keeps no RBI.
_WATCHED = {
    BattingLine: (*CAREER_BATTING.items(), ("rbi", "")),
    PitchingLine: (*CAREER_PITCHING.items(),),
}
# Every milestone of a column is a multiple of this.
_ROUND_NUMBERS = {
    column: gcd(steps.every, _CAREER_MILESTONES.get(column, steps).every)
    for column, steps in _SEASON_MILESTONES.items()
}


class _StatGain(NamedTuple):
    """What one game added to one of a player's columns, and the totals that it made."""

    column: str
    today: int
    season: int
    career: int  # 0 if a career does not keep the column


class Scorebook:
    """Adds one step's games to the season's lines, and reports any milestones."""

    def __init__(self, ctx: StepContext) -> None:
        self._ctx = ctx

    @cached_property
    def _share_of_full_season(self) -> float:
        return self._ctx.league.season_games / FULL_SEASON

    def record_lines(self, game: Game, squad: Squad, played_team: ActiveTeam[Any]) -> None:
        """Add one team's lines. Replacements and reserves are on no roster, and so have none."""
        league = self._ctx.league
        stats = league.playoff_stats if game.round else league.stats
        self._add_lines(game, squad, stats, stats.batting, played_team.batters, BattingLine)
        self._add_lines(game, squad, stats, stats.pitching, played_team.pitchers, PitchingLine)

    def _add_lines(
        self,
        game: Game,
        squad: Squad,
        stats: Statistics,
        season: dict[str, LineT],
        played: Sequence[Batter[Any] | ActivePitcher],
        line_type: type[LineT],
    ) -> None:
        team, watched = squad.team.id, () if game.round else _WATCHED[line_type]
        for each in played:
            if not (player := squad.players.get(key := each.id)):
                continue
            if stats.credits.get(key) != (each.name, team):  # it is slow to make one
                stats.credits[key] = StatCredit(each.name, team)
            if key not in season:
                season[key] = line_type()
            line: Any = each.line
            totals = season[key]
            totals.add(line)
            for column, career_column in watched:
                if today := getattr(line, column):
                    total, step = getattr(totals, column), _ROUND_NUMBERS[column]
                    career = total + getattr(player.career, career_column) if career_column else 0
                    if total % step < today or (career and career % step < today):
                        gain = _StatGain(column, today, total, career)
                        self._report_milestone(game, team, player, gain)

    def _report_milestone(self, game: Game, team: str, player: Player, gain: _StatGain) -> None:
        """Report the milestone that a gain reaches, if any.

        A career's outranks a season's, and a shorter season asks for less.
        """
        column, today, total, career_total = gain
        career = career_total and _CAREER_MILESTONES[column].passed(career_total, today)
        share = self._share_of_full_season
        if mark := career or _SEASON_MILESTONES[column].passed(total, today, share):
            who, is_career = self._ctx.snapshot_of(player), bool(career)
            self._ctx.report(
                Milestone(
                    team=team, player=who, game=game, column=column, total=mark, career=is_career
                )
            )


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
