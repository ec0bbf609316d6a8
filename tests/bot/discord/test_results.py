"""/game box and /league leaders, through the real bot."""

from unittest.mock import patch

from bot.service.actions import tabs_for_undo, undo
from bot.service.archive import Archive
from config.steps import Step
from testing.services import founded_service, run
from tests.bot.discord.online_league import visible_text


def test_boxes_and_leaders_are_answered_from_memory(start_league):
    league = start_league(Step.GAMES, rules="strat", days_per_run=2)
    team = league.team(0)
    best = max(line.h for line in league.league.stats.batting.values())
    with patch.object(league.service.book, "reread", side_effect=AssertionError("it was read")):
        assert visible_text(league.ask("game box")).count("123 456 789") == 2
        shown = visible_text(league.ask("game box", team=team.id, day=1))
        assert team.name.upper() in shown
        assert "April 1, 2027 (day 1)" in shown
        assert "no box score on day 5" in league.refusal(league.ask("game box", day=5))
        table = (
            visible_text(league.ask("league leaders", stat="H"))
            .split("```")[1]
            .strip()
            .splitlines()
        )
        assert (len(table), table[1].split()[-1]) == (11, str(best))
        assert max(map(len, table)) <= 30
        assert "ERA" in visible_text(league.ask("league leaders", team=team.id))


def test_an_instant_results_league_is_told_why_it_has_none(start_league):
    league = start_league(Step.GAMES)
    assert "play-by-play" in league.refusal(league.ask("game box"))
    assert "play-by-play" in league.refusal(league.ask("league leaders"))


def test_the_boxes_in_memory_follow_steps_without_a_reading_and_follow_an_undo():
    service = founded_service(2, games=24, days_per_run=2, rules="deadball")
    archive = Archive(service)
    archive.follow(run(service, Step.GAMES)[-1])
    [result] = run(service)
    with patch.object(service.book, "reread", side_effect=AssertionError("it was read")):
        archive.follow(result)
    assert [box.day for box in archive.boxes] == [1, 2, 3, 4]
    archive.follow(service.transact(undo, tabs_for_undo))
    assert [box.day for box in archive.boxes] == [1, 2]
