"""Balls in the air: POP, FOUL?, LINE?, FLARE?, FB, DRIVE?, FLY? and WALL?."""

from engine.games.core import moves
from engine.games.core.plays import BATTER, Kind, Play
from engine.games.grass import pitches
from engine.games.grass.charts import FOUL_GROUNDS, LOCATIONS
from engine.games.grass.columns import ROLLS, Cell
from engine.games.grass.park import REACH
from engine.games.grass.running import off_with_the_pitch, risk, single_plus
from engine.games.grass.tabletop import Tabletop

RULES = ("doubled off", "robbed", "home run by the wind or carry", "held up by the wind or carry")


def pop(top: Tabletop, _: Cell) -> Play:
    fielder = top.consult(top.charts.pop.rows, top.bats_left).fielder
    return moves.caught(top.game.situation, fielder, (), Kind.POP_OUT)


def foul_fly(top: Tabletop, _: Cell) -> Play | None:
    chart = top.charts.foul.left if top.bats_left else top.charts.foul.right
    cell = top.consult(chart, FOUL_GROUNDS.index(top.conditions.park.foul_ground))
    if cell.code == "FOUL":
        return pitches.foul(top)
    return moves.caught(top.game.situation, cell.fielder, (), Kind.FOUL_OUT)


def liner(top: Tabletop, cell: Cell) -> Play:
    if top.consult(top.charts.line.rows, top.glove(cell.fielder)).code == "SINGLE+":
        return single_plus(top, int(cell.beyond))
    play = moves.caught(top.game.situation, cell.fielder, (), Kind.LINE_OUT)
    if top.tactic == "hit and run" and top.charts.hit_and_run.doubled_off:
        top.fire("doubled off")
        return moves.doubled_off(play, 1)
    return play


def flare(top: Tabletop, cell: Cell) -> Play:
    at, fielder = top.game.situation, cell.fielder
    running = at.outs == 2 or off_with_the_pitch(top)
    match top.consult(top.charts.flare.rows, top.glove(fielder)).code:
        case "SHORT FB":
            return moves.caught(at, fielder)
        case "SINGLE":
            return moves.hit(at, 1, 1 + running, fielder)
        case "1B + RISK":
            return risk(top, moves.hit(at, 1, 2, fielder), fielder, (BATTER,))
        case "DOUBLE":
            return moves.hit(at, 2, 2 + running, fielder)
        case "1B + E":
            return risk(top, moves.with_error(moves.hit(at, 1, 1, fielder), fielder), fielder, (1,))
    return risk(top, moves.error(at, fielder), fielder)


def routine_fly(top: Tabletop, cell: Cell) -> Play:
    at = top.game.situation
    play = moves.caught(at, cell.fielder)
    return risk(top, play, cell.fielder, (3,)) if at.third else play


def _deep_fly(top: Tabletop, fielder: int) -> Play:
    at = top.game.situation
    play = moves.caught(at, fielder, (3, 2))
    return risk(top, play, fielder, (1,)) if at.first else play


def drive(top: Tabletop, cell: Cell) -> Play:
    at, fielder = top.game.situation, cell.fielder
    match top.consult(top.charts.drive.rows, top.glove(fielder)).code:
        case "DEEP FB":
            return _deep_fly(top, fielder)
        case "DOUBLE":
            play = moves.hit(at, 2, 2 + off_with_the_pitch(top), fielder)
            return risk(top, play, fielder, (1,))
        case "2B + RISK":
            return risk(top, moves.hit(at, 2, 3, fielder), fielder, (BATTER,))
        case "TRIPLE":
            return moves.hit(at, 3, 3, fielder)
        case "2B + E":
            return moves.with_error(moves.hit(at, 2, 2, fielder), fielder)
    return risk(top, moves.error(at, fielder, 2), fielder)


def long_fly(top: Tabletop, cell: Cell) -> Play:
    game, charts, park = top.game, top.charts, top.conditions.park
    column = top.matrices.fly[game.batter.card.slugging][top.pitcher.home_runs]
    column += top.edge + top.penalties["FLY?"]
    if top.tactic == "hit and run":
        column += charts.hit_and_run.fly_columns
    location = LOCATIONS.index(cell.beyond)
    struck, fence = int(top.consult(charts.fly.rows, column).code), park.fences[location]
    feet = top.conditions.distance(struck, location)
    if game.tracing:
        game.dice.note("feet", (feet,), f"against a fence at {fence}")
    if feet < fence:
        if struck >= fence:
            top.fire("held up by the wind or carry")
        deep = feet >= charts.fly.deep_from
        return _deep_fly(top, cell.fielder) if deep else routine_fly(top, cell)
    if feet < fence + REACH and _robs(top, cell.fielder, park.heights[location]):
        top.fire("robbed")
        return moves.amended(_deep_fly(top, cell.fielder), note="robbed")
    if struck < fence:
        top.fire("home run by the wind or carry")
    return moves.hit(game.situation, 4, 4, cell.fielder)


def _robs(top: Tabletop, fielder: int, height: int) -> bool:
    roll = ROLLS[top.game.dice.read("WALL?", 3, 6)]
    return roll <= top.charts.wall.rows[height][top.glove(fielder)]
