"""Write the news of small leagues with odd settings, whose users meddle at random."""

import re
from contextlib import suppress
from dataclasses import replace
from random import Random
from unittest.mock import patch

from bot.news import context
from bot.news.line_picker import LinePicker
from bot.text.templates import placeholders
from bot.text.wording import phrases, story_wordings
from config.errors import CommishError
from config.settings import Settings
from engine.dice import Dice
from engine.founding import found_league
from engine.franchises import admit_team, check_can_expand, rename_team, roll_team
from engine.model.teams import GM, WinLossRecord
from engine.phases.year import run_action
from testing.checks.news import EditionWriter, limit_violations
from testing.leagues import RULES
from testing.simulated_users import SimulatedUsers

SETTINGS = {
    "games": (4, 4, 7, 12, 30),
    "days_per_run": (2, 7, 400),
    "rules": ("instant", "instant", "instant", "deadball"),
    "designated_hitter": (True, False),
    "salaries": (True, False),
    "guaranteed_contracts": (True, False),
    "playoff_teams": (0, 0, 1, 3, 300),
    "division_places": (1, 1, 3),
    "series_length": (1, 3),
    "final_length": (1, 5),
    "playoff_pace": ("game", "round"),
    "approve_trades": (True, False),
    "approve_winter": (True, False),
}
# What is left in a sentence that was made with something missing.
GARBLED = re.compile(
    r"[][{}|]|\bNone\b|\binf\b|\bnan\b|\S  |[ ,][.,](?!\d)|^['\u2019]s| ['\u2019]s|\(\)|\bthe the\b"
    r"|\b(?:one|1) (?:game|win|season|year|vote)s|^[ ,.:]| $",
    re.MULTILINE,
)


class _StrictPicker(LinePicker):
    """Requires the facts for every line that could have been picked, and not only for one."""

    def headline(self, key, facts, angle=""):
        wording = story_wordings()[key]
        angles = phrases()["angle"][angle] if angle else ()
        _require(key, [*wording.headlines, *wording.details, *angles], facts)
        return super().headline(key, facts, angle)

    def sentence(self, key, facts):
        group, name = key.split(".", 1)
        lines = phrases()[group][name]
        _require(key, [lines] if isinstance(lines, str) else lines, facts)
        return super().sentence(key, facts)


def _require(key, lines, facts):
    missing = {name for line in lines for name in placeholders(line)} - facts.keys()
    assert not missing, f"[{key}] is not given {missing}"


class OddLeague(SimulatedUsers):
    """A league drawn from a seed. Playing it lists what is wrong with its news in `faults`."""

    def __init__(self, seed):
        random, dice = Random(seed), Dice.seeded(seed)
        super().__init__(
            _draw_league(random, dice),
            dice,
            deals=random.choice((0, 0, 1)),
            skips=random.choice((0, 0, 0.3)),
        )
        self.random, self.writer, self.faults = random, EditionWriter(self.league), []

    def step(self):
        if self.random.random() < 0.25:
            change = self.random.choice(_CHANGES)
            with suppress(CommishError):
                self.run_and_check(lambda: self._meddle(change))
        super().step()

    def _meddle(self, change):
        team = self.random.choice(list(self.league.teams.values()))
        return run_action(self.league, RULES, self.dice, lambda ctx: change(ctx, team))

    def run_and_check(self, action, step=None):
        year, events = self.league.year, action()
        if not (step or events):
            return
        with patch.object(context, "LinePicker", _StrictPicker):
            edition = self.writer.write(step, year, events)
        texts = [f"{story.headline}\n{story.text}" for story in edition.stories]
        self.faults += [*filter(GARBLED.search, texts), *limit_violations(edition)]
        for poll in (post.poll for post in edition.posts if post.poll):
            votes = {poll.ids.get(each, each): self.random.randrange(3) for each in poll.answers}
            background = self.writer.background
            self.writer.background = replace(
                background, votes={**background.votes, poll.key: votes}
            )


def _draw_league(random, dice):
    settings = Settings(**{name: random.choice(values) for name, values in SETTINGS.items()})
    humans = random.choice(((), (), ("Dana",), ("Dana", "123456789012345678")))
    teams, draft = random.choice((2, 2, 3, 4, 5, 8)), random.random() < 0.1
    return found_league(teams, settings, RULES, dice, draft=draft, humans=humans)


def _rename(ctx, team):
    rename_team(ctx, team, f"West {team.id.title()}ton")


def _expand(ctx, _):
    check_can_expand(ctx.league)
    admit_team(ctx, roll_team(ctx))


def _add_a_tab(ctx, _):
    """Add a team as a commissioner might in midseason, when it gets no games."""
    team = roll_team(ctx)
    ctx.league.teams[team.id] = team


def _fold(ctx, team):
    league = ctx.league
    if len(league.playing_teams) > 2 and not (league.stage or league.trades or league.held):
        del league.teams[team.id]
        for games in (league.schedule, league.playoffs):
            games[:] = [game for game in games if team.id not in (game.away, game.home)]


def _clear_names(_, team):
    team.manager, team.gm = "", GM()


def _clear_roster(ctx, team):
    if not (ctx.league.stage or ctx.league.trades):
        team.roster, team.prospects = {}, []


def _play_at_the_table(_, team):
    team.reserved = not team.reserved


def _carry_a_record(_, team):
    team.carried_record = WinLossRecord(3, 1)


def _move_alone(_, team):
    team.division = "Island"


_CHANGES = (
    _rename,
    _expand,
    _add_a_tab,
    _fold,
    _clear_names,
    _clear_roster,
    _play_at_the_table,
    _carry_a_record,
    _move_alone,
)
