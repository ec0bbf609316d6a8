"""Time each feature through the terminal, the scheduler and slash commands.

python -m benchmarks.interfaces [--teams 12 30 120] [--seasons 1 100] [--only terminal ...]
    [--formulas]

Google and Discord are loopback stand-ins in this process. Commish runs in processes of its own, so
CPU time and peak memory are its alone. Bytes are before compression: "sent" is the largest request,
and "read" is all the replies together. "steps" takes each step of a year by a command of its own,
and "run" takes them all by one.
"""

import argparse
import json
import sys
import time
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

import pandas

from benchmarks.harness.aged_leagues import found_aged_league, isolated_service
from benchmarks.harness.processes import start_command, start_scheduler
from benchmarks.yardstick import games_per_second
from config.steps import Step
from sheets.backends.opening import open_book
from sheets.backends.xlsx import XlsxBook
from sheets.tabs import BOT_PREFIX
from testing import libreoffice
from testing.paths import ROOT
from testing.stand_ins.discord_server import DiscordStandIn
from testing.stand_ins.sheets import SheetsStandIn

SETTINGS = {"days_per_run": 14, "run_at": "0 0 1 jan *"}

# In order: each finds the league as the one before left it.
TERMINAL = {
    "advance: pipeline": "advance {book}",
    "advance: spring, market": "advance {book} --until market",
    "advance: games": "advance {book}",
    "advance --preview": "advance {book} --preview",
    "status": "status {book}",
    "check": "check {book}",
    "export": "export {book}",
    "odds": "odds {book}",
    "picture": "picture {book} --of odds",
    "history champions": "history champions {book}",
    "history career": "history career {book} {player}",
    "undo": "undo {book}",
}
SLASH = ["standings", "schedule", "news", "status"]
SLASH += [f"league {name}" for name in ("prospects", "free-agents", "injuries", "odds", "picture")]
SLASH += [f"history {name}" for name in ("champions", "franchises", "managers", "hall-of-fame")]
SLASH += ["commish advance"]


def take_traffic(google):
    """Return the figures of the Sheets requests since the last call."""
    requests, google.requests = google.requests, []
    return {
        "requests": len(requests),
        "sent MB": max((len(each.body) for each in requests), default=0) / 1e6,
        "read MB": sum(each.reply_size for each in requests) / 1e6,
    }


def measure_command(words, environ, folder):
    """Run a command, and return what it used."""
    process = start_command(words, environ, folder)
    printed, _ = process.communicate()
    if process.returncode:
        sys.exit(f"commish {' '.join(words)} failed")
    return json.loads(printed.splitlines()[-1])


def first_team_and_player(book, google):
    """Return a team's name and a player's id. The requests that find them are not counted."""
    league = isolated_service(open_book(book, google.env)).look().status.league
    google.new_minute()
    team = next(iter(league.teams.values()))
    return team.name, next(iter(team.roster.values())).id


def terminal(book, google, folder):
    """Yield the figures of each command in `TERMINAL`."""
    _, player = first_team_and_player(book, google)
    for feature, command in TERMINAL.items():
        words = [word.format(book=book, player=player) for word in command.split()]
        yield {
            "feature": feature,
            **measure_command(words, google.environ, folder),
            **take_traffic(google),
        }


def file(book, google, folder):
    """Yield the terminal's figures, and those of a step after LibreOffice has saved the file."""
    yield from terminal(book, google, folder)
    if libreoffice.INSTALLED:
        figures = measure_command(["advance", str(libreoffice.resave(Path(book)))], {}, folder)
        yield {"feature": "advance: games, after LibreOffice saved", **figures}


def scheduler(book, google, folder):
    """Return the figures of each kind of tick at its slowest, over a year.

    Each step is followed by an idle tick.
    """
    with DiscordStandIn(validate=False) as discord:
        process = start_scheduler(book, 1, google.environ | discord.environ, folder)
        ticks = [json.loads(line) for line in process.stdout]
    if process.wait():
        sys.exit("the scheduler failed")
    requests = google.requests
    for tick in ticks:
        made = tick.pop("count")
        google.requests, requests = requests[:made], requests[made:]
        tick |= take_traffic(google)
    return largest_of_each(ticks)


def year_of_steps(book, google, folder, *, is_one_run):
    """Return the most requests and bytes of each kind of step in a year, and of any step."""

    def take_steps(until):
        secrets = Path(folder, "secrets")
        return isolated_service(open_book(book, google.env), secrets_file=secrets).steps(until)

    results = (
        take_steps(Step.DEVELOPMENT) if is_one_run else (next(take_steps(None)) for _ in count())
    )
    rows = []
    for result in results:
        packs = any(b"deleteDimension" in each.body for each in google.requests)
        feature = "a step that packs a journal" if packs else str(result.step)
        rows.append({"feature": feature, **take_traffic(google)})
        google.clock.sleep(60)
        if result.step is Step.DEVELOPMENT:
            break
    return largest_of_each([*rows, *(row | {"feature": "the largest step"} for row in rows)])


def steps(book, google, folder):
    return year_of_steps(book, google, folder, is_one_run=False)


def run(book, google, folder):
    return year_of_steps(book, google, folder, is_one_run=True)


def largest_of_each(rows):
    """Return a row for each feature, with the largest of each of its figures."""
    table = pandas.DataFrame(rows).groupby("feature", sort=False).max()
    return table.reset_index().to_dict("records")


def add_formulas(sheet):
    """Put a formula on each team's tab."""
    for title in sheet.titles:
        if not title.startswith(BOT_PREFIX):
            sheet.edit(title, "P1", 31, formula="=31+0*B4")


def slash_commands(team, player):
    """Yield the name and options of each slash command to be timed."""
    yield from ((name, {"team": team}) for name in ("team", "history head-to-head"))
    for name in ("player", "history career"):
        yield name, {"name": "no such player", "focused": "name"}
        yield name, {"name": player}
    yield "league why", {"story": "no such headline"}
    yield from ((name, {}) for name in SLASH)


def has_read_history(discord):
    time.sleep(1)
    return not discord.command("history champions").wait().messages[-1].ephemeral


def slash(book, google, folder):
    """Return the figures of each slash command, the second time that it is used.

    The time is from the command leaving the stand-in to its answer arriving there.
    """
    with DiscordStandIn(validate=False) as discord:
        for key, value in {**discord.settings, "run_at": ""}.items():
            measure_command(["set", book, key, value], google.environ, folder)
        measure_command(["advance", "--until", "games", book], google.environ, folder)
        team, player = first_team_and_player(book, google)
        process = start_command(["serve", book], google.environ | discord.bot_environ, folder)
        discord.wait_for(lambda: discord.gateway.socket is not None, seconds=600)
        discord.wait_for(lambda: has_read_history(discord), seconds=600)
        rows = [{"feature": "serve: start", **take_traffic(google)}]
        for name, options in slash_commands(team, player):
            discord.command(name, **options).wait()
            time.sleep(1)  # a picture may follow the words
            take_traffic(google)
            start = time.perf_counter()
            discord.command(name, **options).wait()
            feature = f"/{name}, suggestions" if "focused" in options else f"/{name}"
            rows.append({"feature": feature, "wall s": time.perf_counter() - start})
            rows[-1] |= take_traffic(google)
        process.terminate()
        rows[0] |= json.loads(process.communicate()[0].splitlines()[-1])
    return rows


def measure(teams, season, only, has_formulas):
    """Yield a row of figures for each feature of the interfaces named in `only`."""
    with SheetsStandIn(validate=False) as google, TemporaryDirectory() as folder:
        if "file" in only:
            found_aged_league(
                XlsxBook.create(path := Path(folder, "league.xlsx")), teams, season, **SETTINGS
            )
            yield from ({"through": "file", **row} for row in file(str(path), google, folder))
        if others := [
            each for each in (terminal, steps, run, scheduler, slash) if each.__name__ in only
        ]:
            first = google.blank()
            found_aged_league(
                open_book(first.url, google.env, create=True), teams, season, **SETTINGS
            )
            if has_formulas:
                add_formulas(first)
                # A commit tells the next reading that there are formulas.
                for change in ("pause", "resume"):
                    measure_command([change, first.id], google.environ, folder)
            start = first.snapshot()
        for interface in others:
            first.restore(start, markers=True)
            google.new_minute()
            # A folder of its own, since Commish would remember the later saves there and pause.
            rows = interface(first.id, google, mkdtemp(dir=folder))
            yield from ({"through": interface.__name__, **row} for row in rows)


def main():
    interfaces = ["file", "terminal", "steps", "run", "scheduler", "slash"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--teams", type=int, nargs="+", default=[12, 30, 120])
    parser.add_argument("--seasons", type=int, nargs="+", default=[1, 100])
    parser.add_argument("--only", nargs="+", choices=interfaces, default=interfaces)
    parser.add_argument("--formulas", action="store_true", help="on each team's tab of a Sheet")
    options = parser.parse_args()
    print(f"The yardstick: {games_per_second():,.0f} games a second")
    print(f"commish --help: {measure_command(['--help'], {}, ROOT)['CPU s']:.2f} CPU s")
    for teams in options.teams:
        for season in options.seasons:
            print(f"\n{teams} teams, season {season}")
            table = pandas.DataFrame(measure(teams, season, options.only, options.formulas))
            print(table.round(3).to_string(index=False, na_rep=""), flush=True)


if __name__ == "__main__":
    main()
