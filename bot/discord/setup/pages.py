"""What /setup shows. Each page is one private message, which fits a phone."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.discord.leagues import ServedLeague
from bot.discord.setup.sessions import SetupSession
from bot.hosting.enrollment import IS_READ_RIGHT
from bot.messages.embeds import clip
from bot.messages.posts import Button, Embed
from bot.posting.outgoing import MAX_LABEL, MAX_OPTIONS, ControlRow, Menu
from bot.service.interviews import InterviewQuestion
from bot.service.results import TransactionResult
from bot.text.grammar import count_of
from bot.text.templates import capitalize_first
from bot.text.wording import step_name
from bot.views.status import step_note
from sheets.problems import Problem
from sheets.tabs import LAYOUT

ID_PATTERN = r"setup:(?P<verb>[a-z]+):(?P<sheet>[\w-]+):(?P<words>.*)"
MAX_SHEET_ID = 64  # Google's are 44 characters, and a control's id holds 100

_MAX_LINE, _MAX_PAGE = 240, 1200
_MAX_HEADLINES, _MAX_PROBLEMS = 3, 5
_MAX_MENUS = 4  # the fifth row is for buttons
_NOT_YET = "The league is not set up yet"


class SetupPage(NamedTuple):
    """A message and its controls."""

    title: str
    lines: Sequence[str]
    rows: Sequence[ControlRow] = ()
    to_copy: Sequence[str] = ()  # shown above it, letter for letter
    member_menu: str = ""  # the id of a menu of the server's members, if it has one

    @property
    def embed(self) -> Embed:
        return Embed(title=self.title, text="\n".join(filter(None, self.lines)))


def control_id(verb: str, sheet: str, *words: object) -> str:
    """Return the id of a button or menu, in the form that `ID_PATTERN` parses."""
    return f"setup:{verb}:{sheet}:{':'.join(map(str, words))}"


def overview(leagues: dict[str, ServedLeague]) -> SetupPage:
    """Say how to add a league, and offer to remove each of a server's, which are by Sheet."""
    lines = [
        "To add a league, type /setup and paste the link of its Google Sheet. Do that in the "
        "channel where its news should go. An empty Sheet gets a new league.",
        "To move a league here from another server or channel, do the same.",
    ]
    rows = [
        [Button(label=f"Remove {served.name}", id=control_id("remove", sheet))]
        for sheet, served in leagues.items()
    ]
    return SetupPage("Set up a league", lines, rows)


def removal(sheet: str, served: ServedLeague) -> SetupPage:
    lines = ["Commish stops running it. Its Sheet is left as it is, and /setup brings it back."]
    remove = Button(label="Remove it", id=control_id("removed", sheet), style="danger")
    return SetupPage(f"Remove {served.name}?", lines, [[remove, _cancel(sheet)]])


def invitation(sheet: str, account: str, code: str) -> SetupPage:
    """Ask for the Sheet to be shared, and for the proof that the member can edit it."""
    lines = [
        "1. In the Sheet, press Share, and add the address above as an Editor.",
        "2. To show that the Sheet is yours, add a new tab, and name it with the code above. "
        "Leave it empty. Commish removes it at the end.",
    ]
    done = Button(label="I have done both", id=control_id("begin", sheet), style="primary")
    return SetupPage("Let Commish into your Sheet", lines, [[done]], to_copy=[account, code])


def stopped(sheet: str, reason: str) -> SetupPage:
    return SetupPage(_NOT_YET, [clip(reason, _MAX_PAGE)], [[_again(sheet)]])


def unreadable(sheet: str, problems: Sequence[Problem]) -> SetupPage:
    """List what must be mended, and allow for the mistake being Commish's own."""
    more = len(problems) - _MAX_PROBLEMS
    lines = [
        "Mend these in the Sheet first.",
        *(clip(str(problem), _MAX_LINE) for problem in problems[:_MAX_PROBLEMS]),
        f"After them, there will be {count_of(more, 'more problem')}." if more > 0 else "",
    ]
    return SetupPage(_NOT_YET, lines, [[_again(sheet), _misread(sheet)]])


def correcting(sheet: str) -> SetupPage:
    lines = [
        f"1. Open the new tab {LAYOUT} in your Sheet.",
        '2. Under "Your words", find the tab, heading or label that is misread.',
        "3. In the yellow cell beside it, choose what it means. Then come back here.",
    ]
    return SetupPage("Correct how your Sheet is read", lines, [[_again(sheet)]])


def current(session: SetupSession) -> SetupPage:
    """Return the page that a session has come to. The last one is slow to make."""
    if session.question:
        return _question(session, session.question)
    return _takeover(session) if session.enrollment.is_running else _preview(session)


def gm_choice(session: SetupSession, team: int) -> SetupPage:
    """Ask who runs the team at this place among the question's."""
    assert session.question
    sheet, words = session.enrollment.applicant.sheet, (session.page, team)
    computer = Button(label="The computer", id=control_id("computer", sheet, *words))
    back = Button(label="Back", id=control_id("answer", sheet))
    return SetupPage(
        f"Who runs the {session.question.teams[team].name}?",
        ["The league will wait for that person's choices."],
        [[computer, back]],
        member_menu=control_id("gm", sheet, *words),
    )


def started(result: TransactionResult, remarks: Sequence[str] = ()) -> SetupPage:
    status = result.status
    lines = [
        step_note(result.step, finished=result.finished) if result.step else "",
        *remarks,
        status.summary,
        status.next_run_note,
        *status.awaited_notes[:_MAX_HEADLINES],
        "You are the commissioner, and the news will be posted in this channel. Try /help.",
    ]
    return SetupPage("The league is running", lines)


def _question(session: SetupSession, question: InterviewQuestion) -> SetupPage:
    sheet, page = session.enrollment.applicant.sheet, session.page
    keep = capitalize_first(question.default) or "Go on"
    typing = Button(label="Type an answer", id=control_id("type", sheet, page))
    buttons = [
        Button(label=keep, id=control_id("answer", sheet, page), style="primary"),
        _misread(sheet) if question.text == IS_READ_RIGHT else typing,
        _cancel(sheet),
    ]
    verb, prompt = ("team", "Choose a team") if question.teams else ("answer", "Choose an answer")
    labels = [team.name for team in question.teams] or question.options
    options = [(str(place), label[:MAX_LABEL], "") for place, label in enumerate(labels)]
    starts = range(0, len(options), MAX_OPTIONS)[:_MAX_MENUS]
    menus = [
        Menu(control_id(verb, sheet, page, at), prompt, options[at : at + MAX_OPTIONS])
        for at in starts
    ]
    room = max(_MAX_PAGE // max(len(question.facts), 1), _MAX_LINE)
    facts = [clip(fact.strip(), room) for fact in question.facts]
    title = "Choose each team that a person runs" if question.teams else question.text
    return SetupPage(title, facts, [*menus, buttons])


def _preview(session: SetupSession) -> SetupPage:
    enrollment = session.enrollment
    sheet, plan = enrollment.applicant.sheet, enrollment.plan()
    first = enrollment.preview(plan)
    stories = first.edition.stories[:_MAX_HEADLINES] if first.edition else ()
    step = [
        f"A preview of its first step, {step_name(first.step)}:" if first.step else "",
        *(f"• {clip(story.headline, _MAX_LINE)}" for story in stories),
        f"That changes {count_of(len(first.changes), 'cell')}." if first.step else "",
    ]
    lines = [
        f"It has {count_of(len(plan.work.league.teams), 'team')}. {plan.result.status.summary}",
        plan.result.status.next_run_note,
        *(step if first.step else first.status.awaited_notes[:_MAX_HEADLINES]),
        *(enrollment.adoption.notes() if enrollment.adoption else ()),
    ]
    run = Button(label="Start and run it", id=control_id("start", sheet, session.page, first.value))
    buttons = [_start(session), *([run] if first.step else []), _cancel(sheet)]
    return SetupPage("Ready to start. Nothing is written yet", lines, [buttons])


def _takeover(session: SetupSession) -> SetupPage:
    enrollment = session.enrollment
    lines = [
        "It will go on from where it stands, with you as its commissioner and its news in this "
        "channel. If it is in another server now, it leaves that one.",
        "It also gets a new secret from this bot." if enrollment.losses else "",
        *enrollment.losses,
    ]
    buttons = [_start(session), _cancel(enrollment.applicant.sheet)]
    return SetupPage("Commish knows this league", lines, [buttons])


def _start(session: SetupSession) -> Button:
    sheet = session.enrollment.applicant.sheet
    return Button(label="Start", id=control_id("start", sheet, session.page), style="success")


def _again(sheet: str) -> Button:
    return Button(label="Try again", id=control_id("begin", sheet), style="primary")


def _misread(sheet: str) -> Button:
    return Button(label="It has misread something", id=control_id("layout", sheet))


def _cancel(sheet: str) -> Button:
    return Button(label="Cancel", id=control_id("cancel", sheet))
