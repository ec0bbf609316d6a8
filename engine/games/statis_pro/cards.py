"""A player's Statis-Pro card, derived from his grades."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from engine.games.core.plays import POSITIONS
from engine.games.core.profiles import PlayerProfile
from engine.games.core.rates import batting_rates, league_rates, pitching_rates
from engine.games.statis_pro.charts import StatisProCharts
from engine.games.statis_pro.codes import RNS
from engine.games.statis_pro.columns import (
    Cells,
    StatisProColumn,
    batter_column,
    lay_out,
    pitcher_column,
)
from engine.model.grades import Grade, HrControl
from engine.model.positions import FREE_MOVES
from engine.tables import FACES

HANDS = ("L", "R")
_LEFT_HANDED_PITCHERS, _LEFT_SIDE_BATTERS = 0.28, 0.38
_POWER_HOMERS = 4  # the HR numbers that make a power hitter
_PULL_FIELD = {"L": 9, "R": 7}
_STARTER_REST = 4


class FieldingRatings(NamedTuple):
    """A player's fielding ratings at one position."""

    cd: int
    error: int
    arm: int  # T1 to T6
    catcher_arm: str
    color: str  # a catcher's


_UNRATED = FieldingRatings(0, 20, 1, "TC-", "green")


@dataclass(frozen=True, slots=True)
class Stance:
    """A batter's side, type and column against pitchers of one hand."""

    side: str
    cht: str
    out_section: str  # of a Fast Action Card
    column: StatisProColumn


@dataclass(frozen=True, slots=True, kw_only=True)
class PitchingRatings:
    """The part of a card that only a pitcher has."""

    columns: Mapping[str, StatisProColumn]  # by the batter's side
    bd_outs: Mapping[str, str]
    step: int  # his PB, counted down the ladder
    clutch: bool
    hold: str
    pickoffs: str
    sr: int
    rr: int
    rest: int  # days between starts
    short_rest: bool  # "3/4": he can go a day sooner without being tired
    relief: str  # S, M or L, for short, middle or long


@dataclass(frozen=True, slots=True, kw_only=True)
class StatisProCard:
    """A player's Statis-Pro card. The package's docstring explains the ratings."""

    stances: Mapping[str, Stance]  # by the pitcher's hand
    bd: Cells
    obr: str
    sp: str
    sac: str
    hit_and_run: int
    injury: int
    gloves: Mapping[int, FieldingRatings]  # at each position
    pitching: PitchingRatings | None


def build_card(profile: PlayerProfile, charts: StatisProCharts) -> StatisProCard:
    """Derive a player's card from his grades."""
    ratings = charts.ratings
    return StatisProCard(
        stances={hand: _build_stance(profile, hand, charts) for hand in HANDS},
        bd=_bd_column(profile, ratings.clutch_factor[profile.clutch]),
        obr=ratings.obr[profile.speed],
        sp=ratings.sp[profile.speed],
        sac=ratings.sac[profile.bunting],
        hit_and_run=_hit_and_run_rating(profile),
        injury=ratings.injury[profile.durability],
        gloves={
            number: _fielding_ratings(profile, slot, charts) for slot, number in POSITIONS.items()
        },
        pitching=_pitching_ratings(profile, charts) if profile.pitches else None,
    )


def _hit_and_run_rating(profile: PlayerProfile) -> int:
    """Return 0 to 2: a point for few strikeouts, and one for a contact hitter with no power."""
    if profile.pitches:
        return 0
    rarely_strikes_out = profile.strikeouts < 0
    is_slap_hitter = profile.strikeouts <= 0 and profile.power <= Grade.D
    return int(rarely_strikes_out) + int(is_slap_hitter)


def pb_chance(pb: tuple[int, int]) -> float:
    """Return how often a PB number falls in this range."""
    return sum(pb[0] <= sum(dice) <= pb[1] for dice in FACES) / len(FACES)


def _platoon_edge(own: str, other: str, others_left: float, platoon: float) -> float:
    """Return the batter's platoon gain, which is nothing over the usual mix of opponents."""
    opposite = others_left if own == "R" else 1 - others_left
    return platoon * ((own != other) - opposite)


def _build_stance(profile: PlayerProfile, hand: str, charts: StatisProCharts) -> Stance:
    pitcher = PlayerProfile(position="SP", pitches=True, throws="L" if hand == "L" else "R")
    side, formula = profile.side_against(pitcher), charts.cards
    has_split = not profile.pitches and profile.bats != "S"
    edge = _platoon_edge(side, hand, _LEFT_HANDED_PITCHERS, formula.platoon) if has_split else 0
    pull = 7 if profile.pitches else _PULL_FIELD[side]
    column = batter_column(batting_rates(profile), edge, pull, formula)
    return stance_of(side, column, pitches=profile.pitches)


def stance_of(side: str, column: StatisProColumn, *, pitches: bool) -> Stance:
    """Return the stance for a column, whose home runs decide the batter's type."""
    homers = sum(
        cell == "HR" and rn not in column.bracketed for rn, cell in enumerate(column.cells)
    )
    cht = "P" if pitches else side + ("P" if homers >= _POWER_HOMERS else "N")
    return Stance(side, cht, f"Out {cht}", column)


def _bd_column(profile: PlayerProfile, factor: float) -> Cells:
    """Return the BD column.

    For an average player, each kind of hit has the share of the numbers that it has of all hits.
    """
    rates = batting_rates(profile)
    scale = 0 if profile.pitches else factor * len(RNS) / league_rates().hit
    hits = {"2B": rates.double, "3B": rates.triple, "HR": rates.home_run}
    return lay_out({hit: round(scale * rate) for hit, rate in hits.items()})[0]


def _fielding_ratings(
    profile: PlayerProfile, slot: str, charts: StatisProCharts
) -> FieldingRatings:
    ratings, position = charts.ratings, profile.position
    move = charts.out_of_position.moves.get(position, {}).get(slot)
    is_rated = profile.pitches if slot == "P" else slot in FREE_MOVES[position]
    if not (move or is_rated):
        return _UNRATED
    error = max(round(ratings.error[slot] * ratings.error_factor[profile.defense]), 1)
    return FieldingRatings(
        max(ratings.cd[profile.defense] - (move.cd if move else 0), 0),
        min(error + (move.error if move else 0), _UNRATED.error),
        ratings.outfield_arm[profile.arm],
        ratings.catcher_arm[profile.arm],
        ratings.catcher[profile.defense],
    )


def pb_step(profile: PlayerProfile, charts: StatisProCharts) -> int:
    """Return a pitcher's place on the PB ladder, counted from the top."""
    ladder, ratings = charts.ladder, charts.ratings
    steps_up = (
        ratings.pb_steps[profile.grade] + ratings.pb_steps_by_tendency[profile.hr_control - 1]
    )
    return min(max(ladder.steps.index(ladder.average) - steps_up, 0), len(ladder.steps) - 1)


def _pitching_ratings(profile: PlayerProfile, charts: StatisProCharts) -> PitchingRatings:
    ratings, formula, rates = charts.ratings, charts.cards, pitching_rates(profile)
    step = pb_step(profile, charts)
    share, xbh = pb_chance(charts.ladder.steps[step]), profile.hr_control is HrControl.SHAKY
    edges = {
        side: _platoon_edge(profile.throws, side, _LEFT_SIDE_BATTERS, formula.platoon)
        for side in HANDS
    }
    on_base = rates.hit + rates.walk + rates.hit_by_pitch
    per_inning = 3 * on_base / (1 - on_base)
    is_durable = profile.durability > Grade.B
    if profile.position == "SP":
        relief = "L"
    else:
        relief = "M" if is_durable and profile.position == "RP" else "S"
    return PitchingRatings(
        columns={side: pitcher_column(rates, edges[side], share, xbh, formula) for side in HANDS},
        bd_outs={side: _bd_out(profile, side) for side in HANDS},
        step=step,
        clutch=ratings.clutch_pitcher[profile.grade],
        hold=ratings.hold[profile.hold],
        pickoffs=ratings.pickoffs[profile.hold],
        sr=round(per_inning * (profile.stamina or 3)) + 3,
        rr=round(per_inning * {"S": 1.5, "M": 2.5, "L": 3.5}[relief]) + 2,
        rest=_STARTER_REST,
        short_rest=is_durable,
        relief=relief,
    )


def _bd_out(profile: PlayerProfile, side: str) -> str:
    """Return the out that a pitcher gets when a BD draw is no hit."""
    if profile.strikeouts > 0:
        return "K"
    if profile.hr_control > HrControl.NEUTRAL:
        return "G4" if side == "L" else "G6"
    return "F8" if profile.hr_control < HrControl.NEUTRAL else "F2"
