"""Playing time in a replay, which should come out near each player's invented real season."""

from collections import Counter
from dataclasses import replace
from math import sqrt

import pytest

from engine.games.core.workload import real_workload
from engine.games.registry import RULE_SETS
from engine.model.players import Traits
from engine.model.real_stats import RealBatting, RealPitching, RealStats
from engine.model.replay import RealTeam, Replay
from engine.model.teams import WinLossRecord
from tests.engine.games.test_league_play import play, two_teams
from tests.engine.support import build_hitter, build_pitcher

GAMES = 60
# By slot or bench name: games, plate appearances, and games at each position.
HITTERS = {
    "C": (42, 160, {"C": 42}), "1B": (60, 262, {"1B": 60}), "2B": (50, 205, {"2B": 50}),
    "SS": (59, 255, {"SS": 59}), "3B": (48, 200, {"3B": 48}), "LF": (45, 170, {"LF": 45}),
    "CF": (55, 240, {"CF": 55}), "RF": (56, 235, {"RF": 56}), "DH": (58, 245, {"DH": 58}),
    "catcher": (24, 85, {"C": 22}), "infielder": (36, 110, {"3B": 14, "2B": 12, "SS": 3}),
    "outfielder": (40, 115, {"OF": 30}), "rookie": (3, 6, {"LF": 2}),
}  # fmt: skip
# By slot or bench name: games, starts, complete games, saves and outs.
MODERN = {
    "SP1": (12, 12, 0, 0, 222), "SP2": (12, 12, 0, 0, 204), "SP3": (12, 12, 0, 0, 192),
    "SP4": (11, 11, 0, 0, 165), "SP5": (9, 9, 0, 0, 126), "spot": (4, 4, 0, 0, 54),
    "CL": (25, 0, 0, 14, 75), "RP1": (28, 0, 0, 1, 84), "RP2": (27, 0, 0, 0, 84),
    "RP3": (26, 0, 0, 0, 90), "RP4": (24, 0, 0, 0, 90), "fifth": (24, 0, 0, 0, 84),
    "long": (18, 0, 0, 0, 108), "callup": (8, 0, 0, 0, 30),
}  # fmt: skip
FOUR_MAN = {
    "SP1": (16, 16, 10, 0, 390), "SP2": (15, 15, 6, 0, 330), "SP3": (15, 15, 3, 0, 300),
    "SP4": (16, 11, 1, 0, 222), "spot": (12, 3, 0, 0, 105), "CL": (24, 0, 0, 8, 135),
    "RP1": (22, 0, 0, 1, 120),
}  # fmt: skip
ONE_MAN = {"SP1": (50, 50, 48, 0, 1320), "SP2": (12, 10, 9, 0, 270)}


def replay(rules, staff, home_has_dh=True):
    league = two_teams(rules)
    for key, team in league.teams.items():
        for name, (games, turns, positions) in HITTERS.items():
            if not (player := team.roster.get(name)):
                player = build_hitter("C/C/C/C", next(iter(positions)), id=f"{key}-{name}")
                team.bench.append(player)
            record = RealBatting(games, turns, turns)
            player.traits = Traits(real=RealStats("", record, None, tuple(positions.items())))
        for name, counts in staff.items():
            if not (player := team.roster.get(name)):
                player = build_pitcher("C", "SP" if counts[1] else "RP", id=f"{key}-{name}")
                team.bench.append(player)
            player.traits = Traits(real=RealStats(pitching=RealPitching(*counts)))
        for player in team.players_with_bench:
            if real := player.traits.real:
                grades = real.grades._replace(**{k: player.grades[k] for k in _graded(player)})
                player.traits = Traits(real=real._replace(grades=grades))
    teams = {
        key: RealTeam(league=key, record=WinLossRecord(), games=GAMES, designated_hitter=has_dh)
        for key, has_dh in (("a", not home_has_dh), ("b", home_has_dh))
    }
    league.replay = Replay(year=1950, teams=teams)
    return league


def _graded(player):
    return player.grades.keys() - {"clutch"}


def play_season(league):
    """Play the season with every seventh day free, and return the visitors' box scores."""
    return [play(league, 1 + game + game // 6)[0].away for game in range(GAMES)]


@pytest.mark.parametrize("rules", RULE_SETS)
@pytest.mark.parametrize("staff", [MODERN, FOUR_MAN, ONE_MAN], ids=["modern", "four", "one"])
def test_starters_get_their_real_starts_innings_and_complete_games(rules, staff):
    league = replay(rules, staff)
    play_season(league)
    lines = {key[2:]: line for key, line in league.stats.pitching.items() if key[0] == "a"}
    assert lines.keys() == staff.keys()  # those with no real season are left out
    for name, (_, starts, finished, _, outs) in staff.items():
        assert abs(lines[name].gs - starts) <= max(2, starts / 10), name
        # Whether he finishes goes by the runs that he allows, which the dice decide.
        assert abs(lines[name].cg - finished) <= 2 + sqrt(finished), name
        if outs >= 190:
            assert lines[name].outs == pytest.approx(outs, rel=0.15), name


@pytest.mark.parametrize("rules", ["statis-pro", "grass"])
def test_a_pitcher_of_one_game_does_not_take_over_from_a_tired_regular(rules):
    league = replay(rules, {"SP1": (59, 59, 58, 0, 1590), "SP2": (2, 1, 1, 0, 30)})
    play_season(league)
    assert league.stats.pitching["a-SP2"].g <= 4


@pytest.mark.parametrize("has_dh", [True, False])
def test_a_hitter_makes_his_real_starts_and_bats_for_himself_in_them(has_dh):
    league = replay("statis-pro", MODERN | {"SP5": (1, 1, 0, 0, 15)}, has_dh)
    star = league.teams["a"].roster["RF"]
    record = star.traits.real._replace(pitching=RealPitching(8, 8, 0, 0, 144))
    star.traits = replace(star.traits, real=record)
    starts = [box for box in play_season(league) if star.id in {row.id for row in box.pitchers}]
    assert 7 <= len(starts) == league.stats.pitching[star.id].gs <= 9
    for box in starts:
        assert [row.slot for row in box.batters if row.id == star.id] == ["DH" if has_dh else "P"]


def test_hitters_get_their_real_turns_at_their_real_positions_and_their_days_off():
    league = replay("strat", MODERN)
    boxes = play_season(league)
    for name, (games, turns, _) in HITTERS.items():
        line = league.stats.batting[f"a-{name}"]
        assert line.pa == pytest.approx(turns, rel=0.15, abs=15), name
        assert line.g < GAMES or games == GAMES, name
    played = Counter((row.id, row.slot) for box in boxes for row in box.batters)
    assert played["a-infielder", "3B"] > played["a-infielder", "SS"]
    assert played["a-C", "C"] + played["a-catcher", "C"] >= GAMES
    assert Counter(box.batters[0].id for box in boxes).most_common(1)[0][0] == "a-1B"
    assert league.stats.pitching["a-CL"].sv > max(
        league.stats.pitching[f"a-RP{number}"].sv for number in range(1, 5)
    )


@pytest.mark.parametrize("home_has_dh", [True, False])
def test_both_teams_follow_the_home_leagues_rule_on_the_dh(home_has_dh):
    box, _ = play(replay("strat", MODERN, home_has_dh))
    for team in (box.away, box.home):
        slots = {row.slot for row in team.batters}
        assert ("DH" in slots, "P" in slots) == (home_has_dh, not home_has_dh)


def test_the_playoffs_go_to_the_regulars_and_the_busiest_starters():
    league = replay("strat", FOUR_MAN)
    boxes = [play(league, round=1)[0].away for _ in range(5)]
    starters = [box.pitchers[0].id[2:] for box in boxes]
    assert starters[:3] == ["SP1", "SP2", "SP3"]
    assert "spot" not in starters
    assert all(league.playoff_stats.batting[f"a-{slot}"].g == 5 for slot in ("C", "SS", "LF"))


def test_a_gms_order_stands_in_a_replay():
    league = replay("strat", MODERN)
    league.teams["a"].batting_order = ("a-C",)
    assert {play(league)[0].away.batters[0].slot for _ in range(6)} == {"C"}


@pytest.mark.parametrize("counts", [*MODERN.values(), *FOUR_MAN.values(), (1, 0, 0, 0, 0)])
def test_a_pitchers_starts_and_relief_add_up_to_his_outs(counts):
    load = real_workload(RealStats(pitching=RealPitching(*counts)))
    outs = load.starts * load.outs_in_start + load.reliefs * load.outs_in_relief
    assert outs == pytest.approx(counts[-1])
