"""Stories of no-hitters, walk-offs and milestones."""

import re
from functools import cache

import pytest

from bot.news.edition import write_edition
from bot.text.wording import story_wordings
from config.steps import Step
from engine.events import BigGame, Milestone, NoHitter, WalkOff, box_scores_in, snapshot_player
from engine.model.league import Game
from engine.model.play_kinds import PlayKind
from engine.model.stat_lines import PitchingLine
from engine.model.statistics import CAREER_BATTING, CAREER_PITCHING
from testing.checks.news import limit_violations, new_league, play_editions
from testing.leagues import RULES

league = cache(lambda: new_league(2, games=8))


def stories_for(kind, copies=1, score=(2, 3), **facts):
    """Return the stories for some copies of an event in one game."""
    away, home = league().teams
    event = kind(team=home, day=9, game=Game(9, away, home, score), **facts)
    return write_edition(Step.GAMES, 2030, copies * [event], league(), RULES).stories


def no_hitter(*pitchers, perfect=False, **facts):
    return NoHitter, {"pitchers": pitchers, "line": PitchingLine(so=11), "perfect": perfect} | facts


def walk_off(play, rbi):
    return WalkOff, {"hero": "Sam Ames", "play": play, "rbi": rbi, "inning": 11}


@pytest.mark.parametrize(
    ("event", "words"),
    [
        (no_hitter("Sam Ames"), "Sam Ames had 11 strikeouts and no walks"),
        (no_hitter("Sam Ames", perfect=True), "Nobody reached base on April 9"),
        (no_hitter("Sam Ames", "Al Bo"), "Sam Ames and Al Bo had"),
        (no_hitter("Sam Ames", score=(1, 0)), "lost 1-0"),
        (walk_off(PlayKind.DOUBLE, 1), "double in the 11th"),
        (walk_off(PlayKind.HOME_RUN, 2), "home run in the 11th"),
        (walk_off(PlayKind.HOME_RUN, 4), "Sam Ames' grand slam"),
        (walk_off(PlayKind.WILD_PITCH, 0), "with Sam Ames at bat"),
        ((BigGame, {"hero": "Sam Ames", "feat": "cycle", "count": 4}), "a triple"),
        ((BigGame, {"hero": "Sam Ames", "feat": "homers", "count": 3}), "three home runs"),
        ((BigGame, {"hero": "Sam Ames", "feat": "strikeouts", "count": 16}), "struck out 16"),
    ],
)
def test_every_line_of_a_feat_can_be_filled(event, words):
    kind, facts = event
    written = stories_for(kind, 12, **facts)
    assert len(written) == 12
    for story in written:
        assert words in story.detail
        assert not re.search(r"[][{}|]|\b[Tt]he the\b", story.headline + story.detail)


@pytest.mark.parametrize("column", ["hr", "h", "rbi", "sb", "w", "so", "sv"])
def test_a_milestone_names_the_player_and_the_number(column):
    player = snapshot_player(next(iter(league().teams.values())).roster["SP1"], RULES)._replace(
        worth=4
    )
    written = stories_for(Milestone, 3, player=player, column=column, total=50)
    assert len({story.headline for story in written}) == len(
        story_wordings()[f"milestone.{column}"].headlines
    )
    assert all(player.name in story.headline and "50" in story.headline for story in written)


@pytest.mark.parametrize("column", [*CAREER_BATTING, *CAREER_PITCHING])
def test_a_career_milestone_says_that_it_is_one(column):
    player = snapshot_player(next(iter(league().teams.values())).roster["SP1"], RULES)._replace(
        worth=4
    )
    found = stories_for(Milestone, 2, player=player, column=column, total=500, career=True)
    assert len({story.headline for story in found}) == 2
    for story in found:
        assert all(
            words in story.headline.lower() for words in (player.name.lower(), "500", "career")
        )


def test_an_edition_reports_one_of_the_games_won_in_the_last_half_inning():
    played, most = new_league(4, games=24, rules="deadball", days_per_run=30), 0
    for step, edition in play_editions(played, awkward=True):
        assert limit_violations(edition) == []
        walk_offs = sum(
            box.home.runs > box.away.runs and len(box.home.innings) == len(box.away.innings)
            for box in box_scores_in(step.events)
        )
        assert sum(isinstance(event, WalkOff) for event in step.events) == walk_offs
        if step.step is Step.GAMES:
            assert sum(story.kind == "walk_off" for story in edition.stories) == min(walk_offs, 1)
            most = max(most, walk_offs)
    assert most > 1


@pytest.mark.parametrize("box_score_name", ["Replacement LF", "Reserve LF"])
def test_a_nameless_hero_is_called_a_fill_in(box_score_name):
    for story in stories_for(
        WalkOff, 8, hero=box_score_name, play=PlayKind.HOME_RUN, rbi=1, inning=9
    ):
        assert "the fill-in left fielder" in story.detail.lower()
        assert not re.search(r"LF|' the", story.headline)
