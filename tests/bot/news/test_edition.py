"""The stories, posts and Log rows that handmade events give."""

import re
from dataclasses import dataclass

import pytest

from bot.news.context import Background
from bot.news.edition import write_edition
from engine import events
from engine.dice import Roll
from engine.events import InjuryReport, PlayerSnapshot, QualityChange, RatingChange
from engine.model.decisions import Trade
from engine.model.grades import Grade, PowerQuality
from engine.model.league import Game, League
from engine.model.players import Pitcher, Severity
from engine.model.teams import Team, WinLossRecord
from testing.checks.news import limit_violations
from testing.leagues import RULES

ACE = PlayerSnapshot("p1", "Sam Ames", 28, "SP", 7.0, (("grade", Grade.A_PLUS),))
SCRUB = PlayerSnapshot("p2", "Joe Bly", 28, "SP", 2.0, (("grade", Grade.D),))
MAJOR = InjuryReport(Severity.MAJOR, "starts", 8)


@pytest.fixture
def league():
    teams = [
        Team(id="owls", name="Ashford Owls", color="A61C1C", first_year=2030),
        Team(id="dallas", name="Dallas", first_year=2030),
    ]
    return League(name="Test League", year=2050, teams={team.id: team for team in teams})


def edition(league, *step_events, step=None, lines=()):
    return write_edition(step, 2050, step_events, league, RULES, Background(house_lines=lines))


def story_text(league, *step_events):
    return " ".join(
        f"{each.headline} {each.text}" for each in edition(league, *step_events).stories
    )


def signing(player=ACE, salary=8.0, **more):
    return events.Signing(team="owls", player=player, slot="SP1", salary=salary, years=3, **more)


def play(league, results, already_counted=0):
    """Schedule the Owls at Dallas once a day. Return the event for the newly counted games."""
    scores = {"W": (2, 1), "L": (1, 2), "-": None}
    league.schedule = [
        Game(day, "owls", "dallas", scores[result], dice="rolled", counted=result != "-")
        for day, result in enumerate(results, 1)
    ]
    games = [game for game in league.schedule[already_counted:] if game.counted]
    return events.GamesPlayed(games=tuple(games))


def kinds(league, event):
    return [story.kind for story in edition(league, event).stories]


def test_no_events_make_an_empty_edition(league):
    assert edition(league, step=None) == ([], [], [], [])


def test_a_story_and_its_log_row_say_what_changed_and_keep_the_dice(league):
    event = events.Storyline(
        team="owls",
        player=ACE,
        slot="SP1",
        story="pitch-lab",
        changes=(RatingChange("grade", Grade.A, Grade.A_PLUS),),
        shifts=(QualityChange("owls", "power", PowerQuality.NEUTRAL, PowerQuality.SEMI_STRONG),),
        rolls=(Roll("Storyline", (6, 6), "pitch-lab"),),
    )
    [story], [post], [row], _ = edition(league, event)
    assert "His grade rises from A to A+. For the Owls, Power rises to STRONG•." in row.change
    assert "sharpened his pitching" in story.body
    assert story.ratings == post.embeds[0].aside == "Grade A → A+ · Owls: Power neutral → STRONG•"
    assert story.dice == row.dice == "Storyline [6-6]: pitch-lab"
    assert row[:3] == ("Ashford Owls", "Sam Ames", "p1")
    assert (post.embeds[0].color, post.teams) == ("A61C1C", ("owls",))


def test_a_house_tables_own_storyline_still_gets_a_story(league):
    changes = (RatingChange("stamina", 6, 5),)
    event = events.Storyline(team="owls", player=ACE, slot="SP1", story="ufo", changes=changes)
    assert "Stamina 6 → 5" in story_text(league, event)


def test_a_star_outranks_a_scrub_and_a_routine_roll_stays_in_the_log(league):
    stories, _, log, _ = edition(
        league,
        events.Injured(
            team="owls", player=SCRUB, slot="SP6", hurt=InjuryReport(Severity.MINOR, "starts", 1)
        ),
        events.Injured(
            team="owls",
            player=SCRUB,
            slot="SP6",
            hurt=InjuryReport(Severity.SEASON_ENDING, "season"),
        ),
        events.Injured(team="dallas", player=ACE, slot="SP1", hurt=MAJOR),
    )
    assert [story.team for story in stories] == ["dallas", "owls"]
    assert log[0].change == "Injured (minor): out for one start."


def test_each_kind_of_story_has_its_channel_and_three_messages_hold_any_amount(league):
    hurt = events.Injured(team="dallas", player=ACE, slot="SP1", hurt=MAJOR)
    flag = events.GmFlagged(team="owls", gm="Al Cole", firings=(2048, 2050))
    result = edition(league, *[hurt] * 200, *(signing() for _ in range(200)), flag)
    assert [post.channel for post in result.posts] == ["news", "transactions", "commissioner"]
    assert "190 more stories" in result.posts[0].embeds[-1].footer
    assert not limit_violations(result)


def test_an_event_with_no_registered_function_is_only_logged(league):
    @dataclass(kw_only=True)
    class RainOut(events.Event):
        kind = "rain_out"

    result = edition(league, RainOut(team="owls", rolls=(Roll("Rain", (1,), True),)), RainOut())
    assert result == ([], [], [("Ashford Owls", "", "", "Rain out.", "Rain [1]: yes")], [])


def test_a_league_without_salaries_has_no_money_in_its_stories(league):
    assert "three years at $8M a year" in story_text(league, signing())
    assert "$" not in story_text(league, signing(salary=0.0))


def test_a_signing_remembers_his_old_team_if_it_still_exists(league):
    assert "with Dallas." in story_text(league, signing(ACE._replace(former_team="dallas")))
    assert "last" not in story_text(league, signing(ACE._replace(former_team="folded")))
    back = signing(ACE._replace(former_team="owls"))
    [story] = edition(league, back, lines=[("signing.return", "Home!")]).stories
    assert story.headline == "Home!"


def test_a_second_firing_in_three_years_is_remembered(league):
    fired = events.ManagerFired(
        team="owls",
        manager="Al",
        story="rift",
        evaluation="Poor",
        since=None,
        earlier_firings=(2048,),
    )
    text = story_text(league, fired)
    assert "second change of manager in three years" in text
    assert "had the job" not in text


@pytest.mark.parametrize(
    ("last_title", "first_year", "expected"),
    [
        (2030, 2030, "last title came in 2030"),
        (2049, 2030, "successfully defended"),
        (None, 2030, "records that go back to 2030"),
    ],
)
def test_a_title_remembers_the_last(league, last_title, first_year, expected):
    league.teams["owls"].first_year = first_year
    title = events.Champion(team="owls", runner_up=None, last_title=last_title)
    assert expected in story_text(league, title)


@pytest.mark.parametrize("first_year", [0, 2050])
def test_a_title_is_not_called_a_first_without_records(league, first_year):
    league.teams["owls"].first_year = first_year
    assert "first" not in story_text(
        league, events.Champion(team="owls", runner_up=None, last_title=None)
    )


@pytest.mark.parametrize("reason", ["rejected", "gone", "injured", "slot", "cap", "outdated"])
def test_a_trade_called_off_between_steps_is_about_both_teams(league, reason):
    off = events.TradeCalledOff(
        team="owls", trade=Trade.between("owls", ["a"], "dallas", ["b"]), reason=reason
    )
    [post] = edition(league, off, step=None).posts
    assert (post.channel, post.teams) == ("transactions", ("owls", "dallas"))


def test_a_clinch_is_reported_in_the_batch_that_made_it_certain(league):
    league.settings = league.settings.with_values(playoff_teams=1)
    assert "clinch" not in kinds(league, play(league, "WWW---"))
    assert {"clinch", "elimination"} <= set(
        kinds(league, play(league, "WWWW--", already_counted=3))
    )
    assert kinds(league, play(league, "WWWWW-", already_counted=4)) == ["games"]


def test_a_score_typed_ahead_clinches_nothing_until_its_day(league):
    event = play(league, "WWW---")
    league.schedule[3].score = (2, 1)
    assert "clinch" not in kinds(league, event)


def test_a_streak_counts_earlier_games_unless_its_start_is_unknown(league):
    event = play(league, "W" * 8 + "-" * 20, already_counted=5)
    assert "eight" in story_text(league, event).lower()
    for team in league.teams.values():
        team.carried_record = WinLossRecord(5, 5)
    assert "streak" not in kinds(league, event)


def test_a_star_meets_his_old_team_once_a_season(league):
    grades = {"grade": Grade.A}
    league.teams["owls"].roster["SP1"] = Pitcher(
        id="p1", name="Sam Ames", age=28, position="SP", grades=grades, ceilings=grades,
        hr_control=3, stamina=6, former_team="dallas",
    )  # fmt: skip
    assert "faced Dallas, his old team" in story_text(league, play(league, "WWL-----"))
    assert "reunion" not in kinds(league, play(league, "WWLW----", already_counted=3))


def test_a_playoff_round_that_stops_part_way_gives_its_scores(league):
    league.seeds = ["owls", "dallas"]
    league.playoffs = [Game(190, "dallas", "owls", (5, 2), counted=True, dice="x", round=1)]
    text = story_text(league, events.GamesPlayed(games=tuple(league.playoffs)))
    assert "Dallas beat the Ashford Owls 5-2 in Game 1 of the final." in text
    assert "Dallas leads the series 1-0." in text


def test_a_series_of_one_game_is_reported_in_runs(league):
    league.seeds = ["owls", "dallas"]
    league.playoffs = [Game(190, "dallas", "owls", (2, 5), counted=True, round=1)]
    won = events.SeriesWon(team="owls", loser="dallas", wins=1, losses=0, round=1, rounds=2)
    assert "The Ashford Owls won the semifinal against Dallas, 5-2." in story_text(league, won)


def test_an_injury_describes_the_pitcher_as_he_was_before_it(league):
    now = ACE._replace(worth=5.0, grades=(("grade", Grade.B_PLUS),))
    harm = (RatingChange("grade", Grade.A, Grade.B_PLUS),)
    hurt = events.Injured(
        team="owls", player=now, slot="SP1", hurt=MAJOR._replace(limb="arm", harm=harm)
    )
    [story] = edition(league, hurt).stories
    assert re.search(r"\bace\b", story.body)
    assert story.ratings == "Grade A → B+"


def test_an_injury_that_improves_a_team_says_why(league):
    shifts = (QualityChange("owls", "rotation_grade", Grade.D, Grade.C),)
    out = InjuryReport(Severity.SEASON_ENDING, "season")
    hurt = events.Injured(team="owls", player=SCRUB, slot="SP1", hurt=out, shifts=shifts)
    assert "stand-in" in story_text(league, hurt)


def test_a_chain_of_moves_is_one_story_in_order(league):
    third = PlayerSnapshot("p3", "Al Cox", 30, "SP", 1.0, (("grade", Grade.F),))
    chain = [
        events.CallUp(team="owls", player=ACE, slot="SP1", potential=70, salary=1, replaces=SCRUB),
        events.Release(team="owls", player=SCRUB, reason="roster"),
        events.Signing(team="dallas", player=SCRUB, slot="SP6", salary=1, years=1, replaces=third),
        events.Release(team="dallas", player=third, reason="roster"),
    ]
    [story], _, log, _ = edition(league, *chain)
    assert story.body.index("Joe Bly") < story.body.index("Dallas") < story.body.index("Al Cox")
    assert story.teams == ("owls", "dallas")
    assert len(log) == len(chain)


def test_a_firing_and_its_hiring_are_one_story_unless_the_league_words_hirings(league):
    fired = events.ManagerFired(
        team="owls", manager="Al", story="rift", evaluation="Poor", since=None, earlier_firings=()
    )
    hired = events.ManagerHired(team="owls", manager="Bo Day", story="analytics")
    [story] = edition(league, fired, hired).stories
    assert (story.kind, "Bo Day" in story.body) == ("firing", True)
    stories = edition(league, fired, hired, lines=[("hired.analytics", "Hi, {manager}")]).stories
    assert stories[1].headline == "Hi, Bo Day"


def test_a_winning_streak_is_told_once(league):
    stories = edition(league, play(league, "W" * 8 + "-" * 20, already_counted=3)).stories
    assert [story.kind for story in stories if story.team == "owls"] == ["games"]


def test_a_leagues_own_line_waits_while_one_of_its_facts_is_missing(league):
    joined = events.TeamJoined(team="owls")  # with no players and no manager
    [story] = edition(league, joined, lines=[("expansion", "Meet {player}")]).stories
    assert "Ashford Owls" in story.headline
    assert (
        story.body
        == "The Ashford Owls will play in the league. The 2050 schedule has been made anew."
    )


def test_a_porous_defense_is_not_praised(league):
    assert edition(league, events.FlashyDefense(team="owls")).stories == []  # of replacements


def test_a_reliever_does_not_go_deeper_into_games(league):
    closer = PlayerSnapshot("p4", "Cy Dee", 22, "CL", 7.0, potential=80)
    rise = events.ProspectDeveloped(team="owls", player=closer, story="longer-outings", before=75)
    [story] = edition(league, rise).stories
    assert not re.search("deeper|stretches", story.headline)


def test_a_young_player_retires_for_a_reason(league):
    young = SCRUB._replace(age=23, worth=3.0)
    text = story_text(league, events.Retired(team="owls", player=young, hof_path=False))
    assert re.search("struggling|holes in his game", text)
