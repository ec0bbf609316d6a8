"""The graphs and brackets: what they show, and that they can be drawn."""

import warnings
from io import BytesIO

import pytest
from PIL import Image, ImageChops

from bot.messages.posts import Embed, Post
from bot.news.edition import write_edition
from bot.pictures.careers import career_graph
from bot.pictures.drawing import render_png
from bot.pictures.moments import champion_card, farewell_card, trade_card
from bot.pictures.playoffs import bracket_chart
from bot.text.grammar import format_chance
from bot.views.pictures import picture_embed
from config.errors import CommishError
from config.steps import Step
from engine.model.grades import Grade
from engine.model.standings import team_records
from engine.phases.year import advance, answer_decision
from testing.leagues import RULES, found_seeded_league
from tests.engine.support import run_to


def image_of(picture):
    with warnings.catch_warnings(action="error"):  # as for a letter that the font lacks
        return Image.open(BytesIO(render_png(picture)))


def test_the_marks_and_playoffs_bring_pictures_that_survive_being_stored():
    league, dice = found_seeded_league(6, games=8)
    shown = {}
    while league.year == 2027:
        step, year, events, _ = advance(league, RULES, dice)
        for post in write_edition(step, year, events, league, RULES).posts:
            assert Post.model_validate(post.to_stored()) == post
            titles = [embed.title for embed in post.embeds if embed.picture]
            if titles and post.channel == "news" and step != "development":  # no trade or farewell
                shown[step] = titles
    marks = {
        key: ["The pennant race", "Playoff odds"] for key in ("quarter", "half", "three-quarter")
    }
    del shown["playoffs"][0]  # the champion's, under its own headline
    assert shown == {**marks, "playoffs": ["The bracket"]}


def test_the_race_ends_at_each_record_whatever_the_teams_are_called():
    league, dice = found_seeded_league(5, games=8)
    for team, name in zip(
        league.teams.values(), ["阪神タイガース", r"$\frac$ Odds", "W" * 200], strict=False
    ):
        team.name = name
    run_to(league, dice, Step.HALF)
    race = picture_embed("race", league, RULES).picture
    ends = sorted(line.values[-1] for panel in race.panels for line in panel.lines)
    assert ends == sorted(wins - losses for wins, losses in team_records(league).values())
    assert image_of(race).getpixel((1, 1))[3] == 255  # no theme shows through


@pytest.mark.parametrize("field", [2, 3, 5, 12, 20])
def test_each_series_feeds_the_one_beside_it(field):
    league, dice = found_seeded_league(20, games=4, playoff_teams=field)
    run_to(league, dice, Step.PLAYOFFS)
    while not league.champion:
        advance(league, RULES, dice)
        chart = bracket_chart(league)
        assert len(chart.rounds) == min((field - 1).bit_length(), 4)
        for earlier, later in zip(chart.rounds, chart.rounds[1:], strict=False):
            for series, through in zip(earlier, sum(later, ()), strict=True):
                if series and through:
                    assert [team.seed for team in series if not team.out] == [through.seed]
    assert image_of(chart).width == 900


def test_playoffs_played_by_hand_have_no_bracket():
    league, dice = found_seeded_league(6, games=4, playoff_teams=4)
    run_to(league, dice, Step.PLAYOFFS)
    step, year, events, _ = advance(league, RULES, dice, by_hand=True)
    posts = write_edition(step, year, events, league, RULES).posts
    assert not [embed for post in posts for embed in post.embeds if embed.picture]
    answer_decision(league, league.decisions[0].id, league.seeds[0])
    advance(league, RULES, dice, by_hand=True)
    with pytest.raises(CommishError, match="not all on record"):
        picture_embed("bracket", league, RULES)


def test_a_career_of_one_year_can_be_drawn():
    graph = career_graph("Al Rios", [2030], {"Grade": [Grade.B]})
    assert graph.panels[0].lines[0].note == "B"
    assert image_of(graph).width == 900


def moments(name, color, count):
    players = [(name, "SP1", 31)] * count
    return [
        champion_card(name, color, 2028, "88-74", name, [(14, 13), (0, 2), (7, 2)][:count]),
        trade_card((name, color, players), (name, color, []), name),
        farewell_card(name, "SS", 38, name, color, [name] * count),
    ]


@pytest.mark.parametrize(
    ("name", "color", "count"),
    [("阪神タイガース", "", 0), ("Кузнецов $\\frac$\n" * 9, "FFFFFF", 7)],
)
def test_a_moment_survives_being_stored_and_is_drawn_whatever_its_names(name, color, count):
    for picture in moments(name, color, count):
        post = Post(embeds=(Embed(title="t", picture=picture),))
        assert Post.model_validate(post.to_stored()) == post
        image = image_of(picture).convert("L")
        assert image.width == 900
        assert image.crop((880, 125, 900, 210)).getextrema()[1] < 128  # white text can be read


def test_a_long_name_stays_inside_its_picture():
    short, long = (image_of(champion_card(name, "C62828", 2028)) for name in ("Owls", "W" * 200))
    left, _, right, _ = ImageChops.difference(short, long).convert("RGB").getbbox()
    assert 40 < left < right < 860


@pytest.mark.parametrize("subject", ["race", "odds", "bracket"])
def test_there_is_nothing_to_draw_before_opening_day(subject):
    with pytest.raises(CommishError, match="until the"):
        picture_embed(subject, found_seeded_league(4)[0], RULES)


def test_no_chance_is_rounded_to_a_certainty():
    assert [*map(format_chance, (0, 0.004, 0.5, 0.996, 1))] == ["0%", "<1%", "50%", ">99%", "100%"]
