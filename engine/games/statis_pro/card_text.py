"""Write a Statis-Pro card in the game's own shorthand."""

from collections.abc import Collection
from itertools import groupby

from engine.games.core.plays import POSITIONS
from engine.games.core.profiles import PlayerProfile
from engine.games.core.rules import CardRow
from engine.games.statis_pro.cards import HANDS, PitchingRatings, StatisProCard
from engine.games.statis_pro.charts import StatisProCharts
from engine.games.statis_pro.codes import CATCHER, OUTFIELD, RNS
from engine.games.statis_pro.columns import Cells, StatisProColumn
from engine.model.positions import FIELDERS


def card_rows(
    profile: PlayerProfile, card: StatisProCard, charts: StatisProCharts
) -> list[CardRow]:
    """Return a card as labels and values, for display."""
    running = f"OBR {card.obr}, SP {card.sp}, SAC {card.sac}, H&R {card.hit_and_run}"
    shared = [
        ("Ratings", f"{running}, INJ {card.injury}"),
        ("Fielding", _fielding_text(profile, card)),
    ]
    if card.pitching:
        at_bat = "At bat", _column_text(card.stances["R"].column)
        return [*_pitching_rows(profile, card.pitching, charts), at_bat, *shared]
    stances = card.stances.items()
    columns = [
        (f"vs {hand}H ({stance.cht})", _column_text(stance.column)) for hand, stance in stances
    ]
    return [("Bats", profile.bats), *columns, ("BD", _ranges_text(card.bd)), *shared]


def _pitching_rows(
    profile: PlayerProfile, card: PitchingRatings, charts: StatisProCharts
) -> list[CardRow]:
    low, high = charts.ladder.steps[card.step]
    days = f"{card.rest - 1}/{card.rest}" if card.short_rest else str(card.rest)
    relief = f"{card.relief} CL" if profile.position == "CL" else card.relief
    bd_out = "/".join(dict.fromkeys(card.bd_outs.values()))
    return [
        ("Throws", profile.throws),
        ("PB", f"{low}-{high}"),
        *((f"vs {side}H", _column_text(card.columns[side])) for side in HANDS),
        ("BD-Out", f"{bd_out}, CLUTCH" if card.clutch else bd_out),
        ("SR-RR", f"{card.sr}-{card.rr}"),
        ("Rest", f"start {days}, relief {relief}"),
        ("Hold", f"{card.hold} ({card.pickoffs})"),
    ]


def _fielding_text(profile: PlayerProfile, card: StatisProCard) -> str:
    def position_text(slot: str) -> str:
        number = POSITIONS[slot]
        glove = card.gloves[number]
        text = f"{slot} CD{glove.cd} E{glove.error}"
        if number == CATCHER:
            return f"{text} {glove.catcher_arm} ({glove.color})"
        return f"{text} T{glove.arm}" if number in OUTFIELD else text

    slots = ("P",) if profile.pitches else (s for s in FIELDERS if s in profile.rated_slots)
    return ", ".join(map(position_text, slots))


def _column_text(column: StatisProColumn) -> str:
    marks = [f"{single} is {out}" for single, out in column.red_outs.items()]
    marks += [f"{single} XBH" for single in column.extra_bases]
    if column.two_strikes:
        marks.append("2ST")
    if column.red_walks:
        marks.append(f"BB +{column.red_walks}")
    red = f"; red: {', '.join(marks)}" if marks else ""
    return _ranges_text(column.cells, column.bracketed) + red


def _ranges_text(cells: Cells, bracketed: Collection[int] = ()) -> str:
    """Write cells as ranges of RNs, such as "1B7 11-13 (14), HR 15"."""

    def span(rns: list[int], is_bracketed: bool) -> str:
        ends = "-".join(map(str, dict.fromkeys((rns[0], rns[-1]))))
        return f"({ends})" if is_bracketed else ends

    def numbers(rns: list[int]) -> str:
        return " ".join(span([*run], half) for half, run in groupby(rns, bracketed.__contains__))

    return ", ".join(f"{cell} {numbers([*rns])}" for cell, rns in groupby(RNS, cells.__getitem__))
