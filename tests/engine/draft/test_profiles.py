"""The picks of each GM profile, worked out from Appendix D's text for the pools below."""

from itertools import product

import pytest

from engine.draft.board import DraftBoard
from engine.draft.drafter import Drafter
from engine.model.positions import PITCHING_STAFF, natural_position, roster_slots, table_position
from engine.model.teams import GM, BuildingPhilosophy, DevelopmentFocus, RiskTolerance, Team
from testing.leagues import RULES
from tests.engine.support import LoadedDice, build_gm, build_hitter, build_pitcher

# A profile is named by the initials of its three qualities.
RISKS = dict(zip("CNA", RiskTolerance, strict=True))
DEVS = dict(zip("FMW", DevelopmentFocus, strict=True))
BUILDS = dict(zip("PBO", BuildingPhilosophy, strict=True))
PROFILES = ["".join(letters) for letters in product(RISKS, DEVS, BUILDS)]


def team_of(profile, *players):
    risk, dev, build = profile
    team = Team(id="a", name="A", gm=GM(risk=RISKS[risk], dev=DEVS[dev], build=BUILDS[build]))
    for player in players:
        slots = (slot for slot in roster_slots(True) if natural_position(slot) == player.position)
        team.roster[next(slot for slot in slots if slot not in team.roster)] = player
    return team


def pick(team, pool, die=1):
    """Make the team's next pick with this roll of the die, and return the player's id."""
    choice = Drafter(team, DraftBoard(pool, RULES, True, [team])).choose(LoadedDice([die - 1]))
    team.roster[choice.slot] = choice.player
    pool.remove(choice.player)
    return choice.player.id


def journeymen():
    """Return two players of worth 3 for every slot but DH."""
    return [
        build_pitcher("C", table_position(slot))
        if slot in PITCHING_STAFF
        else build_hitter("C/C/C/C", table_position(slot), "JM")
        for slot in roster_slots(False) * 2
    ]


def stars():
    """Return good players, each with his worth noted. Hitters are Hitting/Power/Defense/Clutch."""
    return [
        build_pitcher("A+", "RP", "SHAKY•", id="fireman"),  # 6.9
        build_pitcher("A+", "SP", "SHAKY", id="ace"),  # 6.8
        build_pitcher("A", "SP", "TOUGH", id="deuce"),  # 6.2
        build_pitcher("B+", "SP", "TOUGH", id="third"),  # 5.2
        build_pitcher("B+", "SP", id="fourth"),  # 5.0
        build_pitcher("A+", "CL", "SHAKY", id="closer"),  # 6.8
        build_hitter("A+/A/A/C", "OF", "5E", id="elite"),  # 6.42
        build_hitter("B+/A+/F/D", "1B", "HK", id="slugger"),  # 5.2
        build_hitter("A+/B/B/B", "3B", "HE", id="hero"),  # 5.26
        build_hitter("B+/B+/B/B", "OF", "5T", id="tools"),  # 4.84
        build_hitter("D/D/A+/C", "SS", "DS", id="glove"),  # 2.8
        build_hitter("C/D/A/C", "C", "DS", id="mitt"),  # 3.06
        build_hitter("B/C/C/A", "2B", "JM", id="clutch"),  # 3.42
        build_hitter("B/C/C/C", "DH", "JM", id="designated"),  # 3.42, at the thinnest position
    ]


FIRST_FOUR = {
    "CFP": "ace deuce glove third",
    "CFB": "elite fireman closer hero",
    "CFO": "elite ace tools deuce",
    "CMP": "ace closer glove fireman",
    "CMB": "elite fireman designated ace",
    "CMO": "elite ace tools fireman",
    "CWP": "ace closer slugger fireman",
    "CWB": "elite ace hero fireman",
    "CWO": "slugger elite ace deuce",
    "NFP": "ace deuce glove third",
    "NFB": "ace elite fireman hero",
    "NFO": "slugger elite ace fireman",
    "NMP": "ace closer slugger fireman",
    "NMB": "ace elite fireman closer",
    "NMO": "slugger elite ace fireman",
    "NWP": "ace deuce slugger fireman",
    "NWB": "ace elite fireman closer",
    "NWO": "elite hero ace fireman",
    "AFP": "ace closer mitt fireman",
    "AFB": "elite ace fireman hero",
    "AFO": "slugger elite ace hero",
    "AMP": "ace deuce slugger fireman",
    "AMB": "ace elite fireman hero",
    "AMO": "slugger elite ace hero",
    "AWP": "ace deuce elite fireman",
    "AWB": "elite ace clutch fireman",
    "AWO": "slugger elite ace fireman",
}


@pytest.mark.parametrize("profile", PROFILES)
def test_a_profile_decides_its_first_three_picks_and_the_next(profile):
    team, pool = team_of(profile), stars() + journeymen()
    assert " ".join(pick(team, pool) for _ in range(4)) == FIRST_FOUR[profile]


def nearly_full_team(profile):
    """Return a team of seven aces and seven stars.

    That meets every rule that does not name an empty position.
    """
    pitchers = [build_pitcher("A+", role) for role in ("SP", "SP", "SP", "SP", "RP", "RP", "CL")]
    hitters = [build_hitter("A+/A+/A/A", at) for at in ("C", "1B", "2B", "SS", "3B", "CF", "DH")]
    return team_of(profile, *pitchers, *hitters)


HIGHEST_PITCHER_ROLL = {
    "CFP": 4,
    "CFB": 3,
    "CMP": 4,
    "CMO": 3,
    "CWP": 4,
    "CWB": 3,
    "NFP": 4,
    "NMP": 4,
    "NWP": 4,
}
HIGHEST_PITCHER_ROLL |= {"NWB": 3, "AFP": 5, "AMP": 5, "AWP": 4, "AWB": 3}
OFFENSE_HIGHEST_PITCHER_ROLL = {
    "CFO": 2,
    "CWO": 2,
    "NFO": 2,
    "NMO": 3,
    "NWO": 2,
    "AFO": 2,
    "AMO": 2,
    "AWO": 1,
}


def picks_by_die(make_team, position):
    pool = [build_pitcher("B", id="arm"), build_hitter(position=position, id="bat")]
    return [pick(make_team(), list(pool), die) for die in range(1, 7)]


@pytest.mark.parametrize(("profile", "highest"), HIGHEST_PITCHER_ROLL.items())
def test_with_its_needs_met_a_profile_rolls_its_own_die(profile, highest):
    found = picks_by_die(lambda: nearly_full_team(profile), "OF")
    assert found == ["arm"] * highest + ["bat"] * (6 - highest)


@pytest.mark.parametrize(("profile", "highest"), OFFENSE_HIGHEST_PITCHER_ROLL.items())
def test_an_offense_gm_fills_the_corners_and_only_then_rolls(profile, highest):
    assert picks_by_die(lambda: nearly_full_team(profile), "OF") == ["bat"] * 6

    def without_a_shortstop():
        team = nearly_full_team(profile)
        del team.roster["SS"]
        return team

    assert picks_by_die(without_a_shortstop, "SS") == ["arm"] * highest + ["bat"] * (6 - highest)


def test_an_impossible_early_pick_takes_the_nearest_of_its_kind():
    pool = [
        build_pitcher("A+", id="ace"),
        build_hitter("C/B", id="muscle"),
        build_hitter("A/C", "1B", id="contact"),
    ]
    assert pick(team_of("AMO"), pool) == "muscle"  # it wants A+ Power


def test_a_gm_who_has_no_pitcher_yet_takes_one_though_none_is_elite():
    team = team_of("CWO", build_hitter("A/A"), build_hitter("A/A", "SS"))
    assert pick(team, [build_pitcher("B+", id="arm"), build_hitter("A/A", "1B", id="bat")]) == "arm"


def test_a_rule_that_nobody_can_meet_is_skipped():
    team = team_of(
        "AFO", build_pitcher("A"), build_hitter(), build_hitter(position="SS")
    )  # it wants an A+ pitcher
    assert pick(team, [build_pitcher("A"), build_hitter("D/D", "1B", id="corner")]) == "corner"


@pytest.mark.parametrize(("profile", "taken"), [("CWO", "even"), ("NMO", "fielder")])
def test_preferences_choose_between_equal_power_hitters(profile, taken):
    pool = [build_hitter("B+/A/F/C", "C", id="even"), build_hitter("B/A/A/A", "SS", id="fielder")]
    assert pick(team_of(profile), [*pool, build_hitter("F/F", "DH")]) == taken


@pytest.mark.parametrize(
    ("build", "order"),
    [
        (BuildingPhilosophy.PITCHING, ["C", "SS", "2B"]),
        (BuildingPhilosophy.OFFENSE, ["1B", "3B", "2B"]),
    ],
)
def test_equal_players_go_in_the_order_of_the_last_tie_breaker(build, order):
    pitchers = [build_pitcher("A+", natural_position(slot)) for slot in PITCHING_STAFF]
    team = team_of("NMP", *pitchers, build_hitter("A/A", "DH"))
    team.gm = build_gm("Aggressive", "Win Now", build)
    pool = [build_hitter(position=at, id=at) for at in order[::-1]]
    assert [pick(team, pool) for _ in order] == order


def test_a_balanced_gm_breaks_a_tie_for_his_weakest_squad():
    pitchers = [build_pitcher("A+", natural_position(slot)) for slot in PITCHING_STAFF]
    for weak, strong, taken in (("2B", "1B", "SS"), ("1B", "2B", "3B")):
        team = team_of("CMB", *pitchers, build_hitter("F/F", weak), build_hitter("A/A", strong))
        assert pick(team, [build_hitter(position=at, id=at) for at in ("SS", "3B")]) == taken
