"""Where a league stands and what it waits for, for the Desk, the terminal and Discord."""

from dataclasses import asdict, dataclass
from datetime import datetime
from zoneinfo import ZoneInfo

from bot.messages.posts import Embed, Post
from bot.text.wording import step_name
from bot.views.profiles import section_fields
from bot.views.questions import describe_game, full_question
from config.settings import Settings
from config.steps import Step
from engine.model.league import Game, League
from engine.phases.year import awaited_games, next_step

NO_TIMETABLE = (
    "run_at is empty, so the league does not run by itself. For Sundays at 18:00, use: "
    'commish set BOOK run_at "sun 18:00"'
)
TIMETABLE_SETTINGS = ("run_at", "time_zone")  # a change to either moves the next run


@dataclass(frozen=True, slots=True)
class OpenQuestion:
    """Something that the league waits to be told. Its field names are keys in `--json` output."""

    id: str
    question: str
    options: tuple[str, ...] = ()
    default: str | None = None
    deadline: datetime | None = None
    team: str | None = None  # None is the commissioner


@dataclass(frozen=True, slots=True, kw_only=True)
class Status:
    """Where a league stands, with the lines in which every front end says so."""

    league: League | None  # None if the book cannot be read
    settings: Settings
    adopted: bool
    paused: bool
    pause_note: str
    last_run: datetime | None
    next_run: datetime | None
    waiting_for: list[OpenQuestion]
    errors: list[str]  # in the book, or else why the last run was stuck
    warnings: list[str]
    unsent: int  # posts that Discord has not taken yet

    @property
    def next_step(self) -> Step | None:
        return next_step(self.league) if self.league else None

    @property
    def games_played(self) -> int:
        """The number of games that the average team has played."""
        if not self.league:
            return 0
        played = sum(game.counted for game in self.league.schedule)
        carried = sum(team.carried_record.games for team in self.league.teams.values())
        return round((2 * played + carried) / len(self.league.playing_teams))

    @property
    def summary(self) -> str:
        """The year, the games played and the next step, in one line."""
        if not (self.league and self.next_step):
            return "The league cannot go on until the problems below are mended."
        played, total = self.games_played, self.league.season_games
        progress = f", {played} of {total} games played" if played else ""
        step = step_name(self.next_step) if self.adopted else "adopt it, with `commish adopt BOOK`"
        return f"{self.league.year}{progress}. Next: {step}."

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
    def timetable_note(self) -> str:
        """The next run or, for a league with no timetable, how to give it one."""
        return self.next_run_note if self.settings.run_at else NO_TIMETABLE

    @property
    def awaited(self) -> dict[str, list[str]]:
        """Who is being waited for, under headings. It is public, so GMs' questions are left out."""
        teams = self.league.teams if self.league else {}
        waits = self.waiting_for
        gms = sorted({teams[wait.team].name for wait in waits if wait.team in teams})
        questions = [wait.question for wait in waits if wait.team is None]
        groups = {"Waiting for GMs": gms, "Waiting for the commissioner": questions}
        return {heading: lines for heading, lines in groups.items() if lines}

    @property
    def awaited_notes(self) -> list[str]:
        """`awaited`, as one line for each heading."""
        return [f"{heading}: {'; '.join(lines)}" for heading, lines in self.awaited.items()]

    def default_outcome(self, wait: OpenQuestion) -> str:
        """Return what happens, and when, if nobody answers."""
        if wait.deadline is None or wait.default is None:
            return "the league waits"
        return f"{wait.default}, at {local_time(wait.deadline, self.settings)}"


def status_post(status: Status, *, with_errors: bool) -> Post:
    """Return the status as a post, with the nearest deadline."""
    groups = status.awaited
    if with_errors and status.errors:
        groups["Needs mending"] = status.errors
    deadlines = [wait.deadline for wait in status.waiting_for if wait.deadline]
    return Post(
        embeds=(
            Embed(title=status.summary, text=status.next_run_note, items=section_fields(groups)),
        ),
        deadline=None if status.paused else min(deadlines, default=None),
    )


def status_document(status: Status) -> dict[str, object]:
    """Return the status as a JSON document."""
    return {
        "year": status.league.year if status.league else None,
        "next_step": status.next_step,
        "paused": status.paused,
        "adopted": status.adopted,
        "games_played": status.games_played,
        "last_run": status.last_run,
        "next_run": status.next_run,
        "waiting_for": [asdict(wait) for wait in status.waiting_for],
        "problems": status.errors,
    }


def step_note(step: Step, *, finished: bool) -> str:
    """Return the line that reports a step, such as "Done: Spring Training."."""
    return f"{'Done' if finished else 'Begun'}: {step_name(step)}."


def local_time(moment: datetime, settings: Settings, form: str = "%a %d %b %Y, %H:%M %Z") -> str:
    """Format a moment in the league's time zone."""
    return moment.astimezone(ZoneInfo(settings.time_zone)).strftime(form)


def step_label(step: Step | None, year: int) -> str:
    """Return what undo calls a step, such as "the playoffs of 2028"."""
    return f"{step_name(step)} of {year}"


def score_id(game: Game) -> str:
    """Return the id under which a reserved game's score is asked for."""
    return f"score-{game.away}-{game.home}"


def open_questions(league: League) -> list[OpenQuestion]:
    """Return the league's unanswered decisions, and the reserved games that hold it up."""
    decisions = [
        OpenQuestion(
            id=each.id,
            question=full_question(league, each),
            options=each.options,
            default=each.default,
            deadline=each.deadline,
            team=each.team,
        )
        for each in league.decisions
        if each.answer is None
    ]
    games = [
        OpenQuestion(
            score_id(game),
            f"{describe_game(league, game)} is reserved for the table. Type its score in the "
            "schedule, or answer with it, visitors first, such as 3-5.",
        )
        for game in awaited_games(league)
    ]
    return decisions + games
