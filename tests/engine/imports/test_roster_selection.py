"""Choosing a real team's lineup and staff."""

from engine.imports.roster_selection import pick_lineup, pick_staff, slot_fit
from engine.model.positions import PITCHING_STAFF


def pitching_line(games, starts, innings, **more):
    return {"G": games, "GS": starts, "outs": 3 * innings, **more}


def test_the_only_catcher_catches_though_he_played_more_in_left():
    fits = {"star": {"LF": 900, "C": 5}, "spare": {"LF": 10, "C": 0}}
    assert pick_lineup(fits) == {"C": "star", "LF": "spare"}


def test_nobody_is_put_where_he_has_no_free_move():
    assert (
        slot_fit({"SS": 100}, "SS") > slot_fit({"SS": 100}, "2B") > slot_fit({"SS": 100}, "C") == 0
    )
    assert slot_fit({"OF": 100}, "CF") == slot_fit({"CF": 100}, "CF")


def test_the_player_with_the_saves_closes_though_he_was_sixth_in_starts():
    staff = {f"starter {n}": pitching_line(30, 30 - n, 200) for n in range(5)}
    staff |= {"fireman": pitching_line(60, 8, 140, SV=20), "spot": pitching_line(10, 4, 30)}
    assigned = pick_staff(staff, PITCHING_STAFF)
    assert (assigned["SP1"], assigned["CL"], assigned["SP6"]) == ("starter 0", "fireman", "spot")


def test_an_opener_is_not_taken_for_a_starter():
    staff = {
        "opener": pitching_line(60, 20, 65),
        "starter": pitching_line(12, 12, 70),
        "closer": pitching_line(60, 0, 60, SV=9),
    }
    assert pick_staff(staff, PITCHING_STAFF) == {"SP1": "starter", "CL": "closer", "RP1": "opener"}


def test_without_saves_the_player_who_finished_most_games_closes():
    staff = {"long": pitching_line(40, 0, 100, GF=5), "late": pitching_line(30, 0, 40, GF=25)}
    assert pick_staff(staff, PITCHING_STAFF) == {"CL": "late", "RP1": "long"}
