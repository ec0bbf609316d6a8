"""A player's Statis-Pro card, derived from his record or his grades."""

from bisect import bisect
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from engine.games.core.players import USUAL_REST
from engine.games.core.plays import POSITIONS
from engine.games.core.profiles import PlayerProfile
from engine.games.core.rates import Rates
from engine.games.core.run_environment import RunEnvironment
from engine.games.core.workload import real_stamina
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
from engine.model.positions import slots_played
from engine.tables import FACES

HANDS = ("L", "R")
_LEFT_HANDED_PITCHERS, _LEFT_SIDE_BATTERS = 0.28, 0.38
_POWER_HOMERS = 4  # the HR numbers that make a power hitter
_PULL_FIELD = {"L": 9, "R": 7}
_HITTERS_AA, _PITCHERS_AA = 10 / 600, 0.1  # sacrifices for each at-bat, as the rules print them
_SAC_BY_SHARE = {"AA": 1, "BB": 0.6, "CC": 0.25, "DD": 0}  # of those; the lower limits are ours
_FEWEST_AT_BATS = 30
_MOST_REAL_STEPS = 3  # from the average PB, which leaves room for a day's stuff
_MIDDLE_AND_LONG_OUTS = 4, 8  # in a reliever's usual outing
_RELIEF_INNINGS = {"S": 1.5, "M": 2.5, "L": 3.5}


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


def build_card(
    profile: PlayerProfile, charts: StatisProCharts, environment: RunEnvironment
) -> StatisProCard:
    """Derive a player's card from his record or his grades."""
    profile, ratings = environment.with_real_style(profile), charts.ratings
    rates, usual = environment.batting(profile), environment.rates
    clutch = 0 if profile.pitches else ratings.clutch_factor[profile.clutch]
    return StatisProCard(
        stances={hand: _build_stance(profile, hand, rates, usual, charts) for hand in HANDS},
        bd=_bd_column(rates, usual, clutch),
        obr=ratings.obr[profile.speed],
        sp=ratings.sp[profile.speed],
        sac=_real_sac_rating(profile) or ratings.sac[profile.bunting],
        hit_and_run=_hit_and_run_rating(profile),
        injury=ratings.injury[profile.durability],
        gloves={
            number: _fielding_ratings(profile, slot, charts) for slot, number in POSITIONS.items()
        },
        pitching=_pitching_ratings(profile, charts, environment) if profile.pitches else None,
    )


def _real_sac_rating(profile: PlayerProfile) -> str | None:
    """Return the SAC rating that his real sacrifices give, if they can tell."""
    line = profile.real.batting if profile.real else None
    if not line or line.sh is None or line.ab < _FEWEST_AT_BATS:
        return None
    share = line.sh / line.ab / (_PITCHERS_AA if profile.pitches else _HITTERS_AA)
    return next(rating for rating, least in _SAC_BY_SHARE.items() if share >= least)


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


def _build_stance(
    profile: PlayerProfile, hand: str, rates: Rates, usual: Rates, charts: StatisProCharts
) -> Stance:
    side, formula = profile.side_against(hand), charts.cards
    has_split = not profile.pitches and profile.bats != "S"
    edge = _platoon_edge(side, hand, _LEFT_HANDED_PITCHERS, formula.platoon) if has_split else 0
    pull = 7 if profile.pitches else _PULL_FIELD[side]
    column = batter_column(rates, usual, edge, pull, formula)
    return stance_of(side, column, pitches=profile.pitches)


def stance_of(side: str, column: StatisProColumn, *, pitches: bool) -> Stance:
    """Return the stance for a column, whose home runs decide the batter's type."""
    homers = sum(
        cell == "HR" and rn not in column.bracketed for rn, cell in enumerate(column.cells)
    )
    cht = "P" if pitches else side + ("P" if homers >= _POWER_HOMERS else "N")
    return Stance(side, cht, f"Out {cht}", column)


def _bd_column(rates: Rates, usual: Rates, factor: float) -> Cells:
    """Return the BD column.

    For an average player, each kind of hit has the share of the numbers that it has of all hits.
    """
    scale = factor * len(RNS) / usual.hit
    hits = {"2B": rates.double, "3B": rates.triple, "HR": rates.home_run}
    return lay_out({hit: round(scale * rate) for hit, rate in hits.items()})[0]


def _fielding_ratings(
    profile: PlayerProfile, slot: str, charts: StatisProCharts
) -> FieldingRatings:
    ratings, position = charts.ratings, profile.position
    has_played = profile.real and slot in slots_played(profile.real.positions)
    move = None if has_played else charts.out_of_position.moves.get(position, {}).get(slot)
    is_rated = profile.pitches if slot == "P" else slot in profile.rated_slots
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


def _graded_pb_step(profile: PlayerProfile, charts: StatisProCharts) -> int:
    """Return the place on the PB ladder that a pitcher's grades give, counted from the top."""
    ladder, ratings = charts.ladder, charts.ratings
    steps_up = (
        ratings.pb_steps[profile.grade] + ratings.pb_steps_by_tendency[profile.hr_control - 1]
    )
    return min(max(ladder.steps.index(ladder.average) - steps_up, 0), len(ladder.steps) - 1)


def _real_pb_step(rates: Rates, usual: Rates, charts: StatisProCharts) -> int:
    """Return the place on the PB ladder that comes nearest to the extra bases that he allowed.

    They are all on the batter's card, so they go by how often that is read.
    """
    steps = charts.ladder.steps
    average = steps.index(charts.ladder.average)
    read = (1 - pb_chance(steps[average])) * _extra_bases(rates) / _extra_bases(usual)
    near = (step for step in range(len(steps)) if abs(step - average) <= _MOST_REAL_STEPS)
    return min(near, key=lambda step: abs(1 - pb_chance(steps[step]) - read))


def _extra_bases(rates: Rates) -> float:
    return rates.double + 2 * rates.triple + 3 * rates.home_run


def _relief_length(profile: PlayerProfile) -> str:
    """Return S, M or L: by the length of his real outings, or else by his role."""
    if profile.position == "SP":
        return "L"
    if (real := profile.real and profile.real.pitching) and real.g:
        return "SML"[bisect(_MIDDLE_AND_LONG_OUTS, real.outs / real.g)]
    return "M" if profile.durability > Grade.B and profile.position == "RP" else "S"


def _pitching_ratings(
    profile: PlayerProfile, charts: StatisProCharts, environment: RunEnvironment
) -> PitchingRatings:
    ratings, formula = charts.ratings, charts.cards
    rates, usual = environment.pitching(profile), environment.rates
    step = _real_pb_step(rates, usual, charts) if profile.real else _graded_pb_step(profile, charts)
    share = pb_chance(charts.ladder.steps[step])
    xbh = not profile.real and profile.hr_control is HrControl.SHAKY
    edges = {
        side: _platoon_edge(profile.throws, side, _LEFT_SIDE_BATTERS, formula.platoon)
        for side in HANDS
    }
    on_base = rates.hit + rates.walk + rates.hit_by_pitch
    per_inning = 3 * on_base / (1 - on_base)
    relief = _relief_length(profile)
    in_start = max(profile.stamina or 3, real_stamina(profile, starting=True))
    in_relief = max(_RELIEF_INNINGS[relief], real_stamina(profile, starting=False) - 0.5)
    return PitchingRatings(
        columns={
            side: pitcher_column(rates, usual, edges[side], share, xbh, formula) for side in HANDS
        },
        bd_outs={side: _bd_out(profile, side) for side in HANDS},
        step=step,
        clutch=ratings.clutch_pitcher[profile.grade],
        hold=ratings.hold[profile.hold],
        pickoffs=ratings.pickoffs[profile.hold],
        sr=round(per_inning * in_start) + 3,
        rr=round(per_inning * in_relief) + 2,
        rest=USUAL_REST,
        short_rest=profile.durability > Grade.B,
        relief=relief,
    )


def _bd_out(profile: PlayerProfile, side: str) -> str:
    """Return the out that a pitcher gets when a BD draw is no hit."""
    if profile.strikeouts > 0:
        return "K"
    if profile.hr_control > HrControl.NEUTRAL:
        return "G4" if side == "L" else "G6"
    return "F8" if profile.hr_control < HrControl.NEUTRAL else "F2"
