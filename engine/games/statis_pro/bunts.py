"""Sacrifices, squeezes and bunts for a hit."""

from collections import Counter
from typing import get_args

from engine.games.core import moves
from engine.games.core.plays import BATTER, Play, Situation
from engine.games.statis_pro.charts import Bunt, ByRn, Sac
from engine.games.statis_pro.codes import RNS
from engine.games.statis_pro.fielding import FieldingResolver
from engine.model.play_kinds import PlayKind

_ONE_RATING_WORSE = dict(zip(get_args(Sac), (*get_args(Sac)[1:], "DD"), strict=True))


def _sac_rating(fielding: FieldingResolver) -> str:
    """Return the batter's SAC rating, which is one worse against a drawn-in infield."""
    sac = fielding.runner_card(BATTER).sac
    return _ONE_RATING_WORSE[sac] if fielding.drawn_in else sac


def _bunt_chart(fielding: FieldingResolver, at: Situation) -> ByRn[Bunt]:
    charts = fielding.charts.bunting
    return (charts.squeeze if at.third else charts.sacrifice)[_sac_rating(fielding)]


def sacrifice(fielding: FieldingResolver, at: Situation) -> Play:
    """Resolve a sacrifice or, with a runner on third, a squeeze."""
    rn = fielding.draw("RN")
    fielder = fielding.charts.bunting.fielder[rn % 10]
    match _bunt_chart(fielding, at)[rn]:
        case "great bunt":
            return fielding.throw_against(at, fielder, BATTER, PlayKind.BUNT)
        case "option":
            return fielding.defensive_option(at, fielder, PlayKind.BUNT)
        case "sacrifice":
            return moves.ground_out(at, fielder, "advance", PlayKind.BUNT)
        case "lead runner out":
            return moves.fielders_choice(at, fielder, at.lead, kind=PlayKind.BUNT)
        case "pop out":
            return moves.caught(at, fielder, kind=PlayKind.POP_OUT)
        case "double play":
            return moves.doubled_off(moves.caught(at, fielder, kind=PlayKind.POP_OUT), at.lead)
    return moves.strikeout(at)


def bunt_for_hit(fielding: FieldingResolver, at: Situation) -> Play:
    """Resolve a bunt with the bases empty."""
    rn, chart = fielding.draw("RN"), fielding.charts.bunt_for_hit
    if rn <= chart.option_to[_sac_rating(fielding)]:
        return fielding.throw_against(
            at, fielding.charts.bunting.fielder[rn % 10], BATTER, PlayKind.BUNT
        )
    out = chart.outs[rn % 10]
    return moves.strikeout(at) if out == "K" else fielding.resolve_out(at, out, check_error=False)


def success_chance(fielding: FieldingResolver, at: Situation) -> float:
    """Return the chance that a bunt works.

    It works if the lead runner moves up even when the throw goes to him, or if a lone bunter is
    safe.
    """
    if at.lead:
        results = _bunt_chart(fielding, at).results
        sure = results.count("great bunt") + results.count("sacrifice")
        races = [rn for rn, result in zip(RNS, results, strict=True) if result == "option"]
    else:
        highest = fielding.charts.bunt_for_hit.option_to[_sac_rating(fielding)]
        sure, races = 0, [rn for rn in RNS if rn <= highest]
    fielder_by_digit = fielding.charts.bunting.fielder
    fielders = Counter([fielder_by_digit[rn % 10] for rn in races])
    won = sum(
        count * fielding.chance_to_beat_throw(fielder, at.lead)
        for fielder, count in fielders.items()
    )
    return (sure + won) / len(RNS)
