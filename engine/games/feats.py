"""What is worth remembering from a play-by-play game."""

from collections.abc import Iterator
from typing import Any

from engine.events import BigGame, Event, NoHitter, WalkOff
from engine.games.core.players import Batter
from engine.games.core.plays import Play
from engine.model.box_scores import TeamBox
from engine.model.league import Game
from engine.model.stat_lines import BattingLine, PitchingLine

_HOME_RUNS = 3
_STRIKEOUTS = 15
_OUTS = 27  # a beaten visitor's eight hitless innings are not a no-hitter


def find_feats(
    game: Game, away: TeamBox, home: TeamBox, walk_off: tuple[Batter[Any], Play] | None
) -> Iterator[Event]:
    """Yield an event for each no-hitter, big game and walk-off."""
    for team, own, other in ((game.away, away, home), (game.home, home, away)):
        if not other.hits:
            yield from _no_hitter(game, team, own, other)
        yield from _big_games(game, team, own)
    if walk_off:
        batter, play = walk_off
        inning = len(home.innings)
        yield WalkOff(
            team=game.home, game=game, hero=batter.name, play=play.kind, rbi=play.rbi, inning=inning
        )


def _no_hitter(game: Game, team: str, own: TeamBox, other: TeamBox) -> Iterator[NoHitter]:
    line = PitchingLine.total(player.line for player in own.pitchers)
    if line.outs >= _OUTS:
        # A runner who is erased leaves no trace in the batters faced, so look for how he got on.
        reached = line.bb or line.hbp or line.wp or own.errors or other.runs or other.left_on_base
        yield NoHitter(
            team=team,
            game=game,
            pitchers=tuple(player.name for player in own.pitchers),
            line=line,
            perfect=line.bf == line.outs and not reached,
        )


def _big_games(game: Game, team: str, box: TeamBox) -> Iterator[BigGame]:
    for player in box.batters:
        if player.line.hr >= _HOME_RUNS:
            yield BigGame(
                team=team, game=game, hero=player.name, feat="homers", count=player.line.hr
            )
        elif player.line.hr and _is_cycle(player.line):
            yield BigGame(team=team, game=game, hero=player.name, feat="cycle", count=player.line.h)
    for pitcher in box.pitchers:
        if pitcher.line.so >= _STRIKEOUTS:
            yield BigGame(
                team=team, game=game, hero=pitcher.name, feat="strikeouts", count=pitcher.line.so
            )


def _is_cycle(line: BattingLine) -> bool:
    extra_bases = line.doubles, line.triples, line.hr
    return all(extra_bases) and line.h > sum(extra_bases)
