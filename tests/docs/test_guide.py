"""Follow each page of the guide: run its commands in order, and see what it says that you will."""

import csv
import json
import re
import shlex
import shutil
from functools import partial
from pathlib import Path
from unittest.mock import Mock

import openpyxl
import pytest

from bot.cli.founding import roll_league
from bot.service import actions
from config.environment import Environment
from config.steps import Step
from sheets.backends.opening import open_book
from testing.paths import WORKBOOKS
from testing.services import founded_service, open_service, run
from tests.docs.pages import GUIDE, blocks
from tests.sheets.imports import deadball_sheets
from tests.sheets.imports.sample_files import CARDS, LahmanFiles, write_bbref

ENTER = "\n"


class Reader:
    """Someone who follows a page. Each method but `follow` gets what one page says they have."""

    def __init__(self, request):
        self._fixture = request.getfixturevalue
        self._patch = self._fixture("monkeypatch")
        self._answers = {}  # what is typed at a command's prompts, by one of its words
        self._edits = {}  # what is done to a file before a command, by one of its words
        self._patch.setattr("bot.cli.commands.founding.roll_league", _roll_small_league)
        ctrl_c = Mock(side_effect=KeyboardInterrupt)  # as soon as `serve` has started
        self._patch.setattr("bot.cli.commands.serve.time", Mock(sleep=ctrl_c))
        self._patch.setattr("bot.cli.commands.serve.signal", Mock())

    def follow(self, page):
        getattr(self, page.stem.replace("-", "_"))()
        printed = ""  # since the last block of output
        for language, lines in blocks(page):
            if language == "sh":
                printed += "".join(self._run(line) for line in lines if line.startswith("commish "))
            elif language == "text":
                assert [line for line in lines if not _shows(printed, line)] == [], printed
                printed = ""

    def _run(self, line):
        _, *words = shlex.split(line)
        for word in self._edits.keys() & words:
            self._edits[word]()
        typed = "".join(self._answers.get(word, "") for word in words)
        return self._fixture("commish")(*words, typed=typed)

    def try_it(self):
        """Needs nothing."""

    def start_a_league(self):
        cards = {"Cards": list(csv.reader(CARDS.splitlines()))}
        self._edits["hmb"] = partial(deadball_sheets.save, cards, "cards.xlsx")

    def bring_your_sheet(self):
        shutil.copy(WORKBOOKS / "small.xlsx", "mine.xlsx")
        deadball_sheets.save(deadball_sheets.league(), "rosters.xlsx")
        self._patch.setattr("bot.cli.wizard.adoption.has_terminal", lambda: True)
        self._answers["adopt"] = ENTER * 12
        self._edits["FARM HANDS"] = _add_farm_hands

    def go_online(self):
        sheet, webhook = self._save_key().blank(), self._fixture("discord_server").webhook
        self._patch.delenv("COMMISH_DISCORD_WEBHOOK")
        self._patch.setattr("bot.cli.wizard.hosting.has_gh", lambda: False)
        self._patch.setattr("bot.cli.wizard.timetable.get_localzone_name", lambda: "Europe/Paris")
        self._answers["init"] = ENTER.join([sheet.url, "key.json", webhook.url, "", "2", "sun 7pm"])

    def run_a_season(self):
        _league()

    def friends_as_gms(self):
        _league()

    def play_at_the_table(self):
        run(_league(), Step.MARKET)
        self._answers["--manage"] = f"g{ENTER}"

    def replay_a_real_year(self):
        files = LahmanFiles(1975)
        for team, wins in zip(files.files["Teams"], (3, 1), strict=True):
            team.update(G=4, W=wins, L=4 - wins)
        files.write(Path("lahman-csv"))
        write_bbref(Path("tables"))

    def host_for_others(self):
        self._save_key()
        token = self._fixture("discord_server").token
        self._patch.delenv("COMMISH_DISCORD_WEBHOOK")
        [page] = [page for page in GUIDE if page.stem == "host-for-others"]
        variables = [
            line for language, lines in blocks(page) if language == "ini" for line in lines
        ]
        Path(".env").write_text(ENTER.join(variables).replace("the-token", token) + ENTER)

    def when_something_goes_wrong(self):
        service = _league()
        run(service, Step.QUARTER)
        run(service)
        sheet = self._fixture("google").blank()
        founded_service(2, open_book(sheet.url, Environment()), games=4)
        self._patch.setenv("COMMISH_BOOK", sheet.url)

    def _save_key(self):
        """Have the key only as the file that Google downloaded, and return the stand-in."""
        google = self._fixture("google")
        google.validate = False  # slow, and these requests have their own tests
        self._patch.delenv("COMMISH_GOOGLE_KEY")
        Path("key.json").write_text(json.dumps(google.tokens.key))
        return google


def _roll_small_league(name, env, *_, **options):
    """Roll two teams and a short season, whatever a command asks for."""
    return roll_league(name, env, **options | {"teams": 2, "games": 8, "seed": "1"})


def _league():
    """Make league.xlsx, with the two teams that the guide names, and return its service."""
    _roll_small_league("league.xlsx", Environment())
    service = open_service(open_book("league.xlsx", Environment()))
    for team, name in zip(service.read().league.teams, ("Denby Foxes", "Ash Owls"), strict=True):
        service.transact(partial(actions.rename, team=team, name=name))
    return service


def _add_farm_hands():
    workbook = openpyxl.load_workbook("mine.xlsx")
    tab = next(each for each in workbook if "Otters" in each.title)
    for row in ([], [], ["FARM HANDS"], ["SP", "Pellham, Tobias", "age 23, potential 65"]):
        tab.append(row)
    workbook.save("mine.xlsx")


def _shows(printed, line):
    """Return whether a line was printed. Any number matches any other, and … matches anything."""
    return re.search(re.sub(r"\d+", r"\\d+", re.escape(line)).replace("…", ".*"), printed)


@pytest.mark.parametrize("page", [page for page in GUIDE if blocks(page)], ids=lambda x: x.stem)
def test_a_reader_can_follow_the_page(page, request):
    Reader(request).follow(page)
