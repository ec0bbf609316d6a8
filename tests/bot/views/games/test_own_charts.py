"""Charts and cards that an owner types into the tab Commish Charts."""

import re

import pytest

from bot.views.games.cards import game_card_embed
from bot.views.games.charts import shipped_charts
from config.data import list_shipped_files, load_shipped_toml
from config.steps import Step
from engine.games.registry import RULE_SETS
from engine.rules.loading import read_toml
from sheets.problems import BookError
from sheets.tabs import CHARTS
from testing.paths import ROOT
from testing.services import adopted_service, founded_service, run, show_tab
from tests.bot.views.games.charts_tab import type_charts

MANUAL = ROOT / "docs/reference/games/own-charts.md"


def chart_problems(service):
    return [
        (problem.level, problem.cell, problem.message)
        for problem in service.read().problems
        if problem.tab == CHARTS
    ]


@pytest.fixture(scope="module")
def manual_examples():
    service = adopted_service()
    examples = re.findall(r"# in the column (\S+)\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)
    for game in RULE_SETS:
        type_charts(service, game, "".join(text for column, text in examples if column == game))
    assert not chart_problems(service)
    return service.read()


@pytest.mark.parametrize(
    ("game", "player", "label", "value"),
    [
        ("deadball", "Hruska", "Batter target", "34"),
        ("deadball", "Hruska", "Traits", "P++ S+"),
        ("deadball", "Russ Barlowe", "Pitch die", "d12"),
        ("deadball", "Russ Barlowe", "Traits", "K+ ST+"),
        ("grass", "Hruska", "Batting", "SLAP"),
        ("grass", "Hruska", "Slugging", "POWER"),  # left to his B+ Power
        ("grass", "Russ Barlowe", "Home runs", "GOPHER"),
        (
            "statis-pro",
            "Hruska",
            "vs RH (RP)",
            "1B7 11-18, 1B8 (21), 2B7 22-25, HR 26-31, K 32-44, BB 45-51, Out 52-88; "
            "red: 1B9 is F9, 2ST, BB +2",
        ),
        ("statis-pro", "Hruska", "BD", "2B 11-24, HR 25-34, Out 35-88"),
        ("statis-pro", "Russ Barlowe", "PB", "2-9"),
        (
            "statis-pro",
            "Russ Barlowe",
            "vs LH",
            "1B8 11-16, K 17-44, BB 45-47, WP? 48, Out 51-88; red: 1B8 XBH",
        ),
        (
            "strat",
            "Hruska",
            "Column 1",
            "[2-4] HOMERUN [5] TRIPLE 1-8, DOUBLE** 9-20 [6-7] WALK [8-12] gbA(SS)+",
        ),
        ("strat", "Russ Barlowe", "Column 4", "[2-6] strikeout [7] X(2B) [8-12] flyB(CF)"),
        ("strat", "Russ Barlowe", "Hold", "-3"),
    ],
)
def test_the_manuals_examples_give_the_cards_they_say(manual_examples, game, player, label, value):
    card = game_card_embed(manual_examples.league, manual_examples.rules, player, game)
    assert {item.headline: item.detail for item in card.items}[label] == value
    assert card.footer.startswith("The league's own card")


@pytest.mark.parametrize("game", RULE_SETS)
def test_every_chart_can_be_copied_into_one_cell_of_the_book(game):
    service, folder = founded_service(2, games=4), f"games/{game.replace('-', '_')}"
    show_tab(service, "charts")
    for row, chart in enumerate(shipped_charts(game).values(), 3):
        service.book.edit(CHARTS, (row, list(RULE_SETS).index(game) + 1), chart.text)
    assert read_toml(service.read().rules.own_charts[game]) == {
        name: {key: value for key, value in chart.items() if key != "source"}
        for file in list_shipped_files(folder)
        for name, chart in load_shipped_toml(folder, file).items()
    }


@pytest.mark.parametrize(
    ("game", "text", "cell", "message"),
    [
        ("deadball", '[steals]\n[steals.rows]\n1-3 = "out"\n5-8 = "safe"', "A5", "no row has 4"),
        ("deadball", '[player."A"]\ntarget = 30\n[player."B"]\ntarget = 99', "A6", "equal to 60"),
        ("deadball", '[player."A"]\ndie = "d7"', "A4", "try d20, d12"),
        ("deadball", '[player."A"]\ntraits = "P+ P-"', "A4", "two traits of one kind"),
        ("deadball", '[player."A b"]\n[player."a  B"]', "A4", "a name that no other has"),
        ("deadball", "[player]\ntarget = 30", "A3", "should start with"),
        ("statis-pro", "# a note\n[deck\n", "B4", "not TOML"),
        ("statis-pro", '[player.A]\nbatting.left = { 11-88 = "HR" }', "B4", "at least one Out"),
        ("statis-pro", '[player.A]\nbatting.left = { 11-88 = "WP?" }', "B4", "can stand here"),
        ("statis-pro", '[player.A]\npitching.pb = "3-7"', "B4", "try 2-11"),
        ("grass", '[player.A]\nspeed = "FAST"\nsped = "FAST"', "C5", "no such rating"),
        ("grass", '[player.A]\nspeed = "QUICK"', "C4", "try FAST, AVERAGE, SLOW"),
        ("strat", '[player.A]\ncolumn1 = { 2-12 = "gbA(CF)" }', "D4", "should be a reading"),
        ("strat", '[player.A]\ncolumn4 = { 2-12 = "WALK" }', "D4", "at least one out"),
    ],
)
def test_a_fault_names_its_cell_and_stops_the_league(game, text, cell, message):
    service = founded_service(2, games=4)
    type_charts(service, game, text)
    [(level, found, text_shown)] = chart_problems(service)
    assert (level, found) == ("error", cell)
    assert message in text_shown
    with pytest.raises(BookError):
        service.read().league  # noqa: B018


def test_a_column_is_known_by_its_heading():
    service = founded_service(2, games=4)
    show_tab(service, "charts")
    service.book.edit(CHARTS, (2, 6), "[steals]\nrows = { 1-8 = “out” }")
    assert [found[:2] for found in chart_problems(service)] == [("error", "F1")]
    service.book.edit(CHARTS, (1, 6), " Deadball")
    assert service.read().rules.own_charts == {"deadball": '[steals]\nrows = { 1-8 = "out" }'}


def test_a_card_that_does_not_find_its_player_is_only_a_warning():
    service = adopted_service()
    type_charts(service, "deadball", '[player."Babe Nobody"]\n[player."wade  hruska"]\ndie = "d4"')
    assert [
        (level, cell, text_shown.split(": ")[1])
        for level, cell, text_shown in chart_problems(service)
    ] == [
        ("warning", "A3", "nobody in the league has this name, so the card is not used."),
        ("warning", "A4", "he is no pitcher, so die is not used."),
    ]


def test_league_games_are_played_by_the_owners_charts():
    service = founded_service(2, games=20, rules="deadball", days_per_run=30)
    type_charts(service, "deadball", '[hits]\nrows = { "1+" = { bases = 4 } }')
    run(service, Step.GAMES)
    lines = service.read().league.stats.batting.values()
    assert sum(each.hr for each in lines) > 0.8 * sum(each.h for each in lines) > 0
