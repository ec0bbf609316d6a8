from engine.imports.picking import claim, pick_lineup, pick_staff
from engine.model.positions import STAFF


def arm(games, starts, innings, **more):
    return {"G": games, "GS": starts, "outs": 3 * innings, **more}


def test_the_only_catcher_catches_though_he_played_more_in_left():
    claims = {"star": {"LF": 900, "C": 5}, "spare": {"LF": 10, "C": 0}}
    assert pick_lineup(claims) == {"C": "star", "LF": "spare"}


def test_nobody_is_put_where_he_has_no_free_move():
    assert claim({"SS": 100}, "SS") > claim({"SS": 100}, "2B") > claim({"SS": 100}, "C") == 0
    assert claim({"OF": 100}, "CF") == claim({"CF": 100}, "CF")


def test_the_player_with_the_saves_closes_though_he_was_sixth_in_starts():
    staff = {f"starter {n}": arm(30, 30 - n, 200) for n in range(5)}
    staff |= {"fireman": arm(60, 8, 140, SV=20), "spot": arm(10, 4, 30)}
    seats = pick_staff(staff, STAFF)
    assert (seats["SP1"], seats["CL"], seats["SP6"]) == ("starter 0", "fireman", "spot")


def test_an_opener_is_not_taken_for_a_starter():
    staff = {"opener": arm(60, 20, 65), "starter": arm(12, 12, 70), "closer": arm(60, 0, 60, SV=9)}
    assert pick_staff(staff, STAFF) == {"SP1": "starter", "CL": "closer", "RP1": "opener"}


def test_without_saves_the_player_who_finished_most_games_closes():
    staff = {"long": arm(40, 0, 100, GF=5), "late": arm(30, 0, 40, GF=25)}
    assert pick_staff(staff, STAFF) == {"CL": "late", "RP1": "long"}
