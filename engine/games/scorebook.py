"""Adding a box score to the season's lines, and noticing the milestones that it brings."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar
from zlib import crc32

from engine.events import Milestone
from engine.games.field.box import TeamBox
from engine.games.field.clubs import Batter, Hurler
from engine.games.field.lines import BattingLine, PitchingLine
from engine.league.league import FULL_SEASON, Game, League
from engine.league.players import Player
from engine.league.statistics import CAREER_BATTING, CAREER_PITCHING, Credit
from engine.league.teams import Team
from engine.turn import Turn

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


def enter(turn: Turn, game: Game, team: Team, box: TeamBox) -> None:
    """Replacements and reserves are on no roster, and so have no season line."""
    stats = turn.league.playoff_stats if game.round else turn.league.stats
    roster = {man.id: man for man in team.roster.values()}
    batters = [man for man in box.batters if man.id in roster]
    pitchers = [man for man in box.pitchers if man.id in roster]
    for men in (batters, pitchers):
        stats.credits.update({man.id: Credit(man.name, team.id) for man in men})
    gains = (
        *_add(stats.batting, batters, _BATTING),
        *_add(stats.pitching, pitchers, CAREER_PITCHING),
    )
    if not game.round:
        share = turn.league.season_games / FULL_SEASON  # a shorter season asks for less
        for gain in gains:
            _report_milestone(turn, game, team, roster[gain.player], gain, share)


class _Gain(NamedTuple):
    player: str
    column: str
    in_career: str
    total: int  # for the season
    today: int


def _add(
    season: dict[str, Line], men: Sequence[Batter[Any] | Hurler], watched: Mapping[str, str]
) -> Iterator[_Gain]:
    for man in men:
        line: Any = man.line
        total = season[man.id] = (season.get(man.id) or type(line)()) + line
        for column, in_career in watched.items():
            if today := getattr(line, column):
                yield _Gain(man.id, column, in_career, getattr(total, column), today)


def _report_milestone(
    turn: Turn, game: Game, team: Team, man: Player, gain: _Gain, share: float
) -> None:
    """A career's is the greater, if one hit brings both."""
    _, column, in_career, total, today = gain
    career = in_career and _CAREER[column].passed(getattr(man.career, in_career) + total, today)
    if mark := career or _SEASON[column].passed(total, today, share):
        who = turn.who(man)
        turn.report(
            Milestone(
                team=team.id, player=who, game=game, column=column, total=mark, career=bool(career)
            )
        )
