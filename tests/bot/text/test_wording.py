"""Grammar, templates, the shipped wording and a league's own lines."""

import json

import pytest

from bot.news.line_picker import LinePicker
from bot.text import grammar
from bot.text.names import short_names, with_article
from bot.text.templates import Subject, fill_template, stray_brace
from bot.text.wording import HouseLineError, check_house_lines, story_wordings
from config.data import load_shipped_toml
from engine.model.league import League
from engine.model.teams import Team
from testing.paths import ROOT


@pytest.mark.parametrize(
    "words",
    [
        "an 8-game", "an eight-game", "an 11-game", "an 18-year-old", "an 80", "an $8M", "an A+",
        "an F starter", "an SP1", "an outfielder", "an hour", "a 110-win", "a 7-game", "a B+",
        "a one-year", "a shortstop", "a SHAKY", "a Foresters", "a United",
    ],
)  # fmt: skip
def test_a_or_an_goes_by_the_sound(words):
    assert fill_template("a {thing}", {"thing": words.split(" ", 1)[1]}) == words


@pytest.mark.parametrize(
    ("team", "sentence"),
    [
        ("Ashford Owls", "the Ashford Owls win"),
        ("Boston Red Sox", "the Boston Red Sox win"),
        ("Elm Falls Ironmen", "the Elm Falls Ironmen win"),
        ("The Bison", "The Bison win"),
        ("Los Tigres", "Los Tigres win"),
        ("Los Angeles Dodgers", "the Los Angeles Dodgers win"),
        ("Bob's Bombers", "Bob's Bombers win"),
        ("Dallas", "Dallas wins"),
        ("St. Louis", "St. Louis wins"),
        ("Phoenix", "Phoenix wins"),
        ("Thunder", "Thunder wins"),
        ("東京", "東京 wins"),
    ],
)
def test_a_verb_agrees_with_its_team(team, sentence):
    assert fill_template("{club} [wins|win]", {"club": with_article(team)}) == sentence


def test_a_verb_follows_the_team_named_last():
    facts = {"team": Subject("Owls", True), "rival": Subject("Dallas", False)}
    assert (
        fill_template("{team} [stays|stay], {rival} [goes|go]", facts) == "Owls stay, Dallas goes"
    )


@pytest.mark.parametrize("owner", ["Owls'", "Ironmen's", "Red Sox'", "Ruiz's"])
def test_possessives(owner):
    assert fill_template("{name's}", {"name": owner.split("'")[0]}) == owner


def test_numbers_below_ten_are_spelled_out():
    assert [grammar.count_of(n, "game") for n in (1, 2.0, 2.5, 12)] == [
        "one game", "two games", "2.5 games", "12 games",
    ]  # fmt: skip
    assert [grammar.ordinal(n) for n in (2, 11, 21, 112)] == ["second", "11th", "21st", "112th"]


def test_surnames():
    names = ["Ken Griffey Jr.", "Elly De La Cruz", "大谷翔平", "Player 1"]
    assert list(map(grammar.surname, names)) == ["Griffey", "De La Cruz", "大谷翔平", "Player 1"]
    assert (
        fill_template("He replaces {player}.", {"player": names[0]})
        == "He replaces Ken Griffey Jr."
    )


def test_a_nickname_is_used_only_where_it_is_clear():
    names = ["Ashford Owls", "Elm Owls", "Boston Red Sox", "Oak Larks", "New York"]
    league = League(name="", year=1, teams={name: Team(id=name, name=name) for name in names})
    assert list(short_names(league).values()) == [*names[:2], "Red Sox", "Larks", "New York"]


def test_every_story_in_the_handbooks_tables_has_its_own_headlines():
    managers = load_shipped_toml("tables", "managers.toml")["managers"]
    tables = {
        "spring": load_shipped_toml("tables", "spring.toml")["spring"]["storylines"],
        "prospect": load_shipped_toml("tables", "prospects.toml")["prospects"]["development"],
    }
    keys = [f"{kind}.{slug}" for kind in ("fired", "hired") for slug in managers[kind].values()]
    for kind, by_role in tables.items():
        keys += [f"{kind}.{row['story']}" for rows in by_role.values() for row in rows.values()]
    assert [key for key in keys if not story_wordings()[key].headlines] == []


def test_shipped_lines_are_well_formed():
    for wording in story_wordings().values():
        facts = dict.fromkeys(
            wording._replace(details=[*wording.details, wording.log]).placeholders, "x"
        )
        for line in (*wording.headlines, *wording.details, wording.log):
            assert not stray_brace(line)
            assert not set("[]|") & set(fill_template(line, facts)), line


def test_the_manual_lists_every_key_that_a_league_can_add_to():
    manual = (ROOT / "docs/reference/news.md").read_text(encoding="utf-8")
    by_table = ("spring.", "prospect.", "fired.", "hired.")
    keys = [key for key, wording in story_wordings().items() if wording.headlines]
    names = [key.split(".") for key in keys if not key.startswith(by_table)]
    rows = {row.split("`")[1]: row for row in manual.splitlines() if row.startswith("| `")}
    missing = [key for key in names if not all(f"{part}`" in rows.get(key[0], "") for part in key)]
    assert missing == [], "the table of keys in docs/reference/news.md lacks these"


def test_a_leagues_line_joins_the_shipped_ones():
    picker = LinePicker(2030, [(" Flashy ", " {the_team} [dazzles|dazzle] "), ("", "")])
    owls = Subject("Owls", True)
    facts = {"team": owls, "the_team": with_article("Owls")}
    shipped_lines = len(story_wordings()["flashy"].headlines)
    picked = {picker.headline("flashy", facts) for _ in range(shipped_lines + 1)}
    assert "The Owls dazzle" in picked
    assert len(picked) == shipped_lines + 1


@pytest.mark.parametrize(
    ("key", "line", "complaint"),
    [
        ("signings", "{player} signs", "no story called 'signings'. Try .*signing"),
        ("spring", "{player} is here", r"Try spring\."),
        ("", "{player} signs", "no story called ''"),
        ("signing", "", "needs from 1 to 200 characters"),
        ("signing", "{manager} signs", "cannot use {manager}. It can use {age}"),
        ("signing", "{player.__class__}", r"cannot use {player\.__class__}"),
        ("signing", "{player[0]}", r"cannot use {player\[0\]}"),
        ("signing", "{player!r:>9999}", "cannot use {player!r"),
        ("signing", "{player signs", "cannot use {player"),
        ("new_free_agent", "{team} looks", "cannot use {team}"),
    ],
)
def test_a_bad_line_is_refused_with_its_place(key, line, complaint):
    with pytest.raises(HouseLineError, match=complaint) as refusal:
        check_house_lines([("signing", "{player} joins {club}"), (key, line)])
    assert refusal.value.index == 1


def test_braces_in_a_name_are_not_filled():
    assert (
        fill_template("{player} signs", {"player": "{age} [a|b]", "age": 3}) == "{age} [a|b] signs"
    )


def test_a_line_from_an_earlier_edition_waits_for_the_others():
    facts = {"year": 2030}
    first = LinePicker(1)
    used = [first.headline("new_year", facts) for _ in story_wordings()["new_year"].headlines]
    assert LinePicker(2, earlier=first.used).headline("new_year", facts) == used[0]


def test_a_line_written_for_the_first_release_is_still_accepted():
    offered = json.loads((ROOT / "tests/format_1/placeholders.json").read_text("utf-8"))
    lines = [
        (key, f"{{{name}}}")
        for names, keys in offered.items()
        for key in keys.split()
        for name in names.split()
    ]
    assert len(lines) > 2000
    check_house_lines(lines)
