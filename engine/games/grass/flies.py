"""Balls in the air: POP, FOUL?, LINE?, FLARE?, FB, DRIVE?, FLY? and WALL?."""

from engine.games.core import moves
from engine.games.core.plays import BATTER, Play
from engine.games.grass import pitches
from engine.games.grass.charts import FOUL_GROUNDS, LOCATIONS
from engine.games.grass.columns import ROLLS, GrassCell
from engine.games.grass.park import REACH
from engine.games.grass.running import has_head_start, offer_extra_base, single_plus
from engine.games.grass.state import GrassState
from engine.model.play_kinds import PlayKind

RULES = ("doubled off", "robbed", "home run by the wind or carry", "held up by the wind or carry")


def pop(state: GrassState, _: GrassCell) -> Play:
    """Resolve POP, which is always an out."""
    fielder = state.consult(state.charts.pop.rows, 1 if state.bats_left else 0).fielder
    return moves.caught(state.game.situation, fielder, (), PlayKind.POP_OUT)


def foul_fly(state: GrassState, _: GrassCell) -> Play | None:
    """Resolve FOUL?. Return None if only the count has changed."""
    chart = state.charts.foul.left if state.bats_left else state.charts.foul.right
    cell = state.consult(chart, FOUL_GROUNDS.index(state.conditions.park.foul_ground))
    if cell.code == "FOUL":
        return pitches.count_foul(state)
    return moves.caught(state.game.situation, cell.fielder, (), PlayKind.FOUL_OUT)


def liner(state: GrassState, cell: GrassCell) -> Play:
    """Resolve LINE?."""
    if state.consult(state.charts.line.rows, state.fielding_rating(cell.fielder)).code == "SINGLE+":
        return single_plus(state, int(cell.beyond))
    play = moves.caught(state.game.situation, cell.fielder, (), PlayKind.LINE_OUT)
    if state.tactic == "hit and run" and state.charts.hit_and_run.doubled_off:
        state.fire("doubled off")
        return moves.doubled_off(play, 1)
    return play


def flare(state: GrassState, cell: GrassCell) -> Play:
    """Resolve FLARE?, a shallow fly that may fall in."""
    at, fielder = state.game.situation, cell.fielder
    head_start = 1 if at.outs == 2 or has_head_start(state) else 0
    match state.consult(state.charts.flare.rows, state.fielding_rating(fielder)).code:
        case "SHORT FB":
            return moves.caught(at, fielder)
        case "SINGLE":
            return moves.hit(at, 1, 1 + head_start, fielder)
        case "1B + RISK":
            return offer_extra_base(state, moves.hit(at, 1, 2, fielder), fielder, (BATTER,))
        case "DOUBLE":
            return moves.hit(at, 2, 2 + head_start, fielder)
        case "1B + E":
            return offer_extra_base(
                state, moves.with_error(moves.hit(at, 1, 1, fielder), fielder), fielder, (1,)
            )
    return offer_extra_base(state, moves.error(at, fielder), fielder)


def routine_fly(state: GrassState, cell: GrassCell) -> Play:
    """Resolve FB, a catch on which a runner on third may try for home."""
    at = state.game.situation
    play = moves.caught(at, cell.fielder)
    return offer_extra_base(state, play, cell.fielder, (3,)) if at.third else play


def _deep_fly(state: GrassState, fielder: int) -> Play:
    """Resolve DEEP FB: runners on second and third tag up, and one on first may try."""
    at = state.game.situation
    play = moves.caught(at, fielder, (3, 2))
    return offer_extra_base(state, play, fielder, (1,)) if at.first else play


def drive(state: GrassState, cell: GrassCell) -> Play:
    """Resolve DRIVE?, a ball hit into a gap or down a line."""
    at, fielder = state.game.situation, cell.fielder
    match state.consult(state.charts.drive.rows, state.fielding_rating(fielder)).code:
        case "DEEP FB":
            return _deep_fly(state, fielder)
        case "DOUBLE":
            play = moves.hit(at, 2, 3 if has_head_start(state) else 2, fielder)
            return offer_extra_base(state, play, fielder, (1,))
        case "2B + RISK":
            return offer_extra_base(state, moves.hit(at, 2, 3, fielder), fielder, (BATTER,))
        case "TRIPLE":
            return moves.hit(at, 3, 3, fielder)
        case "2B + E":
            return moves.with_error(moves.hit(at, 2, 2, fielder), fielder)
    return offer_extra_base(state, moves.error(at, fielder, 2), fielder)


def long_fly(state: GrassState, cell: GrassCell) -> Play:
    """Resolve FLY?: roll a distance, and compare it with the fence."""
    game, charts, park = state.game, state.charts, state.conditions.park
    column = state.matrices.fly[game.batter.card.slugging][state.pitcher.home_runs]
    column += state.net_presence + state.penalties["FLY?"]
    if state.tactic == "hit and run":
        column += charts.hit_and_run.fly_columns
    location = LOCATIONS.index(cell.beyond)
    rolled_feet = int(state.consult(charts.fly.rows, column).code)
    fence = park.fences[location]
    feet = state.conditions.distance(rolled_feet, location)
    if game.tracing:
        game.dice.note("feet", (feet,), f"against a fence at {fence}")
    if feet < fence:
        if rolled_feet >= fence:
            state.fire("held up by the wind or carry")
        is_deep = feet >= charts.fly.deep_from
        return _deep_fly(state, cell.fielder) if is_deep else routine_fly(state, cell)
    if feet < fence + REACH and _roll_for_robbery(state, cell.fielder, park.heights[location]):
        state.fire("robbed")
        return moves.amend(_deep_fly(state, cell.fielder), note="robbed")
    if rolled_feet < fence:
        state.fire("home run by the wind or carry")
    return moves.hit(game.situation, 4, 4, cell.fielder)


def _roll_for_robbery(state: GrassState, fielder: int, height: int) -> bool:
    """Roll on WALL?, and return whether the fielder takes away a home run."""
    roll = ROLLS[state.game.dice.read("WALL?", 3, 6)]
    return roll <= state.charts.wall.rows[height][state.fielding_rating(fielder)]
