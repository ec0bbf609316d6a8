"""A transaction's working copy. An action changes it, and the office saves the difference."""

import pickle
from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import datetime
from functools import cached_property

from bot.messages.posts import Channel, Embed, EmbedField, Post
from bot.service import encryption
from bot.service.snapshot import NotAdoptedError, Snapshot
from config.errors import CommishError
from config.settings import Settings
from config.steps import Step
from engine.dice import Dice
from engine.events import Event
from engine.model.decisions import Decision
from engine.model.league import League
from sheets.batch import Batch
from sheets.bot_tabs.tabs import DESK, STATE
from sheets.bot_tabs.undo import UndoRecord
from sheets.projection import projected


class WorkingCopy:
    def __init__(self, snapshot: Snapshot, now: datetime, secret: str) -> None:
        self.sitting = snapshot
        self.now = now
        self.secret = secret
        self.rules = snapshot.rules
        self.first_state = snapshot.state
        self.state = snapshot.state.model_copy(deep=True)
        self.settings = snapshot.settings
        self.changed_settings: set[str] = set()
        self.step: Step | None = None  # the one that was taken
        self.finished = False  # whether that step is over
        self.events: list[Event] = []
        self.posts: list[Post] = []  # besides the news of the events
        self.remarks: list[str] = []  # for whoever asked
        self.batch = Batch()  # cells that the action writes for itself
        self.undo: tuple[UndoRecord, str] | None = None  # with its label
        self.adopting = False

    def require_adoption(self) -> None:
        if self.sitting.adopted or self.adopting:
            return
        if DESK in self.sitting.grid.titles:
            raise CommishError(
                f"The hidden tab '{STATE}' is gone, and with it where the year stands. Restore an "
                "earlier version of the spreadsheet. If there is none, `commish adopt BOOK` starts "
                "afresh from the other tabs, and may repeat a phase."
            )
        raise NotAdoptedError

    @cached_property
    def league(self) -> League:
        """A copy to change. Raises if the book is not adopted, or has errors."""
        self.require_adoption()
        # Several times faster than deepcopy. The bytes never leave this line.
        league: League = pickle.loads(pickle.dumps(self.sitting.league))
        stored = self.state.memory.decisions if self.state.memory else ()
        league.decisions = [encryption.unsealed(replace(each), self.secret) for each in stored]
        return league

    def amend_decisions(self, amend: Callable[[Decision], Decision]) -> None:
        """It works even while the league cannot be read."""
        if league := self.opened_league:
            league.decisions = list(map(amend, league.decisions))
        elif memory := self.state.memory:
            self.store_decisions(map(amend, memory.decisions))

    def store_decisions(self, decisions: Iterable[Decision]) -> None:
        memory = self.state.memory
        assert memory
        when = f"{memory.year} {memory.phase}"
        hidden = [encryption.sealed(each, self.secret, when) for each in decisions]
        self.state.memory = memory.model_copy(update={"decisions": hidden})

    @property
    def opened_league(self) -> League | None:
        """The copy, if the action has asked for it."""
        league: League | None = vars(self).get("league")
        return league

    def foresee(self, batch: Batch) -> None:
        """From here on, see the book as this batch will leave it, and read the league afresh."""
        snapshot = Snapshot.of(projected(self.sitting.grid, batch))
        self.sitting = replace(snapshot, state=self.state.model_copy())
        vars(self).pop("league", None)

    @property
    def readable(self) -> bool:
        snapshot = self.sitting
        return (
            snapshot.adopted
            and snapshot.reading.league is not None
            and not snapshot.at_level("error")
        )

    @property
    def is_copy(self) -> bool:
        """Whether this is not the spreadsheet in which the league was last run."""
        adopted = self.state.memory is not None
        return adopted and self.state.spreadsheet_id != self.sitting.grid.spreadsheet_id

    @property
    def paused(self) -> bool:
        return self.state.pause is not None or self.is_copy

    @property
    def has_the_secret(self) -> bool:
        return self.state.secret == encryption.fingerprint(self.secret, self.state.seed)

    @property
    def dice(self) -> Dice:
        if not self.has_the_secret:
            raise encryption.WrongSecretError(self.secret)
        return Dice.seeded(self.state.seed, self.secret)

    def take_as_home(self) -> None:
        """From now on, this spreadsheet and this secret are the league's."""
        self.state.spreadsheet_id = self.sitting.grid.spreadsheet_id
        self.state.secret = encryption.fingerprint(self.secret, self.state.seed)

    def change_settings(self, settings: Settings, *names: str) -> None:
        self.settings = settings
        self.changed_settings |= set(names)
        if self.opened_league:
            self.opened_league.settings = settings

    def announce(self, channel: Channel, title: str, *lines: str) -> None:
        """Long lists are cut short, so that the message always fits."""
        shown = [EmbedField(headline=line[:300]) for line in lines[:6]]
        footer = f"And {len(lines) - 6} more on the Desk tab." if len(lines) > 6 else ""
        card = Embed(title=title, items=tuple(shown), footer=footer)
        self.posts.append(Post(channel=channel, cards=(card,)))
