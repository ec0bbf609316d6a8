"""Adding a box score to the season's lines, and noticing the milestones that it brings."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, TypeVar

from engine.events import Milestone
from engine.games.field.box import TeamBox
from engine.games.field.clubs import Batter, Hurler
from engine.games.field.lines import BattingLine, PitchingLine
from engine.league.league import FULL_SEASON, Game
from engine.league.statistics import Credit
from engine.league.teams import Team
from engine.turn import Turn

Line = TypeVar("Line", BattingLine, PitchingLine)


class Marks(NamedTuple):
    """The round numbers of one column that are news."""

    column: str
    least: int  # in a full season; a shorter one asks for less
    every: int


_BATTING = (Marks("hr", 40, 10), Marks("h", 200, 50), Marks("rbi", 125, 25), Marks("sb", 50, 10))
_PITCHING = (Marks("w", 15, 5), Marks("so", 200, 50), Marks("sv", 40, 10))


def enter(turn: Turn, game: Game, team: Team, box: TeamBox) -> None:
    """Replacements and reserves are on no roster, and so have no season line."""
    stats = turn.league.playoff_stats if game.round else turn.league.stats
    roster = {man.id: man for man in team.roster.values()}
    batters = [man for man in box.batters if man.id in roster]
    pitchers = [man for man in box.pitchers if man.id in roster]
    for men in (batters, pitchers):
        stats.credits.update({man.id: Credit(man.name, team.id) for man in men})
    for key, marks, total in (
        *_add(stats.batting, batters, _BATTING),
        *_add(stats.pitching, pitchers, _PITCHING),
    ):
        if not game.round and total * FULL_SEASON >= marks.least * turn.league.season_games:
            man = turn.who(roster[key])
            turn.report(
                Milestone(team=team.id, player=man, game=game, column=marks.column, total=total)
            )


def _add(
    season: dict[str, Line], men: Sequence[Batter[Any] | Hurler], watched: Sequence[Marks]
) -> Iterator[tuple[str, Marks, int]]:
    """Gives each round number that a man passes."""
    for man in men:
        line: Any = man.line
        total = season[man.id] = (season.get(man.id) or type(line)()) + line
        for marks in watched:
            if gained := getattr(line, marks.column):
                now = getattr(total, marks.column)
                if (beyond := now % marks.every) < gained:
                    yield man.id, marks, now - beyond
