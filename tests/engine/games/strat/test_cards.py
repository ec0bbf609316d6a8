"""The derived cards and charts, and an owner's."""

from collections import Counter
from dataclasses import replace
from itertools import pairwise, product

import pytest

from config.data import read_shipped_text
from config.errors import CommishError
from engine.dice import Dice
from engine.games.core.game import play_ball
from engine.games.core.human_manager import HumanManager
from engine.games.core.profiles import PlayerProfile
from engine.games.strat.readings import HITS
from engine.games.strat.rules import Strat
from engine.model.grades import Grade, HrControl
from testing.rosters import plain_roster
from tests.engine.games.strat.scenes import RULES, StratScene, cached_rule_set, final_bases
from tools.charts.strat import derive

HITTER = PlayerProfile(position="LF", pitches=False, hitting=Grade.B, power=Grade.B)
PITCHER = PlayerProfile(position="SP", pitches=True, grade=Grade.B, stamina=6)


def count_chances(cells, key=lambda reading: reading.result):
    counts = Counter()
    for cell in cells:
        for reading in cell:
            counts[key(reading)] += 1 / len(cell)
    return counts


def bases_on_card(cells):
    """Return the walks and total bases in a card's chances."""
    counts = count_chances(cells)
    return counts["WALK"] + sum(counts[hit] * size for hit, (size, _) in HITS.items())


def test_the_generator_writes_the_shipped_charts():
    for file, text in derive().items():
        assert read_shipped_text("games", *file.split("/")) == text


def test_only_what_the_sheet_prints_is_marked_printed():
    assert {name for name, chart in RULES.charts if chart.source == "printed"} == {
        "normal", "corners_in", "infield_in", "decide", "fly_balls", "throws", "holding",
        "blocking", "injuries",
    }  # fmt: skip


def test_a_pitchers_card_has_thirty_x_chances():
    counts = count_chances(RULES.card(PITCHER).pitching, lambda reading: reading[:2])
    by_fielder = [counts["X", fielder] for fielder in range(1, 10)]
    assert by_fielder == pytest.approx([2, 3, 2, 6, 3, 7, 2, 3, 2])


def test_a_better_grade_has_a_better_card():
    def is_rising(cards):
        return all(worse < better for worse, better in pairwise(map(bases_on_card, cards)))

    assert is_rising(RULES.card(replace(HITTER, hitting=grade)).batting for grade in Grade)
    assert is_rising(
        RULES.card(replace(PITCHER, grade=grade)).pitching for grade in reversed(Grade)
    )
    assert is_rising(
        RULES.card(replace(PITCHER, hr_control=level)).pitching for level in reversed(HrControl)
    )


def test_even_the_most_extreme_player_has_a_whole_card():
    for first, second, style in product((Grade.F, Grade.A_PLUS), (Grade.F, Grade.A_PLUS), (-1, 1)):
        changes = {"hitting": first, "grade": first, "power": second}
        changes |= {"walks": style, "strikeouts": style}
        for cells in (
            RULES.card(replace(HITTER, **changes)).batting,
            RULES.card(replace(PITCHER, **changes)).pitching,
        ):
            assert len(cells) == 108
            assert {len(cell) for cell in cells} == {1, 20}


def test_a_card_shows_its_columns_and_splits():
    rows = dict(RULES.rows(PITCHER))
    assert rows["Column 4"].startswith("[2-3] X(3B) [4] X(CF) [5] X(LF) 1-10, X(RF) 11-20 [6] ")
    columns = [label[-1] for label, _ in RULES.rows(HITTER) if label.startswith("Column")]
    assert columns == ["1", "2", "3"]


def test_a_person_is_asked_every_kind_of_question_with_the_odds():
    questions = []

    def ask(game, question):
        questions.append(question)
        return question.advice

    away = replace(plain_roster("Away"), manager=HumanManager(ask))
    for dice in map(Dice.seeded, range(20)):
        play_ball(RULES, away, plain_roster("Home"), dice)
    topics = {"offense", "send", "on contact", "infield", "hold", "throw", "reliever"}
    assert topics <= {asked.topic for asked in questions}
    assert all(asked.chances[1] is not None for asked in questions if asked.topic == "send")


def infield_chart(first):
    """Return an infield chart that is all HOLD, but for this code with a runner on first."""
    others = "second first_second third_safe third_loose first_third_safe first_third_loose loaded"
    row = f'first = "{first}", ' + ", ".join(f'{name} = "HOLD"' for name in others.split())
    return "[normal]\ndrawn_in = []\n" + "".join(f"{ball} = {{ {row} }}\n" for ball in "ABC")


def test_an_owners_infield_chart_is_played():
    assert (
        final_bases(StratScene([1], rules=cached_rule_set(infield_chart("FC"))).bat("gbA(6)"))
        == "x2 1"
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (infield_chart("FC/HOME"), "normal.A: 'FC/HOME' is not a possible result under first"),
        (infield_chart("TP"), "'TP' is not a possible result"),
        (infield_chart("DP, DP"), "should have one result, or 5"),
        ("[normal]\ndrawn_in = []\nA = {}", "the column first is missing"),
        ("[infield_x]\nranges = [" + '{ 1-20 = "flyA" },' * 5 + "]", "'flyA' is not a possible"),
        ("[catcher_x]\nranges = [" + '{ 1-20 = "gbA" },' * 5 + "]", "'gbA' is not a possible"),
        ('[mixes]\nsingles = { "SINGLE(6)" = 1 }', "'SINGLE' to fielder 6"),
        ('[mixes]\nsingles = { "SINGLE(x)" = 1 }', "should look like"),
        ("[cards]\nbatter_less = [0, 0, 0, -200, 0, 0, 0]", "fewer than no chances"),
    ],
)
def test_a_chart_that_could_not_be_played_is_refused(text, message):
    with pytest.raises(CommishError, match=message):
        Strat(text)
