"""From the commissioner's cells, and from real players' records, to what happens on the field."""

import re

import pytest
from typer.testing import CliRunner

from bot.cli.app import app
from bot.views.games.charts import shipped_charts
from config.errors import CommishError
from config.steps import Step
from engine.events import box_scores_in
from engine.games import play_by_play
from engine.games.core.game import play_ball
from engine.model.grades import Grade
from engine.model.stat_lines import BattingLine
from sheets.tabs import SCHEDULE
from testing.services import cells, find_cell, founded_service, run
from tests.bot.views.games.charts_tab import type_charts
from tests.sheets.imports.sample_files import YEAR, LahmanFiles

ALL_WALKS = "[pitch]\n" + "".join(
    f'{hand}."POP" = {["112"] * 5}\n{hand}."BB?" = {["113-665"] * 5}\n'
    for hand in ("left", "right")
)
ALL_HITS = '{ 11-87 = "1B8", 88 = "Out" }'
ALL_SINGLES = '{ 2-11 = "SINGLE*", 12 = "strikeout" }'


def deadball_charts(target, band, die):
    """Return charts by which everyone has this target, and every pitcher this die."""
    targets = ", ".join(f'"{grade}" = {target}' for grade in Grade)
    ratings = shipped_charts("deadball")["ratings"].text
    ratings = re.sub(r"(?m)^target = .*", f"target = {{ {targets} }}", ratings)
    return f"""{ratings.replace("pitcher_target = 14", f"pitcher_target = {target}")}
        [swing]
        critical_to = 0
        walks = {band}
        possible_errors = 0
        productive_to = 70
        [pitch_dice]
        levels = [{{ era = 0, die = {die} }}]"""


def league_before_games(rules, **settings):
    return founded_service(2, games=24, rules=rules, until=Step.MARKET, **settings)


@pytest.mark.parametrize("typed_first", [False, True])
def test_a_cleared_score_is_played_again_and_counted_once(typed_first):
    service = league_before_games("deadball", days_per_run=2)
    score = [(2, find_cell(service, SCHEDULE, f"{side} Score")[1]) for side in ("Away", "Home")]
    for spot, runs in zip(score, (3, 1), strict=True) if typed_first else ():
        service.book.edit(SCHEDULE, spot, runs)
    first = box_scores_in(run(service)[0].events)
    for spot in score:
        service.book.edit(SCHEDULE, spot, None)
    second = box_scores_in(run(service)[0].events)
    assert sum(game.score is not None for game in service.read().league.schedule) == 4
    assert (len(first), len(second)) == (1 if typed_first else 2, 3)
    assert max(line.g for line in service.read().league.stats.batting.values()) == 4


@pytest.mark.parametrize(
    ("rules", "charts", "reason"),
    [
        ("deadball", deadball_charts(target=0, band=0, die=0), "still tied after 200 innings"),
        ("deadball", deadball_charts(target=60, band=15, die=-20), "more than 99 runs"),
        ("grass", ALL_WALKS, "without a third out"),
    ],
    ids=["scoreless", "absurd", "no outs"],
)
def test_a_game_that_cannot_end_is_refused_and_nothing_is_written(rules, charts, reason):
    service = league_before_games(rules)
    type_charts(service, rules, charts)
    before = cells(service)
    with pytest.raises(CommishError, match=f"{reason}.*Commish Charts"):
        run(service)
    assert cells(service) == before


@pytest.mark.parametrize(
    ("rules", "card"),
    [
        ("deadball", "target = 60"),
        ("statis-pro", "".join(f"batting.{hand} = {ALL_HITS}\n" for hand in ("left", "right"))),
        ("strat", "".join(f"column{n} = {ALL_SINGLES}\n" for n in (1, 2, 3))),
    ],
    ids=["deadball", "statis-pro", "strat"],
)
def test_a_player_bats_by_his_own_card_in_league_games(rules, card):
    service = league_before_games(rules, days_per_run=30)
    player = next(iter(service.read().league.teams.values())).roster["SS"]
    type_charts(service, rules, f'[player."{player.name}"]\n{card}')
    run(service)
    run(service)
    lines = service.read().league.stats.batting
    assert lines[player.id].avg > 0.45 > 0.35 > BattingLine.total(lines.values()).avg


def test_an_imported_player_takes_the_field_with_his_real_hand_speed_and_arm(tmp_path, monkeypatch):
    season, book, fielded = LahmanFiles(), str(tmp_path / "league.xlsx"), {}
    people = {row["playerID"]: row for row in season.files["People"]}
    people["OTT-RF"].update(bats="L", throws="R")
    season.row("Batting", "OTT-RF").update({"SB": 70, "3B": 15})
    season.row("Fielding", "OTT-RF").update(A=35)
    folder = str(season.write(tmp_path / "lahman"))

    def play_and_record(*arguments):
        result = play_ball(*arguments)
        fielded.update(
            {player.name: player.profile for player in (*result.away.batters, *result.home.batters)}
        )
        return result

    monkeypatch.setattr(play_by_play, "play_ball", play_and_record)
    for words in (
        ["import", "lahman", folder, book, "--year", str(YEAR), "--games", "4", "--seed", "1"],
        ["set", book, "rules", "grass"],
        ["advance", book, "--until", "games", "--yes"],
    ):
        assert CliRunner().invoke(app, words, catch_exceptions=False).exit_code == 0
    star = fielded.pop("José OTT-RF")
    other = next(profile for name, profile in fielded.items() if name.endswith("F"))
    assert (star.bats, star.throws, other.bats, other.throws) == ("L", "R", "S", "L")
    assert min(star.speed, star.arm) >= Grade.A > max(other.speed, other.arm)
