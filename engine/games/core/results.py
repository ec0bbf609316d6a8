"""What a finished game returns, and the rules that award the win and the save."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from engine.games.core.players import ActivePitcher, Batter
from engine.games.core.plays import Play
from engine.games.core.teams import ActiveTeam
from engine.games.core.trace import TraceEvent


@dataclass(slots=True)
class GameResult:
    """Both teams as they finished a game. `ActiveTeam.box` gives each one's box score."""

    away: ActiveTeam[Any]
    home: ActiveTeam[Any]
    winner: ActivePitcher
    loser: ActivePitcher
    save: ActivePitcher | None
    walk_off: tuple[Batter[Any], Play] | None  # who was at bat, and what happened
    fired: Sequence[str]  # a rule's name, each time that it fired
    trace: Sequence[TraceEvent]  # empty unless asked for


def award_win(pitchers: Sequence[ActivePitcher], of_record: ActivePitcher) -> ActivePitcher:
    """Credit the win, and return the winner.

    A starter needs five innings. Short of that, the win goes to the best of his relievers.
    """
    winner = of_record
    if winner.line.gs and winner.line.outs < 15:
        winner = max(pitchers[1:], key=lambda pitcher: pitcher.line.outs - 3 * pitcher.line.r)
    winner.line.w = 1
    return winner


def award_save(pitchers: Sequence[ActivePitcher], winner: ActivePitcher) -> ActivePitcher | None:
    """Credit the last pitcher with a save and return him, if he has earned one."""
    last = pitchers[-1]
    lead, line = last.lead_on_entry, last.line
    if last is winner or lead <= 0 or not line.outs:
        return None
    tying_run_on_deck = lead <= line.inherited + 2
    if tying_run_on_deck or (lead <= 3 and line.outs >= 3) or line.outs >= 9:
        line.sv = 1
        return last
    return None
