"""Plays a century, and measures the size of its history and the time of each look-up.

python -m benchmarks.history [--teams N] [--seasons N] [--google]

With --google the tabs are also read back from the stand-in for Google Sheets. It exits with 1 if
they hold 1.5 million cells, or a look-up takes 100 ms of CPU.
"""

import argparse
import sys
import time
from collections import Counter

from bot.messages import embeds
from bot.messages.posts import Post
from bot.service.history import history_rows, yearly_rows
from bot.views.history import players, teams
from bot.views.history.league_history import LeagueHistory
from bot.views.history.staff import staff_embeds
from config.settings import Settings
from engine.dice import Dice
from engine.founding import found_league
from engine.phases.year import advance
from engine.rules import load_rules
from sheets.backends.opening import open_book
from sheets.batch import Batch
from sheets.bot_tabs.history_index import INDEXED_JOURNALS, HistoryIndex, read_history_index
from sheets.bot_tabs.journals import HISTORY_JOURNAL
from sheets.grid import Grid
from testing.stand_ins.sheets import SheetsStandIn

MOST_CELLS, MOST_SECONDS = 1_500_000, 0.1


def played(clubs, seasons, **settings):
    """The league, and one batch with everything that its steps would have appended."""
    rules, dice, batch, entry = load_rules(), Dice.seeded(1), Batch(), 0
    league = found_league(clubs, Settings(**settings), rules, dice)
    end = league.year + seasons
    while league.year < end:
        outcome, entry = advance(league, rules, dice), entry + 1
        place = batch, Grid({}, ()), entry, outcome.year
        HISTORY_JOURNAL.append(*place, history_rows(outcome.events, league))
        for journal, rows in yearly_rows(outcome.events, league, rules):
            journal.append(*place, rows)
    return league, batch


def past_of(batch):
    past = HistoryIndex()
    past.add_appended(batch.appended)
    return past


def look_ups(league, past):
    one, other, *_ = league.teams
    name = max(past.players().values(), key=lambda man: (man.last or 0) - (man.first or 0)).name
    return {
        "champions": teams.champions_embeds,
        "season": lambda almanac: teams.season_embeds(almanac, None),
        "franchises": lambda almanac: teams.franchise_embeds(almanac, None),
        "one franchise": lambda almanac: teams.franchise_embeds(almanac, one),
        "head to head": lambda almanac: teams.head_to_head_embeds(almanac, one, None),
        "one rivalry": lambda almanac: teams.head_to_head_embeds(almanac, one, other),
        "managers": lambda almanac: staff_embeds(almanac, "manager", None, None),
        "GMs": lambda almanac: staff_embeds(almanac, "GM", None, None),
        "career": lambda almanac: players.career_embeds(almanac, almanac.find_player(name)),
        "awards": lambda almanac: players.awards_embeds(almanac, None),
        "Hall of Fame": players.hall_of_fame_embeds,
    }


def seconds_to_answer(look_up, league, past):
    began = time.thread_time()
    embeds.embed_payloads(
        embeds.trim_to_fit(Post(cards=tuple(look_up(LeagueHistory(past, league)))))
    )
    return time.thread_time() - began


def read_from_google(batch):
    with SheetsStandIn() as google:
        book = open_book(google.blank().url, google.env, create=True)
        book.commit(Batch(new_tabs=batch.new_tabs, cells=batch.cells), 1, echo=False)
        parts = [
            {title: rows[start : start + 5000]}
            for title, rows in batch.appended.items()
            for start in range(0, len(rows), 5000)
        ]
        for number, part in enumerate(parts, 2):
            book.commit(Batch(appended=part), number, echo=False)
        began = time.thread_time()  # the stand-in works on other threads
        past = read_history_index(book)
        print(f"Read from the stand-in in {time.thread_time() - began:.1f} s of CPU")
        return past


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--teams", type=int, default=30)
    parser.add_argument("--seasons", type=int, default=100)
    parser.add_argument("--google", action="store_true")
    options = parser.parse_args()
    league, batch = played(options.teams, options.seasons)
    cells = {j.title: len(batch.appended[j.title]) * len(j.headings) for j in INDEXED_JOURNALS}
    print(f"{sum(cells.values()):,} cells: {cells}")
    past = read_from_google(batch) if options.google else past_of(batch)
    del batch  # or a look-up might be charged for the garbage collector's walk through it
    print(dict(Counter(row.honor for _, row in past.honors())))
    times = {
        name: seconds_to_answer(look_up, league, past)
        for name, look_up in look_ups(league, past).items()
    }
    for name, seconds in times.items():
        print(f"{name:14} {1000 * seconds:5.1f} ms")
    return int(sum(cells.values()) >= MOST_CELLS or max(times.values()) >= MOST_SECONDS)


if __name__ == "__main__":
    sys.exit(main())
