"""The automatic steals: who goes on a key pitch, and how he fares."""

from engine.games.core import moves
from engine.games.core.computer_manager import BLOWOUT_MARGIN
from engine.games.core.plays import Play, RunnerMove, make_play
from engine.games.grass.columns import GrassColumn, nearest_column
from engine.games.grass.running import risk_column, roll_for_wild_throw
from engine.games.grass.state import CATCHER, GrassState
from engine.model.play_kinds import PlayKind

RULES = ("double steal", "indifference")

Stealers = tuple[int, ...]  # the bases of the runners who are off, lead runner first


def roll_attempt(state: GrassState) -> Stealers | Play:
    """Roll on ATTEMPT.

    Return the runners who go with the pitch, or the balk or pickoff that takes its place.
    """
    game = state.game
    at = game.situation
    if not (base := at.stealer):
        return ()
    if state.tactic == "hit and run":
        return (base,)
    runner = game.runners[base]
    if runner.slot == "P" or game.margin >= BLOWOUT_MARGIN:
        return ()
    chart = state.charts.attempt_second if base == 1 else state.charts.attempt_third
    result = state.consult(chart.rows, runner.card.speed).code
    if result == "HOLDS":
        return ()
    if result == "BALK":
        return moves.move_up(at, PlayKind.BALK)
    if result == "PICKOFF":
        return moves.pickoff(at, base, stealing=not state.is_roll_even)
    return _choose_runners(state, base)


def _choose_runners(state: GrassState, base: int) -> Stealers:
    """Ask the manager who goes, once ATTEMPT says that a runner may.

    The rules let a manager ignore an attempt, and leave a double steal to him.
    """
    game = state.game
    manager = game.batting.manager
    if not manager.send(game, base, base + 1, _steal_column(state, base).chance_against("CS")):
        return ()
    if base == 2 and game.situation.first and manager.send(game, 1, 2, None):
        state.fire("double steal")
        return 2, 1
    return (base,)


def _steal_column(state: GrassState, base: int) -> GrassColumn:
    columns = (state.charts.steal_second if base == 1 else state.charts.steal_third).rows
    number = risk_column(state, base, CATCHER)
    if state.tactic == "hit and run":
        number += state.charts.hit_and_run.steal_columns
    return nearest_column(columns, number)


def steal_without_throw(
    state: GrassState, call: Play | None, going: Stealers, stealing: bool = True
) -> Play:
    """Move the runners up with no throw. `call` is a walk or strikeout on the same pitch."""
    ahead = tuple(RunnerMove(base, base + 1, stealing=stealing) for base in going)
    if call:
        return moves.amend(call, ahead)
    return make_play(
        PlayKind.STEAL if stealing else PlayKind.INDIFFERENCE, state.game.situation, ahead
    )


def steal_with_throw(state: GrassState, call: Play | None, going: Stealers) -> Play:
    """Let the defense concede the base, or else roll on STEAL for the lead runner."""
    game, lead = state.game, going[0]
    column = _steal_column(state, lead)
    odds = column.chance_against("CS")
    choice = game.fielding.manager.throw(game, lead + 1, {"lead runner": odds, "indifference": 1})
    if choice == "indifference":
        state.fire("indifference")
        return steal_without_throw(state, call, going, stealing=False)
    result = state.consult((column,), 0).code
    out = lead if result == "CS" else 0
    play = moves.with_steal(call, going, out) if call else moves.steal(game.situation, going, out)
    return roll_for_wild_throw(state, play, CATCHER) if result == "SB + E2?" else play
