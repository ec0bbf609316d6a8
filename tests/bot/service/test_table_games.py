"""A league on a timetable, while a game waits for the table."""

import re

from bot.views.games.matchup import MatchupTeam
from bot.views.games.table_card import pitchers_table
from bot.views.profiles import schedule_embed
from config.steps import Step
from engine.model.players import Injury
from testing.services import answer, change_league, founded_service, run


def test_the_channel_is_told_once_and_held_teams_catch_up_between_runs():
    service = founded_service(6, games=40, days_per_run=2, run_at="sun 18:00", until=Step.MARKET)
    titles = []

    def tick(**time):
        service.clock.wait(**time)
        for result in service.tick():
            titles.extend(post.embeds[0].title for post in result.posts if post.channel == "news")
        return service.read().league

    def reserve(work):
        next(game for game in work.league.schedule if game.day == 2).reserved = True

    change_league(service, reserve)
    league = tick(days=7)
    assert (league.day, len(league.held)) == (2, 2)
    league = tick(days=7)
    assert (league.day, len(league.held)) == (4, 2)
    assert sum(title.startswith("At the table") for title in titles) == 1

    first, *next_day = schedule_embed(league, None).items[-1].detail.splitlines()
    assert first.endswith("at the table")
    assert len(next_day) == 3
    assert 1 <= sum(line.endswith("on hold") for line in next_day) <= 2

    [wait] = service.latest.status.waiting_for
    answer(service, wait.id, "3-5")
    league = tick(minutes=1)
    assert (league.day, league.held) == (4, {})
    assert all(game.counted == (game.day <= 4) for game in league.schedule)


def test_the_saved_league_is_the_same_whenever_the_score_is_typed():
    def play(*, is_late):
        service = founded_service(
            4, games=16, days_per_run=2, dynamic_team_grade=True, until=Step.MARKET
        )
        change_league(service, lambda work: setattr(work.league.schedule[0], "reserved", True))
        if is_late:
            posts = [post for result in run(service, Step.QUARTER) for post in result.posts]
            assert [post.embeds[0].title for post in posts if "table" in post.embeds[0].title] == [
                "At the table: the league waits for a score"
            ]
        answer(service, service.latest.status.waiting_for[0].id, "3-5")
        run(service, Step.QUARTER)
        return service.read().league

    assert play(is_late=True) == play(is_late=False)


def test_held_teams_do_not_open_the_season_again():
    service = founded_service(6, games=40, days_per_run=2, run_at="sun 18:00", until=Step.MARKET)
    change_league(service, lambda work: setattr(work.league.schedule[0], "reserved", True))
    [opening] = run(service)
    answer(service, service.latest.status.waiting_for[0].id, "3-5")
    [catching_up] = service.tick()
    assert catching_up.step is Step.GAMES
    for result, opens in ((opening, True), (catching_up, False)):
        headlines = " ".join(story.headline for story in result.edition.stories)
        assert (
            bool(re.search("Play ball|under way|Bunting|opening week|They count", headlines))
            == opens
        )


def test_the_card_keeps_the_finder_range_of_a_starter_who_is_skipped():
    snapshot = founded_service().read()
    team = next(iter(snapshot.league.teams.values()))
    team.roster["SP2"].injury = Injury(unit="days", left=9)
    rows = pitchers_table(MatchupTeam.of(snapshot.league, snapshot.rules, team, None)).rows
    assert rows[1] == ("SP2", "Out", "", "", "", "22-32")
