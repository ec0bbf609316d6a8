"""Times each feature through the terminal, the scheduler and slash commands.

python -m benchmarks.interfaces [--teams 12 30 120] [--seasons 1 100] [--only terminal ...]

Google and Discord are loopback stand-ins in this process. Commish runs in processes of its own, so
CPU time and peak memory are its alone. Bytes are before compression: "sent" is the largest request,
and "read" is all the replies together.
"""

import argparse
import json
import os
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import pandas

from benchmarks.leagues import found, office_of
from benchmarks.yardstick import games_per_second
from sheets.backends.opening import open_book
from sheets.backends.xlsx import XlsxBook
from testing import libreoffice
from testing.stand_ins.discord_server import DiscordStandIn
from testing.stand_ins.sheets import SheetsStandIn

ROOT = Path(__file__).parent.parent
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
    "history career": "history career {book} {man}",
    "undo": "undo {book}",
}
SLASH = ("standings", "prospects", "free-agents", "injuries", "schedule", "news", "status")
SLASH += ("champions", "franchises", "managers", "hall-of-fame", "odds", "picture", "advance")


def launch(words, environ, folder):
    clean = {name: value for name, value in os.environ.items() if not name.startswith("COMMISH_")}
    environ = clean | environ | {"PYTHONPATH": str(ROOT)}
    command = [sys.executable, "-m", "benchmarks.measured", *words]
    return subprocess.Popen(command, env=environ, cwd=folder, stdout=subprocess.PIPE, text=True)


def traffic(google):
    requests, google.requests = google.requests, []
    return {
        "requests": len(requests),
        "sent MB": max((len(each.body) for each in requests), default=0) / 1e6,
        "read MB": sum(each.reply_size for each in requests) / 1e6,
    }


def in_terminal(words, environ, folder):
    process = launch(["terminal", *words], environ, folder)
    printed, _ = process.communicate()
    if process.returncode:
        sys.exit(f"commish {' '.join(words)} failed")
    return json.loads(printed.splitlines()[-1])


def a_team_and_man(book, google):
    """To be looked up. The requests that find them are not counted."""
    league = office_of(open_book(book, google.env)).look().status.league
    google.new_minute()
    team = next(iter(league.teams.values()))
    return team.name, next(iter(team.roster.values())).id


def terminal(book, google, folder):
    _, player = a_team_and_man(book, google)
    for feature, command in TERMINAL.items():
        words = [word.format(book=book, man=player) for word in command.split()]
        yield {"feature": feature, **in_terminal(words, google.environ, folder), **traffic(google)}


def file(book, google, folder):
    yield from terminal(book, google, folder)
    if libreoffice.INSTALLED:
        figures = in_terminal(["advance", str(libreoffice.resave(Path(book)))], {}, folder)
        yield {"feature": "advance: games, after LibreOffice saved", **figures}


def scheduler(book, google, folder):
    """A year of ticks, each step followed by an idle one. Every kind is given at its slowest."""
    with DiscordStandIn(validate=False) as discord:
        process = launch(["scheduler", book], google.environ | discord.environ, folder)
        ticks = [json.loads(line) for line in process.stdout]
    if process.wait():
        sys.exit("the scheduler failed")
    requests = google.requests
    for tick in ticks:
        count = tick.pop("count")
        google.requests, requests = requests[:count], requests[count:]
        tick |= traffic(google)
    return (
        pandas.DataFrame(ticks)
        .groupby("feature", sort=False)
        .max()
        .reset_index()
        .to_dict("records")
    )


def slash_commands(team, man):
    yield from ((name, {"team": team}) for name in ("team", "head-to-head"))
    for name in ("player", "career"):
        yield name, {"name": "no such man", "focused": "name"}
        yield name, {"name": man}
    yield "why", {"story": "no such headline"}
    yield from ((name, {}) for name in SLASH)


def has_read_the_past(discord):
    time.sleep(1)
    return not discord.command("champions").wait().messages[-1].ephemeral


def slash(book, google, folder):
    """From the command leaving the stand-in to its answer arriving there, the second time."""
    with DiscordStandIn(validate=False) as discord:
        for key, value in {**discord.settings, "run_at": ""}.items():
            in_terminal(["set", book, key, value], google.environ, folder)
        in_terminal(["advance", "--until", "games", book], google.environ, folder)
        team, player = a_team_and_man(book, google)
        process = launch(["terminal", "serve", book], google.environ | discord.bot_environ, folder)
        discord.wait_for(lambda: discord.gateway.socket is not None, seconds=600)
        discord.wait_for(lambda: has_read_the_past(discord), seconds=600)
        rows = [{"feature": "serve: start", **traffic(google)}]
        for name, options in slash_commands(team, player):
            discord.command(name, **options).wait()
            time.sleep(1)  # a picture may follow the words
            traffic(google)
            start = time.perf_counter()
            discord.command(name, **options).wait()
            feature = f"/{name}{', suggestions' * ('focused' in options)}"
            rows.append({"feature": feature, "wall s": time.perf_counter() - start})
            rows[-1] |= traffic(google)
        process.terminate()
        rows[0] |= json.loads(process.communicate()[0].splitlines()[-1])
    return rows


def measure(teams, season, only):
    with SheetsStandIn(validate=False) as google, TemporaryDirectory() as folder:
        if "file" in only:
            found(XlsxBook.create(path := Path(folder, "league.xlsx")), teams, season, **SETTINGS)
            yield from ({"through": "file", **row} for row in file(str(path), google, folder))
        if others := [each for each in (terminal, scheduler, slash) if each.__name__ in only]:
            first = google.blank()
            found(open_book(first.url, google.env, create=True), teams, season, **SETTINGS)
            start = first.snapshot()
        for interface in others:
            first.restore(start, markers=True)
            google.new_minute()
            rows = interface(first.id, google, folder)
            yield from ({"through": interface.__name__, **row} for row in rows)


def main():
    interfaces = ["file", "terminal", "scheduler", "slash"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--teams", type=int, nargs="+", default=[12, 30, 120])
    parser.add_argument("--seasons", type=int, nargs="+", default=[1, 100])
    parser.add_argument("--only", nargs="+", choices=interfaces, default=interfaces)
    options = parser.parse_args()
    print(f"The yardstick: {games_per_second():,.0f} games a second")
    print(f"commish --help: {in_terminal(['--help'], {}, ROOT)['CPU s']:.2f} CPU s")
    for teams in options.teams:
        for season in options.seasons:
            print(f"\n{teams} teams, season {season}")
            table = pandas.DataFrame(measure(teams, season, options.only))
            print(table.round(3).to_string(index=False, na_rep=""), flush=True)


if __name__ == "__main__":
    main()
