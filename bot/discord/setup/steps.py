"""What each click of /setup does. These block, and return the page to show next."""

from collections.abc import Callable
from functools import partial

from bot.discord.leagues import ServedLeague, ServedLeagues
from bot.discord.setup import pages
from bot.discord.setup.pages import SetupPage
from bot.discord.setup.sessions import SetupSession, SetupSessions
from bot.hosting.enrollment import Applicant, Enrollment
from bot.service import actions
from bot.service.interviews import InterviewQuestion
from config.errors import CommishError
from sheets.problems import BookError


class SetupSteps:
    """One member's click about one Sheet. `page` is that of the control that was used."""

    def __init__(
        self, leagues: ServedLeagues, sessions: SetupSessions, applicant: Applicant, page: str
    ) -> None:
        self._leagues, self._sessions = leagues, sessions
        self._applicant, self._page = applicant, page

    def begin(self) -> SetupPage:
        """Check the proof, read the Sheet, and ask the first question."""

        def first_page() -> SetupPage:
            session = SetupSession(Enrollment(self._leagues.host, self._applicant))
            self._leagues.require_addable(self._applicant)
            self._sessions.add(session)
            return pages.current(session)

        return self._or_stop(first_page)

    def correct_layout(self) -> SetupPage:
        """Check the proof, add the layout's tab, and say how to use it."""

        def add_tab() -> SetupPage:
            Enrollment(self._leagues.host, self._applicant).add_layout_tab()
            self._sessions.end(self._applicant)
            return pages.correcting(self._applicant.sheet)

        return self._or_stop(add_tab)

    def answer(self, choose: Callable[[InterviewQuestion], str]) -> SetupPage:
        """Answer the open question. An answer that will not do raises, and leaves it open."""

        def take(session: SetupSession) -> SetupPage:
            if session.question:
                session.question.accept(choose(session.question))
            return self._or_stop(partial(_next_page, session))

        return self._in_session(take)

    def choose_team(self, place: int) -> SetupPage:
        return self._in_session(partial(pages.gm_choice, team=place))

    def start(self, previewed: str = "") -> SetupPage:
        """Start the league, and run its first step if given the digest of that step's preview."""
        return self._in_session(
            lambda session: self._or_stop(partial(self._start, session.enrollment, previewed))
        )

    def cancel(self) -> SetupPage:
        self._sessions.end(self._applicant)
        return SetupPage("Cancelled", ["Nothing was changed."])

    def ask_to_remove(self, *, is_manager: bool) -> SetupPage:
        return pages.removal(self._applicant.sheet, self._removable(is_manager))

    def remove(self, *, is_manager: bool) -> SetupPage:
        name = self._removable(is_manager).name
        self._leagues.remove(self._applicant.sheet)
        return SetupPage(f"{name} has been removed", ["You can stop sharing its Sheet now."])

    def _removable(self, is_manager: bool) -> ServedLeague:
        sheet, server, member, _ = self._applicant
        if not (served := self._leagues.hosted_in(server).get(sheet)):
            raise CommishError("That league is no longer in this server.")
        if not (is_manager or member == served.settings.commissioner):
            raise CommishError("Only its commissioner, or a manager of the server, can do that.")
        return served

    def _start(self, enrollment: Enrollment, previewed: str) -> SetupPage:
        self._leagues.require_addable(self._applicant)
        result = enrollment.start()
        self._sessions.end(self._applicant)
        served = self._leagues.add(self._applicant.sheet, enrollment.service)
        try:
            if previewed:
                step = partial(actions.advance_as_previewed, previewed=previewed)
                result = served.service.transact(step)
        except CommishError as error:
            return pages.started(result, [str(error)])
        return pages.started(result)

    def _in_session(self, act: Callable[[SetupSession], SetupPage]) -> SetupPage:
        """Act on the session, unless the control is from an earlier page or a lost session."""
        if not (session := self._sessions.find(self._applicant)):
            return pages.stopped(self._applicant.sheet, "This /setup has lapsed.")
        with session.lock:
            if self._sessions.find(self._applicant) is not session:  # a second click on Start
                raise CommishError("That has been done already.")
            return act(session) if self._page == session.page else pages.current(session)

    def _or_stop(self, make_page: Callable[[], SetupPage]) -> SetupPage:
        """Return a page, or else end the session and say what must be mended first."""
        try:
            return make_page()
        except BookError as error:
            page = pages.unreadable(self._applicant.sheet, error.problems)
        except CommishError as error:
            page = pages.stopped(self._applicant.sheet, str(error))
        self._sessions.end(self._applicant)
        return page


def _next_page(session: SetupSession) -> SetupPage:
    session.go_on()
    return pages.current(session)
