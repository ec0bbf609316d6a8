"""The questions that start a league, which the terminal and Discord both ask.

Each interview yields a question, and goes on once that has accepted an answer. None writes.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from bot.service import actions
from bot.service.actions.founding import AdoptionChoices, is_first_of, parse_number, read_as_chosen
from bot.service.league_service import LeagueService
from bot.service.local_note import LocalNote
from bot.service.planning import Plan, add_state, build_plan
from bot.service.results import ActionResult
from bot.service.snapshot import Snapshot
from bot.service.working_copy import WorkingCopy
from bot.views.adoption import (
    COMMISH,
    PEOPLE,
    SetupItem,
    SetupTopic,
    adoption_notes,
    setup_items,
)
from config.errors import CommishError
from config.settings import MAX_GAMES, MAX_TEAMS, MIN_GAMES, Settings
from config.timetable import RUN_AT_EXAMPLES
from engine.founding import found_league
from engine.model.teams import Team
from sheets.layout.diagnostics import as_option
from sheets.problems import Problem

_SEASONS = ("20", "40", "60", "80", "100", "120", "162")
_SERIES = ("1", "3", "5", "7", "9")
_OPTIONS = {
    SetupTopic.LAST_SEASON: ("yes", "no"),
    SetupTopic.GAMES: _SEASONS,
    SetupTopic.SERIES_LENGTH: _SERIES,
    SetupTopic.FINAL_LENGTH: _SERIES,
    SetupTopic.PLAYOFFS_BY: (COMMISH, PEOPLE),
}
_TEAM_COUNTS = ("4", "6", "8", "10", "12", "16", "20", "24", "30")
_ZONES = (
    "Eastern", "Central", "Mountain", "Pacific", "Phoenix", "Anchorage", "Honolulu", "Halifax",
    "London", "Berlin", "Tokyo", "Sydney", "UTC",
)  # fmt: skip
_WEEK = ("sun", "mon", "tue", "wed", "thu", "fri", "sat")
_RUN_TIMES = (
    *(f"{days} {time}" for days in (*_WEEK, "daily", "mon thu") for time in ("9am", "6pm")),
    "never",
)


@dataclass(frozen=True, slots=True, kw_only=True)
class InterviewQuestion:
    """One question. `accept` keeps an answer as it was typed, or raises with what is wrong."""

    text: str
    accept: Callable[[str], object]
    default: str = ""  # if there is none, an empty answer goes on to the next question
    options: Sequence[str] = ()  # for a menu; other answers may do too
    facts: Sequence[str] = ()  # to be shown first
    teams: Sequence[Team] = ()  # if the answer is one of these, a colon and a person


class TimetableInterview:
    """Asks when a league runs. `answers` holds the settings that have been chosen."""

    def __init__(self, settings: Settings, usual_zone: str = "UTC") -> None:
        self.answers: dict[str, str] = {}
        self._run_at = settings.run_at or "sun 18:00"
        is_chosen = settings.run_at or settings.time_zone != Settings().time_zone
        self._zone = settings.time_zone if is_chosen else usual_zone

    def questions(self) -> Iterator[InterviewQuestion]:
        yield InterviewQuestion(
            text="Time zone (such as Eastern, Chicago or London)",
            accept=partial(self._take, "time_zone"),
            default=self._zone,
            options=_ZONES,
        )
        yield InterviewQuestion(
            text=f"When should it run ({RUN_AT_EXAMPLES})",
            accept=partial(self._take, "run_at"),
            default=self._run_at,
            options=_RUN_TIMES,
        )

    def _take(self, setting: str, typed: str) -> None:
        self.answers[setting] = getattr(Settings().with_values(**{setting: typed}), setting)


class FoundingInterview:
    """Asks how large a new league of rolled teams is to be."""

    def __init__(self, year: int, seed: str) -> None:
        self._year, self._seed = year, seed
        self._numbers = {"teams": 12, "games": Settings().games}

    def questions(self) -> Iterator[InterviewQuestion]:
        yield InterviewQuestion(
            text="How many teams?",
            accept=partial(self._take, "teams", range(2, MAX_TEAMS + 1)),
            default=str(self._numbers["teams"]),
            options=_TEAM_COUNTS,
            facts=["The Sheet is empty, so Commish will build a new league in it."],
        )
        yield InterviewQuestion(
            text="How many games does a team play in a season?",
            accept=partial(self._take, "games", range(MIN_GAMES, MAX_GAMES + 1)),
            default=str(self._numbers["games"]),
            options=_SEASONS,
        )

    def action(self, work: WorkingCopy) -> ActionResult:
        """Found the league."""
        build = partial(found_league, self._numbers["teams"], year=self._year)
        return actions.found(work, build, Settings(games=self._numbers["games"]), self._seed)

    def _take(self, name: str, allowed: range, typed: str) -> None:
        self._numbers[name] = parse_number(typed, allowed)


class AdoptionInterview:
    """Gathers a commissioner's choices, trying each on one reading of the book."""

    def __init__(
        self, service: LeagueService, snapshot: Snapshot, seed: str | None, games: int | None = None
    ) -> None:
        self._service, self._snapshot, self._seed = service, snapshot, seed
        self._choices = AdoptionChoices(games=games)
        self._tried: tuple[AdoptionChoices, Plan] | None = None
        self._skipped: set[str] = set()
        self._is_sheet_right = True

    def questions(self) -> Iterator[InterviewQuestion]:
        """Ask the reader's questions, confirm what the sheet shows, and ask what it does not."""
        yield from self.readers_questions()
        if shown := [f"  {each}" for each in self.items() if each.origin == "sheet"]:
            yield InterviewQuestion(
                text="Is that right?",
                accept=self._take_confirmation,
                default="yes",
                options=("yes", "no"),
                facts=["Your sheet shows", *shown],
            )
        for topic in SetupTopic:
            item = self._item(topic)
            origins = ("default",) if self._is_sheet_right else ("default", "sheet")
            if item and item.question and item.origin in origins:
                yield from self._setup_questions(item)
                yield from self.readers_questions()  # the season's length may raise one

    def action(self, work: WorkingCopy) -> ActionResult:
        """Adopt the league with the choices so far."""
        return self._adopt(self._choices, work)

    @property
    def plan(self) -> Plan:
        """What adopting the league with the choices so far would do."""
        return self._try(self._choices)

    def items(self) -> list[SetupItem]:
        """Return each topic as it now stands."""
        work = self.plan.work
        return setup_items(work.league, work.snapshot.reading.shown, self._choices.topics)

    def notes(self) -> list[str]:
        """Return which tabs will be added, and how to keep a copy."""
        return adoption_notes(list(self.plan.batch.new_tabs), is_file=self._snapshot.grid.is_file)

    def _adopt(self, choices: AdoptionChoices, work: WorkingCopy) -> ActionResult:
        return actions.adopt(work, self._seed, choices.games, choices.replies, choices.setup)

    def _try(self, choices: AdoptionChoices) -> Plan:
        if not self._tried or self._tried[0] != choices:
            env, now = self._service.env, self._service.clock()
            plan = build_plan(self._snapshot, partial(self._adopt, choices), env, now, LocalNote())
            add_state(plan)
            self._tried = choices, plan
        return self._tried[1]

    def _item(self, topic: SetupTopic) -> SetupItem | None:
        return next((each for each in self.items() if each.topic is topic), None)

    def _take_confirmation(self, typed: str) -> None:
        self._is_sheet_right = is_first_of(typed, "yes", "no")

    def _setup_questions(self, item: SetupItem) -> Iterator[InterviewQuestion]:
        """Ask about a topic. One that is answered a team at a time is asked until it stands."""
        teams = list(self.plan.work.league.teams.values())
        places = [str(number) for number in range(1, len(teams) + 1)]
        before = None
        while before != self._choices:
            before = self._choices
            yield InterviewQuestion(
                text=item.question,
                accept=partial(self._take_setup, item),
                default=item.default,
                options=(_OPTIONS | {SetupTopic.PLAYOFF_TEAMS: places}).get(item.topic, ()),
                facts=[] if item.default else [str(self._item(item.topic))],
                teams=teams if item.topic is SetupTopic.PEOPLE else (),
            )
            if item.default:
                return

    def _take_setup(self, item: SetupItem, typed: str) -> None:
        """Keep an answer if the league can be adopted with it."""
        if typed not in ("", item.default):
            choices = self._choices.with_answer(item.topic, typed)
            self._try(choices)
            self._choices = choices

    def readers_questions(self) -> Iterator[InterviewQuestion]:
        """Ask them one at a time, since an answer may settle others or raise more."""
        while not self._snapshot.adopted and (question := self._next_question()):
            yield InterviewQuestion(
                text="Your answer",
                accept=partial(self._take_reply, question),
                options=question.options,
                facts=[str(question), f"For example: {', '.join(question.options)}"],
            )

    def _next_question(self) -> Problem | None:
        is_tried = self._tried and self._tried[0] == self._choices
        snapshot = (
            self.plan.work.snapshot if is_tried else read_as_chosen(self._snapshot, self._choices)
        )
        return next((each for each in snapshot.questions if each.id not in self._skipped), None)

    def _take_reply(self, question: Problem, typed: str) -> None:
        if not typed:
            self._skipped.add(question.id)
            return
        reply = as_option(typed, question.options)
        choices = replace(self._choices, replies={**self._choices.replies, question.id: reply})
        if any(e.id == question.id for e in read_as_chosen(self._snapshot, choices).questions):
            raise CommishError(f"That does not settle it. Try: {', '.join(question.options)}.")
        self._choices = choices
