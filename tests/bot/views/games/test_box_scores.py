"""The layout of line scores and box scores."""

from rich.cells import cell_len

from bot.text.tables import PHONE_WIDTH
from bot.views.games.box_scores import box_score, line_score, short_player_names
from engine.model.box_scores import BatterEntry, PitcherEntry, TeamBox
from engine.model.stat_lines import BattingLine, PitchingLine


def team(name, innings, hits=7, errors=0, left_on_base=0, batters=(), pitchers=()):
    return TeamBox("", name, innings, hits, errors, left_on_base, batters, pitchers)


def test_a_line_score_marks_the_half_that_was_not_needed():
    away = team("Port Alder Otters", [0, 1, 0, 0, 0, 0, 2, 0, 0], errors=1)
    home = team("Boston Red Sox", [4, 0, 0, 0, 0, 0, 0, 0], hits=12)
    assert line_score(away, home).splitlines() == [
        "           123 456 789  R  H E",
        "Otters     010 000 200  3  7 1",
        "Red Sox    400 000 00x  4 12 0",
    ]


def test_a_long_game_with_a_big_inning_still_fits_a_phone():
    away, home = team("東京ジャイアンツ", [0] * 18 + [11]), team("Owls", [0] * 19)
    lines = line_score(away, home).splitlines()
    assert max(map(cell_len, lines)) <= PHONE_WIDTH
    assert lines[-2].split()[1:] == ["(11)", "11", "7", "0"]


def test_a_box_score_has_totals_decisions_and_footnotes():
    batters = [
        BatterEntry(name="Al Roe", slot="C", line=BattingLine(ab=4, r=2, h=2, hr=2, rbi=3)),
        BatterEntry(name="Bo Roe", slot="SS", line=BattingLine(ab=3, bb=1, so=2, e=1)),
    ]
    pitchers = [
        PitcherEntry(name="Cy\x1b Day", line=PitchingLine(outs=20, h=5, r=2, er=1, so=9, w=1))
    ]
    owls = team("Owls", [2], errors=2, batters=batters, pitchers=pitchers, left_on_base=4)
    lines = [" ".join(line.split()) for line in box_score(owls, owls).splitlines()]
    assert [line for line in lines if line][:10] == [
        "OWLS",
        "Batting AB R H BI BB K",
        "C A. Roe 4 2 2 3 0 0",
        "SS B. Roe 3 0 0 0 1 2",
        "Totals 7 2 2 3 1 2",
        "Pitching IP H R ER BB K",
        "W Day 6.2 5 2 1 0 9",
        "HR: A. Roe 2",
        "E: B. Roe, pitcher",
        "LOB: 4",
    ]


def test_players_are_told_apart_by_as_little_as_will_do():
    names = ["Al Roe", "Abe Roe", "Bo Roe", "Cy De la Roca Jr.", "Reserve SS"]
    shown = ["Al Roe", "Abe Roe", "B. Roe", "De la Roca", "Reserve SS"]
    assert short_player_names(names) == dict(zip(names, shown, strict=True))
