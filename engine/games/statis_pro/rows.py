"""A card as labels and values."""

from collections.abc import Collection
from itertools import groupby

from engine.games.core.plays import POSITIONS
from engine.games.core.profiles import Profile
from engine.games.core.rules import Row
from engine.games.statis_pro.cards import HANDS, Card, Pitching
from engine.games.statis_pro.charts import Charts
from engine.games.statis_pro.codes import CATCHER, OUTFIELD, RNS
from engine.games.statis_pro.columns import Cells, Column
from engine.model.positions import DH, FREE_MOVES


def rows(profile: Profile, card: Card, charts: Charts) -> list[Row]:
    running = f"OBR {card.obr}, SP {card.sp}, SAC {card.sac}, H&R {card.hit_and_run}"
    shared = [("Ratings", f"{running}, INJ {card.injury}"), ("Fielding", _fielding(profile, card))]
    if card.pitching:
        at_bat = "At bat", _column(card.stances["R"].column)
        return [*_pitching(profile, card.pitching, charts), at_bat, *shared]
    stances = card.stances.items()
    columns = [(f"vs {hand}H ({way.cht})", _column(way.column)) for hand, way in stances]
    return [("Bats", profile.bats), *columns, ("BD", _ranges(card.bd)), *shared]


def _pitching(profile: Profile, card: Pitching, charts: Charts) -> list[Row]:
    low, high = charts.ladder.steps[card.step]
    days = f"{card.rest - 1}/{card.rest}" if card.short_rest else str(card.rest)
    relief = card.relief + " CL" * (profile.position == "CL")
    bd_out = "/".join(dict.fromkeys(card.bd_outs.values()))
    return [
        ("Throws", profile.throws),
        ("PB", f"{low}-{high}"),
        *((f"vs {side}H", _column(card.columns[side])) for side in HANDS),
        ("BD-Out", bd_out + ", CLUTCH" * card.clutch),
        ("SR-RR", f"{card.sr}-{card.rr}"),
        ("Rest", f"start {days}, relief {relief}"),
        ("Hold", f"{card.hold} ({card.pickoffs})"),
    ]


def _fielding(profile: Profile, card: Card) -> str:
    def at(slot: str) -> str:
        number = POSITIONS[slot]
        glove = card.gloves[number]
        arm = f" {glove.catcher_arm} ({glove.color})" if number == CATCHER else ""
        return (
            f"{slot} CD{glove.cd} E{glove.error}{f' T{glove.arm}' if number in OUTFIELD else arm}"
        )

    slots = ("P",) if profile.pitches else FREE_MOVES[profile.position]
    return ", ".join(at(slot) for slot in slots if slot != DH)


def _column(column: Column) -> str:
    marks = [f"{single} is {out}" for single, out in column.red_outs.items()]
    marks += [f"{single} XBH" for single in column.extra_bases]
    marks += ["2ST"] * column.two_strikes + [f"BB +{column.red_walks}"] * bool(column.red_walks)
    red = f"; red: {', '.join(marks)}" if marks else ""
    return _ranges(column.cells, column.bracketed) + red


def _ranges(cells: Cells, bracketed: Collection[int] = ()) -> str:
    """Such as "1B7 11-13 (14), HR 15"."""

    def span(rns: list[int], halved: bool) -> str:
        ends = "-".join(map(str, dict.fromkeys((rns[0], rns[-1]))))
        return f"({ends})" if halved else ends

    def numbers(rns: list[int]) -> str:
        return " ".join(span([*run], half) for half, run in groupby(rns, bracketed.__contains__))

    return ", ".join(f"{cell} {numbers([*rns])}" for cell, rns in groupby(RNS, cells.__getitem__))
