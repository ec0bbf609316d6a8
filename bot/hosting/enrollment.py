"""One /setup, from the proof of editing to a running league. Only `start` changes the league."""

import logging
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from secrets import token_hex
from typing import NamedTuple

from bot.hosting.host import Host
from bot.hosting.proof import remove_proof, require_proof
from bot.posting.poster import open_poster
from bot.service import actions
from bot.service.interviews import (
    AdoptionInterview,
    FoundingInterview,
    InterviewQuestion,
    TimetableInterview,
)
from bot.service.league_service import LeagueService
from bot.service.local_note import LocalNote
from bot.service.notices import notice
from bot.service.planning import Plan, add_state, build_plan
from bot.service.results import ActionResult, TransactionResult
from bot.service.snapshot import Snapshot
from bot.service.working_copy import WorkingCopy
from bot.views.layout import reading_summary
from config.errors import CommishError
from config.settings import Settings
from sheets.projection import grid_after

MAX_LEAGUES_IN_A_SERVER = 5
IS_READ_RIGHT = "Has Commish read your Sheet correctly?"

log = logging.getLogger(__name__)


class Applicant(NamedTuple):
    """Who asks for which Sheet, and where. Each is an id."""

    sheet: str
    server: str
    member: str
    channel: str


class Enrollment:
    """A Sheet that a member has shown to be theirs, and their answers about it so far.

    The Sheet may be empty, hold a league that is kept by hand, or hold one that Commish runs.
    Making an enrollment checks the proof, and then reads the Sheet.
    """

    def __init__(self, host: Host, applicant: Applicant) -> None:
        self._host, self.applicant = host, applicant
        sheet, server, member, channel = applicant
        self._code = host.proof_code(sheet, server, member)
        self._link = {"discord_server": server, "commissioner": member, "news_channel": channel}
        self._require_room()
        self.service = host.open(sheet, server)
        require_proof(self.service.book, self._code)
        self.service.book.check_writable()  # now, and not after every question has been answered
        if poster := open_poster(self.service.env, Settings().with_values(**self._link)):
            poster.check("news")

        self._snapshot, self._seed = self.service.read(), token_hex(8)
        self._founding: FoundingInterview | None = None
        self.adoption: AdoptionInterview | None = None
        if not any(tab.cells for tab in self._snapshot.grid.tabs.values()):
            self.service = host.open(sheet, server, create=True)
            self._snapshot = self.service.read()
            self._founding = FoundingInterview(self.service.clock().year, self._seed)
        elif not self._snapshot.adopted:
            self.adoption = AdoptionInterview(self.service, self._snapshot, self._seed)
        self._timetable = TimetableInterview(self._snapshot.stored_settings or Settings())
        self.losses = self._losses(
            WorkingCopy(self._snapshot, self.service.env, self.service.clock())
        )

    @property
    def is_running(self) -> bool:
        """Whether Commish runs the league already, here or elsewhere."""
        return self._snapshot.adopted

    def questions(self) -> Iterator[InterviewQuestion]:
        """Yield each question once the one before it has been answered."""
        if self.adoption:
            yield from self.adoption.readers_questions()
            work = self.adoption.plan.work
            found = reading_summary(work.league, work.snapshot.reading.layout_map)
            yield InterviewQuestion(text=IS_READ_RIGHT, accept=str, default="yes", facts=found)
        if interview := self._founding or self.adoption:
            yield from interview.questions()
        if not (self.is_running and self._snapshot.settings.run_at):
            yield from self._timetable.questions()

    def add_layout_tab(self) -> None:
        """Add the tab in which the commissioner can correct how the Sheet is read."""
        self.service.transact(actions.teach_layout)

    def plan(self) -> Plan:
        """Work out what `start` would write."""
        env, now = self.service.env, self.service.clock()
        plan = build_plan(self._snapshot, self._set_up, env, now, LocalNote())
        add_state(plan)
        return plan

    def preview(self, plan: Plan) -> TransactionResult:
        """Return the first step of a league that is new to Commish, with its real dice."""
        snapshot = Snapshot.from_grid(grid_after(self._snapshot.grid, plan.batch))
        env, now = self.service.env, self.service.clock()
        return build_plan(snapshot, actions.advance_as_previewed, env, now, LocalNote()).result

    def start(self) -> TransactionResult:
        """Save the answers in the Sheet, and give the league to this server."""
        sheet, server, *_ = self.applicant
        require_proof(self._host.open(sheet, server).book, self._code)
        with self.service.book.lock():  # so that of two servers, the later wins in both places
            self._require_room()
            previous = self._host.directory.servers().get(sheet, server)
            result = self.service.transact(self._set_up)
            self._host.directory.save(sheet, server)
        if previous != server:
            _tell_of_move(self._host.open(sheet, previous), self._snapshot.settings)
        with suppress(CommishError):  # the league is running, whatever becomes of the tab
            self.service.transact(partial(remove_proof, code=self._code))
        return result

    def _set_up(self, work: WorkingCopy) -> ActionResult:
        interview = self._founding or self.adoption
        result = interview.action(work) if interview else self._take_over(work)
        chosen = self._link | self._timetable.answers
        if work.settings.discord_server != self.applicant.server:  # these are the old server's
            chosen |= {"transactions_channel": "", "commissioner_channel": ""}
        work.change_settings(work.settings.with_values(**chosen), *chosen)
        return result if self.is_running else ActionResult()  # its remarks are for a terminal

    def _take_over(self, work: WorkingCopy) -> ActionResult:
        """Give a league this host's secret, if it has another. A copy becomes its own league."""
        if self._losses(work):
            actions.change_secret(work, self.losses)
        return actions.resume(work) if work.is_copy else ActionResult()

    @staticmethod
    def _losses(work: WorkingCopy) -> list[str]:
        is_settled = work.secret_matches or not work.snapshot.adopted
        return [] if is_settled else actions.losses_from_new_secret(work)

    def _require_room(self) -> None:
        sheet, server, *_ = self.applicant
        others = [at for key, at in self._host.directory.servers().items() if key != sheet]
        if others.count(server) >= MAX_LEAGUES_IN_A_SERVER:
            raise CommishError(
                f"A server can have {MAX_LEAGUES_IN_A_SERVER} leagues. To remove one, use /setup "
                "with no link."
            )


def _tell_of_move(old: LeagueService, settings: Settings) -> None:
    """Post in a league's former news channel that it has gone."""
    why = "Someone who can edit its Sheet used /setup there. To bring it back, use /setup here."
    try:
        if poster := open_poster(old.env, settings):
            poster.send(notice("news", "This league has moved to another server", why))
    except CommishError as error:
        log.warning("%s: its old server was not told of its move. %s", old.book.name, error)
