"""A player's Statis-Pro card."""

from collections.abc import Mapping
from dataclasses import dataclass
from sys import intern
from typing import NamedTuple

from engine.games.core.plays import POSITIONS
from engine.games.core.profiles import Profile
from engine.games.core.rates import batting_rates, league_rates, pitching_rates
from engine.games.statis_pro.charts import Charts
from engine.games.statis_pro.codes import RNS
from engine.games.statis_pro.columns import Cells, Column, batter_column, lay_out, pitcher_column
from engine.model.grades import Grade, HrControl
from engine.model.positions import FREE_MOVES
from engine.tables import FACES

HANDS = ("L", "R")
_LEFT_HANDED_PITCHERS, _LEFT_SIDE_BATTERS = 0.28, 0.38
_POWER = 4  # HR numbers
_PULL = {"L": 9, "R": 7}
_STARTER_REST = 4


class Glove(NamedTuple):
    cd: int
    error: int
    arm: int  # T1 to T6
    catcher_arm: str
    color: str  # a catcher's


_UNRATED = Glove(0, 20, 1, "TC-", "green")


@dataclass(frozen=True, slots=True)
class Stance:
    """A batter against pitchers of one hand."""

    side: str
    cht: str
    out_section: str  # of a Fast Action Card
    column: Column


@dataclass(frozen=True, slots=True, kw_only=True)
class Pitching:
    columns: Mapping[str, Column]  # by the batter's side
    bd_outs: Mapping[str, str]
    step: int  # his PB, counted down the ladder
    clutch: bool
    hold: str
    pickoffs: str
    sr: int
    rr: int
    rest: int  # days between starts
    short_rest: bool  # "3/4": he can go a day sooner without being tired
    relief: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Card:
    stances: Mapping[str, Stance]  # by the pitcher's hand
    bd: Cells
    obr: str
    sp: str
    sac: str
    hit_and_run: int
    injury: int
    gloves: Mapping[int, Glove]  # at each position
    pitching: Pitching | None


def rate(profile: Profile, charts: Charts) -> Card:
    ratings = charts.ratings
    contact = (profile.strikeouts < 0) + (profile.strikeouts <= 0 and profile.power <= Grade.D)
    return Card(
        stances={hand: _stance(profile, hand, charts) for hand in HANDS},
        bd=_clutch_batting(profile, ratings.clutch_factor[profile.clutch]),
        obr=ratings.obr[profile.speed],
        sp=ratings.sp[profile.speed],
        sac=ratings.sac[profile.bunting],
        hit_and_run=0 if profile.pitches else contact,
        injury=ratings.injury[profile.durability],
        gloves={number: _glove(profile, slot, charts) for slot, number in POSITIONS.items()},
        pitching=_pitching(profile, charts) if profile.pitches else None,
    )


def control(pb: tuple[int, int]) -> float:
    """How often a PB number falls in this range."""
    return sum(pb[0] <= sum(dice) <= pb[1] for dice in FACES) / len(FACES)


def _edge(own: str, other: str, others_left: float, platoon: float) -> float:
    """The batter's gain, which comes to nothing over the usual mix of opponents."""
    opposite = others_left if own == "R" else 1 - others_left
    return platoon * ((own != other) - opposite)


def _stance(profile: Profile, hand: str, charts: Charts) -> Stance:
    pitcher = Profile(position="SP", pitches=True, throws="L" if hand == "L" else "R")
    side, cards = profile.side_against(pitcher), charts.cards
    split = not profile.pitches and profile.bats != "S"
    edge = _edge(side, hand, _LEFT_HANDED_PITCHERS, cards.platoon) if split else 0
    column = batter_column(
        batting_rates(profile), edge, 7 if profile.pitches else _PULL[side], cards
    )
    return stance_of(side, column, pitches=profile.pitches)


def stance_of(side: str, column: Column, *, pitches: bool) -> Stance:
    homers = sum(
        cell == "HR" and rn not in column.bracketed for rn, cell in enumerate(column.cells)
    )
    cht = "P" if pitches else side + ("P" if homers >= _POWER else "N")
    return Stance(side, cht, intern(f"Out {cht}"), column)


def _clutch_batting(profile: Profile, factor: float) -> Cells:
    """For an average player, each kind of hit has the share of the numbers that it has of all hits."""
    rates = batting_rates(profile)
    scale = 0 if profile.pitches else factor * len(RNS) / league_rates().hit
    hits = {"2B": rates.double, "3B": rates.triple, "HR": rates.home_run}
    return lay_out({hit: round(scale * rate) for hit, rate in hits.items()})[0]


def _glove(profile: Profile, slot: str, charts: Charts) -> Glove:
    ratings, position = charts.ratings, profile.position
    move = charts.out_of_position.moves.get(position, {}).get(slot)
    rated = profile.pitches if slot == "P" else slot in FREE_MOVES[position]
    if not (move or rated):
        return _UNRATED
    error = max(round(ratings.error[slot] * ratings.error_factor[profile.defense]), 1)
    return Glove(
        max(ratings.cd[profile.defense] - (move.cd if move else 0), 0),
        min(error + (move.error if move else 0), _UNRATED.error),
        ratings.outfield_arm[profile.arm],
        ratings.catcher_arm[profile.arm],
        ratings.catcher[profile.defense],
    )


def pb_step(profile: Profile, charts: Charts) -> int:
    ladder, ratings = charts.ladder, charts.ratings
    up = ratings.pb_steps[profile.grade] + ratings.pb_steps_by_tendency[profile.hr_control - 1]
    return min(max(ladder.steps.index(ladder.average) - up, 0), len(ladder.steps) - 1)


def _pitching(profile: Profile, charts: Charts) -> Pitching:
    ratings, cards, rates = charts.ratings, charts.cards, pitching_rates(profile)
    step = pb_step(profile, charts)
    share, xbh = control(charts.ladder.steps[step]), profile.hr_control is HrControl.SHAKY
    edges = {side: _edge(profile.throws, side, _LEFT_SIDE_BATTERS, cards.platoon) for side in HANDS}
    on_base = rates.hit + rates.walk + rates.hit_by_pitch
    per_inning = 3 * on_base / (1 - on_base)
    sturdy = profile.durability > Grade.B
    relief = (
        "L" if profile.position == "SP" else "M" if sturdy and profile.position == "RP" else "S"
    )
    return Pitching(
        columns={side: pitcher_column(rates, edges[side], share, xbh, cards) for side in HANDS},
        bd_outs={side: _bd_out(profile, side) for side in HANDS},
        step=step,
        clutch=ratings.clutch_pitcher[profile.grade],
        hold=ratings.hold[profile.hold],
        pickoffs=ratings.pickoffs[profile.hold],
        sr=round(per_inning * (profile.stamina or 3)) + 3,
        rr=round(per_inning * {"S": 1.5, "M": 2.5, "L": 3.5}[relief]) + 2,
        rest=_STARTER_REST,
        short_rest=sturdy,
        relief=relief,
    )


def _bd_out(profile: Profile, side: str) -> str:
    if profile.strikeouts > 0:
        return "K"
    if profile.hr_control > HrControl.NEUTRAL:
        return "G4" if side == "L" else "G6"
    return "F8" if profile.hr_control < HrControl.NEUTRAL else "F2"
