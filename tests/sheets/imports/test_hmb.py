"""Importing History Maker Baseball cards, and their template."""

import csv
import io

import openpyxl
import pytest

from config.errors import CommishError
from engine.imports.tables import QualityLevel
from engine.model.grades import Grade, HrControl
from engine.model.teams import BallparkQuality
from sheets.imports import read_hmb
from sheets.imports.qualities import read_qualities
from sheets.imports.rows import SourceRow
from sheets.imports.template import write_template
from tests.sheets.imports.sample_files import CARDS, RESAVED, import_source, note_subjects


@pytest.fixture
def import_cards(tmp_path):
    def run(text):
        (tmp_path / "cards.csv").write_bytes(text.encode())
        return import_source(read_hmb(tmp_path / "cards.csv"))

    return run


def test_cards_become_teams(import_cards):
    league, result = import_cards(CARDS)
    otters, owls = league.teams["otters"], league.teams["owls"]
    ace, closer, champion = (otters.roster[slot] for slot in ("SP1", "CL", "1B"))
    assert (ace.grade, ace.stamina, ace.hr_control) == (Grade.A_PLUS, 9, HrControl.TOUGH)
    assert (closer.grade, closer.stamina, closer.age) == (Grade.B_PLUS, 2, 33)
    assert (champion.grades["hitting"], champion.grades["power"]) == (Grade.A_PLUS, Grade.A_PLUS)
    assert champion.grades["defense"] >= Grade.A
    assert (champion.traits.bats, champion.traits.speed) == ("L", Grade.A)
    assert (otters.roster["SS"].name, otters.roster["2B"].name) == ("Ed Glove", "Fay Second")
    assert otters.roster["SS"].age in range(22, 26)
    assert "SS" not in otters.finders["hr_finder"]
    # Values of 4, 8, 6, 2, 4, 4, 4 and 4 already make 36.
    assert list(otters.finders["hit_finder"].values())[:4] == ["11-14", "15-26", "31-36", "41-42"]
    assert (otters.manager, otters.ballpark_quality) == (
        "Sam Skipper",
        BallparkQuality.SEMI_PITCHERS,
    )
    assert (owls.roster["SP1"].grade, owls.ballpark_quality) == (Grade.F, BallparkQuality.HITTERS)
    assert {"Gil Third", "Hy Hope"} <= {player.name for player in league.free_agents}
    assert len(note_subjects(result, "invented")) == 13 + 18


def test_a_team_without_players_is_left_out(import_cards):
    league, result = import_cards(CARDS + "Total,,,,33,,4,,,\n")
    assert (list(league.teams), note_subjects(result, "empty team")) == (
        ["otters", "owls"],
        ["Total"],
    )


def test_usage_stars_share_out_the_starts(import_cards):
    finder = import_cards(CARDS)[0].teams["otters"].finders["finder"]
    assert (finder["SP1"], finder["SP2"]) == ("11-32", "33-41")  # three stars of eight, and one


def test_some_teams_are_flashy(import_cards):
    league, _ = import_cards(
        "Team,Name,Pos,Qualities\n" + "".join(f"T{n},A,C,\n" for n in range(30))
    )
    assert 0 < sum(team.flashy for team in league.teams.values()) < 15


@pytest.mark.parametrize("resave", RESAVED.values(), ids=RESAVED)
def test_files_as_people_save_them_give_the_same_league(import_cards, resave):
    assert import_cards(resave(CARDS))[0] == import_cards(CARDS)[0]


def test_a_team_is_typed_once_for_its_block(import_cards):
    first, rest = CARDS.split("Otters", 1)
    text = f"{first}Otters{rest.replace('Otters', '')}".replace("Owls,", "Owls\n,")
    assert import_cards(text)[0] == import_cards(CARDS)[0]


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("hero• slugger", {"HERO": QualityLevel.SEMI, "SLUGGER": QualityLevel.FULL}),
        ("Semi-Hero; home run king *", {"HERO": QualityLevel.SEMI, "HR KING": QualityLevel.SEMI}),
        (
            "CONTROL CONTROL / double flash",
            {"CONTROL": QualityLevel.DOUBLE, "FLASH": QualityLevel.DOUBLE},
        ),
        ("SADSACK, EAGER, WHIFFER•", {"SAD SACK": QualityLevel.FULL}),
        ("ΔHERO, SLUGGER Σ, GOLD", {"GOLD": QualityLevel.FULL}),
        ("EX-STRONG", {"EX STRONG": QualityLevel.FULL}),
        ("-", {}),
    ],
)
def test_qualities_are_read_as_people_type_them(typed, expected):
    assert read_qualities(SourceRow("file", 1, {"Qualities": typed}), "Qualities") == expected


def test_qualities_may_be_spread_over_columns(import_cards):
    text = "Team,Player,Pos,Batting,Power,Notes\nA,Al,C,HERO,SLUGGER,tall\nB,Bo,C,,,\n"
    league, result = import_cards(text)
    assert league.teams["a"].roster["C"].grades["hitting"] is Grade.A
    assert note_subjects(result, "skipped column") == ["Notes"]


def test_every_bad_line_is_named_at_once(import_cards):
    text = CARDS.replace("WORKMAN•", "WORKMEN").replace("Fay Second,2B", "Fay Second,QB")
    with pytest.raises(CommishError) as caught:
        import_cards(text.replace("OF,HERO•", "OF,ACE"))
    first, second, third = str(caught.value).splitlines()
    assert "line 3: 'WORKMEN' is not a quality that I know. Is it WORKMAN?" in first
    assert "line 7: Position is 'QB'" in second
    assert "line 10: ACE is a pitcher's quality" in third


def test_a_tab_of_a_workbook_reads_as_the_csv_does(import_cards, tmp_path):
    book = openpyxl.Workbook()
    for title in ("Old", "Cards"):
        tab = book.create_sheet(title)
        tab.append(["My league"])
        for row in csv.reader(io.StringIO(CARDS)):
            tab.append([int(cell) if cell.isdigit() else cell or None for cell in row])
    book.save(path := tmp_path / "cards.xlsx")
    assert import_source(read_hmb(path, tab="cards"))[0] == import_cards(CARDS)[0]
    with pytest.raises(CommishError, match="several tabs: Old, Cards"):
        read_hmb(path)


@pytest.mark.parametrize("name", ["cards.csv", "cards.xlsx"])
def test_the_template_reads_as_empty_and_overwrites_nothing(tmp_path, name):
    write_template(path := tmp_path / name)
    with pytest.raises(CommishError, match="no players yet"):
        read_hmb(path)
    with pytest.raises(CommishError, match="exists"):
        write_template(path)


def test_the_template_imports_once_names_are_typed(tmp_path):
    write_template(path := tmp_path / "cards.xlsx")
    book = openpyxl.load_workbook(path)
    for row in range(2, 42):
        book["Cards"].cell(row, 2, f"Player {row}")
    book.save(path)
    league, result = import_source(read_hmb(path))
    assert [player.name for player in league.teams["first-team"].players] == [
        f"Player {row}" for row in range(2, 22)
    ]
    assert not note_subjects(result, "invented")
