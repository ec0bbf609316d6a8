"""Adding a box score to the season's lines, and noticing the milestones that it brings."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar
from zlib import crc32

from engine.events import Milestone
from engine.games.core.box import TeamBox
from engine.games.core.teams import ActivePitcher, Batter
from engine.model.league import FULL_SEASON, Game, League
from engine.model.players import Player
from engine.model.stat_lines import BattingLine, PitchingLine
from engine.model.statistics import CAREER_BATTING, CAREER_PITCHING, Credit
from engine.model.teams import Team
from engine.step_context import StepContext

Line = TypeVar("Line", BattingLine, PitchingLine)


class Marks(NamedTuple):
    """The round numbers of one column that are news."""

    least: int
    every: int

    def passed(self, total: int, gained: int, share: float = 1) -> int:
        """The one that this gain has brought, or 0."""
        mark = total - total % self.every
        return mark if mark > total - gained and mark >= self.least * share else 0


_SEASON = {
    "hr": Marks(40, 10), "h": Marks(200, 50), "rbi": Marks(125, 25), "sb": Marks(50, 10),
    "w": Marks(15, 5), "so": Marks(200, 50), "sv": Marks(40, 10),
}  # fmt: skip
_CAREER = {
    "hr": Marks(100, 100), "h": Marks(1000, 500), "sb": Marks(200, 100),
    "w": Marks(100, 50), "so": Marks(1000, 500), "sv": Marks(100, 100),
}  # fmt: skip
_BATTING = {**CAREER_BATTING, "rbi": ""}  # a career keeps no RBI


def was_entered(league: League, game: Game) -> bool:
    """Whether the lines hold this game already, as they do if its score has been cleared."""
    if game.day == league.day:
        return False
    others = (each for each in (*league.schedule, *league.playoffs) if each is not game)
    twins = sum(x.counted and x.day == game.day and _tag(x) == _tag(game) for x in others)
    return league.entered.get(game.day, "").split().count(_tag(game)) > twins


def note_entered(league: League, game: Game) -> None:
    league.entered[game.day] = f"{league.entered.get(game.day, '')} {_tag(game)}".lstrip()


def _tag(game: Game) -> str:
    """Short, since a season has thousands. The games of a doubleheader share one."""
    return f"{crc32(f'{game.away} {game.home}'.encode()) & 0xFFFFF:x}"


def enter(ctx: StepContext, game: Game, team: Team, box: TeamBox) -> None:
    """Replacements and reserves are on no roster, and so have no season line."""
    stats = ctx.league.playoff_stats if game.round else ctx.league.stats
    roster = {player.id: player for player in team.roster.values()}
    batters = [player for player in box.batters if player.id in roster]
    pitchers = [player for player in box.pitchers if player.id in roster]
    for players in (batters, pitchers):
        stats.credits.update({player.id: Credit(player.name, team.id) for player in players})
    gains = (
        *_add(stats.batting, batters, _BATTING),
        *_add(stats.pitching, pitchers, CAREER_PITCHING),
    )
    if not game.round:
        share = ctx.league.season_games / FULL_SEASON  # a shorter season asks for less
        for gain in gains:
            _report_milestone(ctx, game, team, roster[gain.player], gain, share)


class _Gain(NamedTuple):
    player: str
    column: str
    in_career: str
    total: int  # for the season
    today: int


def _add(
    season: dict[str, Line], men: Sequence[Batter[Any] | ActivePitcher], watched: Mapping[str, str]
) -> Iterator[_Gain]:
    for player in men:
        line: Any = player.line
        total = season[player.id] = (season.get(player.id) or type(line)()) + line
        for column, in_career in watched.items():
            if today := getattr(line, column):
                yield _Gain(player.id, column, in_career, getattr(total, column), today)


def _report_milestone(
    ctx: StepContext, game: Game, team: Team, man: Player, gain: _Gain, share: float
) -> None:
    """A career's is the greater, if one hit brings both."""
    _, column, in_career, total, today = gain
    career = in_career and _CAREER[column].passed(getattr(man.career, in_career) + total, today)
    if mark := career or _SEASON[column].passed(total, today, share):
        who = ctx.who(man)
        ctx.report(
            Milestone(
                team=team.id, player=who, game=game, column=column, total=mark, career=bool(career)
            )
        )
