"""Stories that recall earlier ones, and the chronicle that they draw on."""

from dataclasses import replace

import pytest

from bot.news import chronicle as chronicles
from bot.news import past
from bot.news.chronicle import Chronicle
from bot.news.context import Background
from bot.news.edition import write_edition
from config.steps import Step, next_phase
from engine import events
from engine.front_office.managers import firing_chance
from engine.model.decisions import Trade
from engine.model.grades import Grade
from engine.model.league import Game
from engine.model.teams import GM, SeasonFinish, WinLossRecord
from testing.checks.claims import LeagueRecord
from testing.checks.feed import measure_feed
from testing.checks.news import new_league, play_editions
from testing.leagues import RULES


@pytest.fixture
def league():
    return new_league(4, games=20)


def stories_at(step, league, *step_events, earlier=(), **background):
    """Return the stories of a step that has just finished, by kind."""
    league.phase = next_phase(step)
    background = Background(chronicle=Chronicle(earlier), **background)
    edition = write_edition(step, league.year, step_events, league, RULES, background)
    return {story.kind: story for story in reversed(edition.stories)}


def nickname(team):
    return team.name.split()[-1]


def test_three_years_meet_the_targets_and_claim_nothing_untrue():
    feed = measure_feed(12, seed=77)
    assert feed.false_claims == []
    assert feed.rulebook_sentences <= 0.05
    assert feed.recalling >= 0.35
    assert feed.repeated_frames <= 0.4
    assert feed.foreshadowed >= 0.8 * feed.firings > 0
    assert feed.trades == feed.with_motives == feed.with_verdicts > 0


@pytest.mark.parametrize(
    "claim",
    [
        "The {team} went 19-0.",
        "{player} is a 99-year-old.",
        "The {team} won it all last year.",
        "The {team} released him last year.",
        "{stranger} is their best.",
    ],
)
def test_the_check_of_claims_catches_a_false_one(league, claim):
    record = LeagueRecord(league)
    outcome, edition = next(play_editions(league))
    team, other, *_ = league.teams.values()
    names = {"player": team.roster["C"].name, "stranger": other.roster["C"].name}
    story = replace(edition.stories[0], headline="", detail="", teams=(team.id,), recalls=())
    assert record.follow(outcome, [story]) == []
    assert list(record.faults(replace(story, detail=claim.format(team=nickname(team), **names))))


def test_the_chance_of_a_firing_is_the_handbooks(league):
    team = replace(next(iter(league.teams.values())), gm=GM(), last_season=None)
    # With no modifier, 9.1 gives Poor 6 times in 36, Average 15, Good 12 and Excellent 3.
    # 9.2 then fires on 26, 10, 1 and 0 rolls of 36.
    expected = (6 * 26 + 15 * 10 + 12 * 1) / 36**2
    assert firing_chance(team, SeasonFinish(record=WinLossRecord(81, 81)), RULES) == expected


def losing_team(league):
    team, *others = league.teams.values()
    league.schedule = [
        Game(day, team.id, others[day % 3].id, (0, 1), counted=True) for day in range(10)
    ]
    return team


def test_a_computer_gm_is_quoted_on_his_manager_and_a_person_never(league):
    team = losing_team(league)
    assert "” " in stories_at(Step.HALF, league)["hot_seat"].body
    team.human_gm = "Dana"
    body = stories_at(Step.HALF, league)["hot_seat"].body
    assert "“" not in body
    assert "Dana" not in body


def test_rumors_leave_out_a_persons_team_and_every_offer(league):
    team = losing_team(league)
    other = next(each for each in league.teams.values() if each is not team)
    team.human_gm = "Dana"
    before = stories_at(Step.QUARTER, league)["rumors"]
    league.trades = [
        Trade.between(team.id, [team.roster["C"].id], other.id, [other.roster["C"].id])
    ]
    assert stories_at(Step.QUARTER, league)["rumors"] == before
    assert nickname(team) not in before.headline + before.body


@pytest.mark.parametrize(("pick", "words"), [(0, "knew at the time"), (1, "thought otherwise")])
def test_a_verdict_goes_by_what_the_players_are_now_and_reports_the_vote(league, pick, words):
    winner, loser, *_ = league.teams.values()
    star, dud = winner.roster["SP1"], loser.roster["SP1"]
    star.grades["grade"], dud.grades["grade"] = Grade.A_PLUS, Grade.F
    trade = past.Trade(
        year=league.year - 1,
        team=loser.id,
        rival=winner.id,
        subject="poll",
        gets={dud.id: dud.name},
        gives={star.id: star.name},
    )
    names, ids = [nickname(winner), nickname(loser)], [winner.id, loser.id]
    votes = {"poll": {ids[pick]: 7, ids[1 - pick]: 2}}
    verdict = stories_at(Step.HALF, league, earlier=[trade], votes=votes)["trade_verdict"]
    assert (verdict.team, verdict.recalls) == (winner.id, ((league.year - 1, "trade"),))
    assert f"{words}" in verdict.body
    assert f"the {names[pick]} 7 of 9 votes" in verdict.body


def test_a_deadline_that_waited_for_a_person_counts_all_its_trades(league):
    team, other, *_ = league.teams.values()
    gives, gets = (events.snapshot_player(each.roster["C"], RULES) for each in (team, other))
    trade = events.Traded(team=team.id, partner=other.id, gives=gives, gets=gets, talks="")
    league.phase, league.stage = Step.HALF, 3
    earlier = write_edition(None, league.year, [trade], league, RULES).remembered
    deadline = stories_at(Step.HALF, league, earlier=earlier)["deadline"]
    assert "one trade" in deadline.body
    assert "earlier" not in deadline.body


def test_a_second_comeback_in_the_final_is_noticed(league):
    champion, loser, earlier_loser, _ = league.teams
    league.seeds = [champion, loser]
    league.playoffs = [
        Game(day, champion, loser, (2, 1) if result == "W" else (1, 2), counted=True, round=1)
        for day, result in enumerate("WLLLWWW")
    ]
    last_year = {"year": league.year - 1, "team": champion, "rival": earlier_loser}
    story = stories_at(
        Step.PLAYOFFS,
        league,
        events.SeriesWon(team=champion, loser=loser, wins=4, losses=3, round=1, rounds=1),
        events.Champion(team=champion, runner_up=loser, last_title=league.year - 1),
        earlier=[past.Series(**last_year, round="final", trailed="3-1"), past.Title(**last_year)],
    )["champion"]
    assert "again" in story.headline or "second time" in story.headline
    assert f"came from 3-1 down to beat the {nickname(league.teams[earlier_loser])}" in story.body
    assert story.picture.scores[:2] == ((2, 1), (1, 2))


def test_a_play_by_play_league_gets_its_leaders_and_a_fans_award():
    league = new_league(4, games=8, rules="deadball")
    editions = [edition for _, edition in play_editions(league)]
    races = [each for edition in editions for each in edition.stories if each.kind == "award_race"]
    assert [bool(race.poll) for race in races] == [False, False, True]
    assert "HR: " in races[-1].body
    assert any(post.poll == races[-1].poll for edition in editions for post in edition.posts)


def test_the_chronicle_forgets_in_time_and_keeps_titles_longest(monkeypatch):
    title, cut = past.Title(year=2030, team="a"), past.Release(year=2031, team="a")
    chronicle = Chronicle().plus([title], 1, 2030).plus([cut] * 5, 2, 2031)
    assert [each.kind for each in chronicle.as_of(2035, ["a"])] == ["champion"]
    assert list(chronicle.as_of(2031, ["b"])) == []  # the team has folded
    assert len(list(chronicle.plus([], 3, 2036))) == 1
    monkeypatch.setattr(chronicles, "MAX_EVENTS", 3)
    assert [each.kind for each in chronicle.plus([], 3, 2031)] == ["champion", "release", "release"]


def test_a_player_goes_by_the_position_that_he_plays(league):
    team = next(iter(league.teams.values()))
    catcher = team.roster["1B"] = team.roster.pop("C")
    leaving = events.Retired(
        team=team.id, player=events.snapshot_player(catcher, RULES), hof_path=True
    )
    assert "first baseman" in stories_at(Step.DEVELOPMENT, league, leaving)["retirement"].body
