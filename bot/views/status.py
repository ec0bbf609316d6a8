"""Where a league stands and what it waits for, for the Desk, the terminal and Discord."""

from dataclasses import dataclass
from datetime import datetime
from zoneinfo import ZoneInfo

from bot.text.wording import step_name
from bot.views.questions import describe_game, question
from config.settings import Settings
from config.steps import Step
from engine.model.league import Game, League
from engine.phases.year import awaited_games, next_step

NO_TIMETABLE = (
    "run_at is empty, so the league does not run by itself. For Sundays at 18:00, use: "
    'commish set BOOK run_at "0 18 * * sun"'
)


@dataclass(frozen=True, slots=True)
class Wait:
    id: str
    question: str
    options: tuple[str, ...] = ()
    default: str | None = None
    deadline: datetime | None = None
    team: str | None = None  # None is the commissioner


@dataclass(frozen=True, slots=True, kw_only=True)
class Status:
    league: League | None  # None if the book cannot be read
    settings: Settings
    adopted: bool
    paused: bool
    pause_note: str
    last_run: datetime | None
    next_run: datetime | None
    waiting_for: list[Wait]
    errors: list[str]  # in the book, or else why the last run was stuck
    warnings: list[str]
    unsent: int

    @property
    def next_step(self) -> Step | None:
        return next_step(self.league) if self.league else None

    @property
    def games_played(self) -> int:
        """By the average team."""
        if not self.league:
            return 0
        played = sum(game.counted for game in self.league.schedule)
        carried = sum(team.carried_record.games for team in self.league.teams.values())
        return round((2 * played + carried) / len(self.league.teams))

    @property
    def standing(self) -> str:
        if not (self.league and self.next_step):
            return "The league cannot go on until the problems below are mended."
        each, whole = self.games_played, self.league.season_games
        progress = f", {each} of {whole} games played" if each else ""
        return f"{self.league.year}{progress}. Next: {step_name(self.next_step)}."

    @property
    def last_run_note(self) -> str:
        when = local_time(self.last_run, self.settings) if self.last_run else "none yet"
        return f"Last run: {when}"

    @property
    def next_run_note(self) -> str:
        if self.paused:
            return self.pause_note
        if self.next_run:
            return f"Next run: {local_time(self.next_run, self.settings)}"
        return "Next run: none, since the run_at setting is empty"

    @property
    def awaited(self) -> dict[str, list[str]]:
        """What everyone may know: of the GMs, only whose answers are still to come."""
        teams, waits = self.league.teams if self.league else {}, self.waiting_for
        groups = {
            "Waiting for GMs": sorted({teams[w.team].name for w in waits if w.team in teams}),
            "Waiting for the commissioner": [w.question for w in waits if w.team is None],
        }
        return {whom: lines for whom, lines in groups.items() if lines}

    def silence(self, wait: Wait) -> str:
        if wait.deadline is None or wait.default is None:
            return "the league waits"
        return f"{wait.default}, at {local_time(wait.deadline, self.settings)}"


def local_time(moment: datetime, settings: Settings) -> str:
    return f"{moment.astimezone(ZoneInfo(settings.time_zone)):%a %d %b %Y, %H:%M %Z}"


def step_label(step: Step | None, year: int) -> str:
    """Return what undo calls a step, such as "the playoffs of 2028"."""
    return f"{step_name(step)} of {year}"


def score_id(game: Game) -> str:
    """Return the id under which a reserved game's score is asked for."""
    return f"score-{game.away}-{game.home}"


def league_waits(league: League) -> list[Wait]:
    """Return the league's unanswered decisions, and the reserved games that hold it up."""
    decisions = [
        Wait(each.id, question(league, each), each.options, each.default, each.deadline, each.team)
        for each in league.decisions
        if each.answer is None
    ]
    games = [
        Wait(
            score_id(game),
            f"{describe_game(league, game)} is reserved for the table. Type its score in the "
            "schedule, or answer with it, visitors first, such as 3-5.",
        )
        for game in awaited_games(league)
    ]
    return decisions + games
