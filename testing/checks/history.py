"""Build a long history quickly, and list the look-ups that can be made in it."""

from bot.service.history import history_rows, yearly_rows
from bot.views.history import players, teams
from bot.views.history.staff import staff_embeds
from config.settings import Settings
from engine.dice import Dice
from engine.founding import found_league
from engine.phases.year import advance
from engine.rules import load_rules
from sheets.batch import Batch
from sheets.bot_tabs.history_index import HistoryIndex
from sheets.bot_tabs.journals import HISTORY_JOURNAL
from sheets.grid import Grid


def play_seasons(team_count, seasons, **settings):
    """Play in memory. Return the league, and one batch of the journal rows of all its steps."""
    rules, dice, batch, entry = load_rules(), Dice.seeded(1), Batch(), 0
    league = found_league(team_count, Settings(**settings), rules, dice)
    end = league.year + seasons
    while league.year < end:
        outcome, entry = advance(league, rules, dice), entry + 1
        place = batch, Grid({}, ()), entry, outcome.year
        HISTORY_JOURNAL.append(*place, history_rows(outcome.events, league))
        for journal, rows in yearly_rows(outcome.events, league, rules):
            journal.append(*place, rows)
    return league, batch


def history_index_of(batch):
    """Return the index of the journal rows that a batch appends."""
    index = HistoryIndex()
    index.add_appended(batch.appended)
    return index


def look_ups(league, index):
    """Return each kind of look-up by name, as a function from a `LeagueHistory` to embeds."""
    one, other, *_ = league.teams
    name = max(
        index.players().values(), key=lambda player: (player.last or 0) - (player.first or 0)
    ).name
    return {
        "champions": teams.champions_embeds,
        "season": lambda history: teams.season_embeds(history, None),
        "franchises": lambda history: teams.franchise_embeds(history, None),
        "one franchise": lambda history: teams.franchise_embeds(history, one),
        "head to head": lambda history: teams.head_to_head_embeds(history, one, None),
        "one rivalry": lambda history: teams.head_to_head_embeds(history, one, other),
        "managers": lambda history: staff_embeds(history, "manager", None, None),
        "GMs": lambda history: staff_embeds(history, "GM", None, None),
        "career": lambda history: players.career_embeds(history, history.find_player(name)),
        "awards": lambda history: players.awards_embeds(history, None),
        "Hall of Fame": players.hall_of_fame_embeds,
    }
