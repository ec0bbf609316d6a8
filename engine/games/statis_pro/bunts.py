"""Sacrifices, squeezes and bunts for a hit."""

from collections import Counter
from typing import get_args

from engine.games.core import moves
from engine.games.core.plays import BATTER, Kind, Play, Situation
from engine.games.statis_pro.charts import Bunt, ByRn, Sac
from engine.games.statis_pro.codes import RNS
from engine.games.statis_pro.fielding import Fielding

_WORSE = dict(zip(get_args(Sac), (*get_args(Sac)[1:], "DD"), strict=True))


def _grade(field: Fielding) -> str:
    sac = field.runner(BATTER).sac
    return _WORSE[sac] if field.drawn_in else sac


def _chart(field: Fielding, at: Situation) -> ByRn[Bunt]:
    charts = field.charts.bunting
    return (charts.squeeze if at.third else charts.sacrifice)[_grade(field)]


def sacrifice(field: Fielding, at: Situation) -> Play:
    rn = field.draw("RN")
    fielder = field.charts.bunting.fielder[rn % 10]
    match _chart(field, at)[rn]:
        case "great bunt":
            return field.race(at, fielder, BATTER, Kind.BUNT)
        case "option":
            return field.option(at, fielder, Kind.BUNT)
        case "sacrifice":
            return moves.ground_out(at, fielder, "advance", Kind.BUNT)
        case "lead runner out":
            return moves.fielders_choice(at, fielder, at.lead, kind=Kind.BUNT)
        case "pop out":
            return moves.caught(at, fielder, kind=Kind.POP_OUT)
        case "double play":
            return moves.doubled_off(moves.caught(at, fielder, kind=Kind.POP_OUT), at.lead)
    return moves.strikeout(at)


def for_a_hit(field: Fielding, at: Situation) -> Play:
    rn, chart = field.draw("RN"), field.charts.bunt_for_hit
    if rn <= chart.option_to[_grade(field)]:
        return field.race(at, field.charts.bunting.fielder[rn % 10], BATTER, Kind.BUNT)
    out = chart.outs[rn % 10]
    return moves.strikeout(at) if out == "K" else field.out(at, out, checked=False)


def chance(field: Fielding, at: Situation) -> float:
    """That the lead runner moves up even if the throw goes to him, or a lone bunter is safe."""
    if at.lead:
        chart = _chart(field, at)
        sure = sum(result in ("great bunt", "sacrifice") for result in chart.results)
        races = [rn for rn in RNS if chart[rn] == "option"]
    else:
        highest = field.charts.bunt_for_hit.option_to[_grade(field)]
        sure, races = 0, [rn for rn in RNS if rn <= highest]
    fielders = Counter(field.charts.bunting.fielder[rn % 10] for rn in races)
    won = sum(count * field.chance_to_beat(n, at.lead) for n, count in fielders.items())
    return (sure + won) / len(RNS)
