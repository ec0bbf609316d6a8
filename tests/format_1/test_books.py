"""Books that the release of format 1 saved must open whole, undo and play on in every version.

What a book stores is compared exactly with what that release read from it, though keys may be
added. Sentences and the results of later steps may change, so only their facts are checked.
"""

import json
import lzma
import re
import shutil
import zlib
from base64 import b64decode, b64encode
from datetime import UTC, datetime, timedelta
from functools import cache
from pathlib import Path
from zoneinfo import ZoneInfo

import openpyxl
import pytest
from typer.testing import CliRunner

from bot.cli.app import app
from bot.messages.post_ids import find_id, hide_id

HERE = Path(__file__).parent
BOOKS = ("waiting", "adopted", "drafting", "play-by-play")
SECRET = "format-1-test-secret"
SEALED_PROSPECT = "p36k867x"  # the Generals' sealed answer calls him up as their closer
FOLLOWER = "200000000000000006"  # follows the Voyagers

# Worded or worked out afresh at each reading, so a later version may improve them.
NOT_STORED = {"computed", "question"}
JOURNALS = ("News", "Log", "History", "Seasons", "Careers", "Honours")
WORDING = "Commish Wording"


@cache
def released(name):
    """What the release gave for a book."""
    return json.loads(lzma.decompress((HERE / f"{name}.json.xz").read_bytes()))


def invoke(*words):
    return CliRunner().invoke(app, [str(word) for word in words], catch_exceptions=False)


def run(*words):
    result = invoke(*words)
    assert result.exit_code == 0, result.output
    return result.stdout


def run_json(*words):
    return json.loads(run(*words))


def differences(expected, found, path=""):
    """Yield each place where `found` lacks or changes something. Added keys are allowed."""
    if isinstance(expected, dict) and isinstance(found, dict):
        for key in (key for key in expected if key not in NOT_STORED):
            yield from differences(expected[key], found.get(key, "(missing)"), f"{path}.{key}")
    elif isinstance(expected, list) and isinstance(found, list) and len(expected) == len(found):
        for index, pair in enumerate(zip(expected, found, strict=True)):
            yield from differences(*pair, f"{path}[{index}]")
    elif expected != found:
        yield f"{path}: the release gave {expected!r:.200}, and now it is {found!r:.200}"


def assert_kept(expected, found):
    lost = list(differences(expected, found))
    assert not lost, "\n".join(lost[:20])


def assert_same_facts(expected, found, names):
    """Check that a text still gives the same names and numbers in order, however it is worded."""
    words = {word for name in names for word in re.findall(r"\w+", name)}
    remaining = iter(re.findall(r"\w+", found))
    for word in re.findall(r"\w+", expected):
        if word in words or word.isdigit():
            assert word in remaining, f"{word} is lost. It was:\n{expected}\nIt is:\n{found}"


def rostered(team):
    return [*team["pitchers"], *team["position_players"]]


def players(league):
    """Everyone in an export, prospects and free agents included."""
    found = list(league["free_agents"])
    for team in league["teams"]:
        found += [*rostered(team), *team["injured_list"], *team["prospects"]]
    return found


def team_of(league, team_id):
    return next(team for team in league["teams"] if team["id"] == team_id)


def read_tabs(path):
    workbook = openpyxl.load_workbook(path, read_only=True)
    try:
        return {tab.title: list(tab.iter_rows(values_only=True)) for tab in workbook}
    finally:
        workbook.close()


def edit_cell(path, tab, cell, change):
    workbook = openpyxl.load_workbook(path)
    workbook[tab][cell] = change(workbook[tab][cell].value)
    workbook.save(path)


def problems_at(book):
    problems = json.loads(invoke("check", book, "--json").stdout)["problems"]
    return {(problem["tab"], problem["cell"]) for problem in problems}


def play_through(book, step):
    """Advance through a step, giving each decision its default. Return the steps taken."""
    steps = []
    for _ in range(30):
        report = run_json("advance", book, "--until", step, "--yes", "--json")
        steps += report["steps"]
        if steps and steps[-1]["name"] == step and steps[-1]["finished"]:
            return steps
        for decision in report["waiting_for"]:
            run("answer", book, decision["id"], decision["default"])
    pytest.fail(f"The league never finished {step}.")


def assert_played_on(name, book):
    """Check that the league has come as far as it did in the release, and lost nothing."""
    then = released(name)["played_on"]
    status, league = run_json("status", book, "--json"), run_json("export", book)
    for key in ("year", "next_step", "games_played", "problems"):
        assert status[key] == then["status"][key]

    teams = league["teams"]
    assert [(team["id"], team["name"], len(rostered(team))) for team in teams] == [
        (team["id"], team["name"], len(rostered(team))) for team in then["export"]["teams"]
    ]
    assert sum(team["wins"] for team in teams) == sum(team["losses"] for team in teams)
    for old in released(name)["export"]["teams"]:
        new = team_of(league, old["id"])
        assert new["wins"] >= old["wins"]
        assert new["losses"] >= old["losses"]

    names = {player["id"]: player["name"] for player in players(league)}
    assert len(names) == len(players(league))
    for team in released(name)["export"]["teams"]:
        assert all(names.get(player["id"]) == player["name"] for player in rostered(team))

    # A later format may rename a journal or add columns to it, but must keep its rows.
    before, after = read_tabs(HERE / f"{name}.xlsx"), read_tabs(book)
    tabs = [[set(row) for row in rows] for rows in after.values()]
    for journal in JOURNALS:
        old_rows = [set(row) - {None} for row in before[f"Commish {journal}"][1:]]
        assert any(all(any(old <= new for new in rows) for old in old_rows) for rows in tabs), (
            f"Rows of Commish {journal} are lost."
        )
    return league


@pytest.fixture
def open_book(tmp_path, monkeypatch, parse_once):
    """Give a scratch copy of a book, with its secret in the environment."""
    monkeypatch.setenv("COLUMNS", "200")

    def copy(name):
        if name == "waiting":
            monkeypatch.setenv("COMMISH_SECRET", SECRET)
        return Path(shutil.copy(HERE / f"{name}.xlsx", tmp_path))

    return copy


@pytest.mark.parametrize("name", BOOKS)
def test_a_book_opens_whole(open_book, name):
    book, expected = open_book(name), released(name)
    assert_kept(expected["export"], run_json("export", book))
    assert_kept(expected["status"], run_json("status", book, "--json"))
    for (command, *options), document in expected["documents"]:
        assert_kept(document, run_json(command, book, *options, "--json"))
    run("check", book)
    assert book.read_bytes() == (HERE / book.name).read_bytes()


@pytest.mark.parametrize("name", BOOKS)
def test_steps_taken_by_the_release_can_be_undone(open_book, name):
    book = open_book(name)
    for expected in released(name)["undone"]:
        for _ in range(expected["steps"]):
            run("undo", book)
        assert_kept(expected["export"], run_json("export", book))
        assert_kept(expected["status"], run_json("status", book, "--json"))
        for (command, *options), document in expected["documents"]:
            assert_kept(document, run_json(command, book, *options, "--json"))


def test_a_step_taken_by_the_release_is_undone_after_a_sort_and_a_renamed_tab(open_book):
    book, expected = open_book("adopted"), released("adopted")["undone"][0]
    workbook = openpyxl.load_workbook(book)
    tab = workbook["Commish Players"]
    for number, row in enumerate([*tab.iter_rows(min_row=2, values_only=True)][::-1], 2):
        for column, value in enumerate(row, 1):
            tab.cell(number, column).value = value
    workbook["Otters"].title = "Renamed"
    workbook.save(book)
    for _ in range(expected["steps"]):
        run("undo", book)
    assert_kept(expected["export"], run_json("export", book))


def test_a_new_step_and_then_an_old_one_can_be_undone(open_book):
    book, expected = open_book("play-by-play"), released("play-by-play")
    run("advance", book)
    run("undo", book)
    assert_kept(expected["export"], run_json("export", book))
    run("undo", book)
    assert_kept(expected["undone"][0]["export"], run_json("export", book))


def test_an_old_step_can_be_undone_after_its_rows_are_packed(open_book, monkeypatch):
    def log_after_undoing(file):
        book = open_book("play-by-play")
        run("advance", book)
        run("undo", book)
        run("undo", book)
        run("history", "save", book, "log", file)
        return Path(file).read_bytes(), openpyxl.load_workbook(book, read_only=True).sheetnames

    expected, _ = log_after_undoing("whole.csv")
    monkeypatch.setattr("sheets.bot_tabs.journal_trimming.KEPT_ROWS", 4)
    found, titles = log_after_undoing("packed.csv")
    assert "Commish Packed Log" in titles
    assert found == expected


def test_a_book_opens_and_undoes_in_google_sheets(open_book, google):
    sheet, expected = google.upload(open_book("play-by-play")).url, released("play-by-play")
    run("resume", sheet)
    assert_kept(expected["export"], run_json("export", sheet))
    run("undo", sheet)
    assert_kept(expected["undone"][0]["export"], run_json("export", sheet))


def test_the_sealed_answer_and_the_pending_trade_are_acted_on(open_book):
    book, expected = open_book("waiting"), released("waiting")
    prospects = team_of(expected["export"], "generals")["prospects"]
    assert SEALED_PROSPECT in {prospect["id"] for prospect in prospects}
    for decision in expected["status"]["waiting_for"]:
        run("answer", book, decision["id"], "yes" if decision["id"].startswith("consent") else "no")
    play_through(book, "half")
    generals = team_of(assert_played_on("waiting", book), "generals")
    assert {player["slot"]: player["id"] for player in rostered(generals)}["CL"] == SEALED_PROSPECT
    assert "Isaac Baker" in {player["name"] for player in rostered(generals)}


def test_another_secret_is_refused(open_book, monkeypatch):
    book = open_book("waiting")
    monkeypatch.setenv("COMMISH_SECRET", "another")
    result = invoke("advance", book)
    assert result.exit_code == 1
    assert "COMMISH_SECRET" in result.output


def test_the_timetable_and_the_deadlines_outlast_the_pause(open_book):
    book, now = open_book("waiting"), datetime.now(UTC)
    run("resume", book)
    status = run_json("status", book, "--json")
    next_run = datetime.fromisoformat(status["next_run"]).astimezone(ZoneInfo("America/Chicago"))
    assert not status["paused"]
    assert (next_run.isoweekday(), next_run.hour, next_run.minute) == (7, 18, 0)
    assert len(status["waiting_for"]) == len(released("waiting")["status"]["waiting_for"])
    for decision in status["waiting_for"]:
        left = datetime.fromisoformat(decision["deadline"]) - now
        assert abs(left - timedelta(hours=72)) < timedelta(hours=1)


@pytest.fixture
def bot_server(discord_server, monkeypatch):
    """The Discord server of the waiting league, with its two GMs and its follower."""
    for _ in range(3):
        member = discord_server.add_member()
    assert member == FOLLOWER, "The book holds the ids that the stand-in used to give."
    monkeypatch.delenv("COMMISH_DISCORD_WEBHOOK")
    for variable, value in discord_server.bot_environ.items():
        monkeypatch.setenv(variable, value)
    return discord_server


def with_id_shown(footer):
    """A footer as the release wrote it, which ended with the id that is now hidden."""
    post_id = find_id(footer)
    return " · ".join(filter(None, [footer.removesuffix(hide_id(post_id)), post_id]))


def describe_message(message):
    """What a member sees of a message. How a picture is drawn may change."""
    return {
        "to": message.channel.recipient or message.channel.id,
        "pinged": sorted(message.pinged),
        "times": re.findall(r"<t:(\d+)", message.text)[:1],
        "embeds": [
            {key: embed[key] for key in ("title", "description", "color", "fields") if key in embed}
            | (
                {"footer": {"text": with_id_shown(embed["footer"]["text"])}}
                if "footer" in embed
                else {}
            )
            for embed in message.embeds
        ],
        "buttons": [
            [button["label"], button["custom_id"], button["style"]] for button in message.components
        ],
        "pictures": sum(data.startswith(b"\x89PNG") for data in message.files.values()),
    }


def test_unsent_news_is_posted_once_as_it_was_written(open_book, bot_server):
    book = open_book("waiting")
    for _ in range(2):  # the league is paused, so a tick takes no step on any date
        run("tick", book)
        posted = [describe_message(message) for message in bot_server.messages]
        assert_kept(released("waiting")["messages"], posted)
    assert any(FOLLOWER in message.pinged for message in bot_server.messages)


def test_a_follower_is_pinged_about_later_news(open_book, bot_server, no_drawing):
    book = open_book("waiting")
    run("tick", book)
    backlog = len(bot_server.messages)
    play_through(book, "three-quarter")
    assert any(FOLLOWER in message.pinged for message in bot_server.messages[backlog:])


def test_the_history_gives_the_same_facts(open_book):
    book, expected = open_book("adopted"), released("adopted")
    league = expected["export"]
    names = [each["name"] for each in (*players(league), *league["teams"])]
    names += [team["manager"] or "" for team in league["teams"]]
    for (command, *options), text in expected["history"]:
        assert_same_facts(text, run("history", command, book, *options), names)


def test_an_adopted_league_plays_on_by_its_house_rules(open_book):
    book = open_book("adopted")
    run("expand", book, "--name", "Reno Aces")
    steps = play_through(book, "games")
    assert "injury" not in {event["kind"] for step in steps for event in step["events"]}
    teams = assert_played_on("adopted", book)["teams"]
    [pitchers] = [team["pitchers"] for team in teams if team["name"] == "Reno Aces"]
    assert {each["stamina"] for each in pitchers if each["position"] == "SP"} == {5}

    before, after = read_tabs(HERE / book.name), read_tabs(book)
    for tab in ("Overview", "House Rules", "TEMPLATE"):  # the commissioner's own
        assert after[tab] == before[tab]
    assert any("{team} [lures|lure] {player} with {terms}" in row for row in after[WORDING])


@pytest.mark.parametrize(
    ("name", "tab", "cell", "mistake"),
    [("adopted", WORDING, "B2", " {nonsense}"), ("play-by-play", "Commish Charts", "A3", " ]")],
)
def test_a_leagues_own_wording_and_chart_are_still_read(open_book, name, tab, cell, mistake):
    """Neither need show in any one step, but a mistake in it is found only if it is read."""
    book = open_book(name)
    assert tab not in {tab for tab, _ in problems_at(book)}
    edit_cell(book, tab, cell, lambda text: text + mistake)
    assert tab in {tab for tab, _ in problems_at(book)}


def test_the_draft_goes_on_to_its_end(open_book):
    book = open_book("drafting")
    [pick] = released("drafting")["status"]["waiting_for"]
    chosen = pick["options"][2]  # not the player who is advised
    run("answer", book, pick["id"], chosen)
    while waiting := run_json("status", book, "--json")["waiting_for"]:
        assert [decision["team"] for decision in waiting] == [pick["team"]]
        run("answer", book, waiting[0]["id"], "yes")
    league = assert_played_on("drafting", book)
    assert chosen in {player["id"] for player in rostered(team_of(league, pick["team"]))}


def describe_matchup(box):
    """The part of a new box score that the stored schedule decides."""
    return [box["day"], box["away"]["id"], box["home"]["id"]]


def test_a_play_by_play_league_adds_to_its_box_scores_and_statistics(open_book):
    book, expected = open_book("play-by-play"), released("play-by-play")
    assert re.search(r"\b41\b", run("card", book, "Yasuhiro Inoue"))  # the league's own card
    play_through(book, "games")
    assert_played_on("play-by-play", book)
    boxes = run_json("box", book, "--json")["boxes"]
    assert_kept(expected["played_on"]["matchups"], [describe_matchup(box) for box in boxes])
    for (command, *options), document in expected["documents"]:
        if command == "box":
            assert_kept(document, run_json(command, book, *options, "--json"))
        elif "--stat" in options:
            [before] = document["leaders"].values()
            [after] = run_json(command, book, *options, "--json")["leaders"].values()
            totals = {row["name"]: row["value"] for row in after}
            assert all(totals[row["name"]] >= row["value"] for row in before)
            assert sum(totals.values()) > sum(row["value"] for row in before)


def test_the_pitchers_rest_still_counts(open_book):
    """The next games must differ from those of a copy in which every pitcher is fresh."""
    tired = open_book("play-by-play")
    fresh = shutil.copy(tired, tired.with_stem("fresh"))
    row = [row[0] for row in read_tabs(fresh)["Commish State"]].index("memory") + 1
    edit_cell(
        fresh, "Commish State", f"B{row}", lambda text: json.dumps(json.loads(text) | {"rest": {}})
    )
    strikeouts = []
    for book in (tired, fresh):
        run("advance", book)
        strikeouts.append(run_json("leaders", book, "--stat", "SO", "--top", 99, "--json"))
    assert strikeouts[0] != strikeouts[1]


@pytest.mark.parametrize(("person", "is_kept"), [("Kim", False), ("200000000000000005", True)])
def test_undo_gives_an_answer_that_the_release_sealed_to_nobody_else(open_book, person, is_kept):
    book = open_book("waiting")
    asked = f"call-up-generals-{SEALED_PROSPECT}"
    # As the release would have recorded a step that was taken while that answer stood.
    workbook = openpyxl.load_workbook(book)
    state = {}
    for name, text in workbook["Commish State"].iter_rows(values_only=True):
        state[name] = state.get(name, "") + text
    cell = workbook["Commish Undo"].cell(json.loads(state["undo"])[-1]["row"], 3)
    record = json.loads(zlib.decompress(b64decode(cell.value)))
    record["memory"] = json.loads(state["memory"])
    cell.value = b64encode(zlib.compress(json.dumps(record).encode())).decode()
    workbook.save(book)

    run("assign", book, "generals", person)
    run("undo", book)
    waiting = [each["id"] for each in run_json("status", book, "--json")["waiting_for"]]
    assert (asked not in waiting) == is_kept
