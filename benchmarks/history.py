"""Play a century, and measure the size of its history and the time of each look-up.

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
from bot.views.history.league_history import LeagueHistory
from sheets.backends.opening import open_book
from sheets.batch import Batch
from sheets.bot_tabs.history_index import INDEXED_JOURNALS, read_history_index
from testing.checks.history import history_index_of, look_ups, play_seasons
from testing.stand_ins.sheets import SheetsStandIn

MAX_CELLS, MAX_SECONDS = 1_500_000, 0.1


def seconds_to_answer(look_up, league, index):
    began = time.thread_time()
    embeds.embed_payloads(
        embeds.trim_to_fit(Post(embeds=tuple(look_up(LeagueHistory(index, league)))))
    )
    return time.thread_time() - began


def read_from_google(batch):
    """Write the batch to the Sheets stand-in, and return the index that is read back."""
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
        index = read_history_index(book)
        print(f"Read from the stand-in in {time.thread_time() - began:.1f} s of CPU")
        return index


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--teams", type=int, default=30)
    parser.add_argument("--seasons", type=int, default=100)
    parser.add_argument("--google", action="store_true")
    options = parser.parse_args()
    league, batch = play_seasons(options.teams, options.seasons)
    cells = {j.title: len(batch.appended[j.title]) * len(j.headings) for j in INDEXED_JOURNALS}
    print(f"{sum(cells.values()):,} cells: {cells}")
    index = read_from_google(batch) if options.google else history_index_of(batch)
    del batch  # or a look-up might be charged for the garbage collector's walk through it
    print(dict(Counter(row.honor for _, row in index.honors())))
    times = {
        name: seconds_to_answer(look_up, league, index)
        for name, look_up in look_ups(league, index).items()
    }
    for name, seconds in times.items():
        print(f"{name:14} {1000 * seconds:5.1f} ms")
    return int(sum(cells.values()) >= MAX_CELLS or max(times.values()) >= MAX_SECONDS)


if __name__ == "__main__":
    sys.exit(main())
