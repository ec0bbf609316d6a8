"""The regular season, a league day at a time, up to the next mark."""

from collections import defaultdict
from math import ceil

from config.steps import Step
from engine.dice import Dice
from engine.events import GamesPlayed, RegularSeasonEnded
from engine.games.holds import (
    days_to_play,
    first_open_day,
    is_awaiting_score,
    meeting_name,
    next_day,
    playing_day,
    stopping_days,
)
from engine.games.play import GameResolver
from engine.injuries import InjuryTracker, roll_game_injury
from engine.model.box_scores import BoxScore
from engine.model.league import Game, GameStart, League
from engine.model.schedule import ensure_schedule, games_to_schedule
from engine.model.teams import Team
from engine.phases.playoffs import final_seeds
from engine.step_context import StepContext
from engine.tables import FACES

_SHARE_OF_SEASON = {Step.QUARTER: 0.25, Step.HALF: 0.5, Step.THREE_QUARTER: 0.75}


def games_due(league: League) -> int:
    """Return how many of the league's games must still be completed before its next phase."""
    if league.phase not in (*_SHARE_OF_SEASON, Step.PLAYOFFS):
        return 0
    carried = league.carried_games // 2
    counted = sum([game.counted for game in league.schedule])
    total = len(league.schedule) or games_to_schedule(league) * len(league.teams) // 2
    if league.phase is Step.PLAYOFFS:
        return total - counted
    per_team = ceil(league.season_games * _SHARE_OF_SEASON[league.phase])
    return min(ceil(per_team * len(league.playing_teams) / 2) - carried, total) - counted


def table_games_due(league: League) -> list[Game]:
    """Return the games at the table that need a score, and that both teams have come to."""
    ready = [
        game
        for game in league.schedule
        if not game.score and game.day <= league.day + 1 and is_awaiting_score(game, league.teams)
        if all(day == next_day(league, team) for team, day in days_to_play(league, game).items())
    ]
    last_day = _last_day_before_mark(league) if ready else 0
    return [game for game in ready if min(days_to_play(league, game).values()) <= last_day]


def can_catch_up(league: League) -> bool:
    """Return whether a held team has had the score that it was waiting for."""
    stops = stopping_days(league, league.schedule) if league.held else {}
    return any(stops.get(team) != last + 1 for team, last in league.held.items())


def is_stopped(league: League) -> bool:
    """Return whether every game that is left before the mark waits on a game at the table."""
    if not table_games_due(league) or can_catch_up(league):
        return False
    stops, last_day = stopping_days(league, league.schedule), _last_day_before_mark(league)
    return not any(
        all(day < stops.get(team, day + 1) and day <= last_day for team, day in days.items())
        for days in (days_to_play(league, game) for game in league.schedule if not game.counted)
    )


def _last_day_before_mark(league: League) -> int:
    """Return the day that brings the next phase, which is the same whoever is held."""
    days = [
        game.day if game.day > league.day else max(days_to_play(league, game).values())
        for game in league.schedule
        if not game.counted
    ]
    return max([league.day, *sorted(days)[: max(games_due(league), 0)]])


def play_days(ctx: StepContext, *, only_held: bool = False) -> None:
    """Let held teams catch up, and then play up to `days_per_run` days, stopping at the mark."""
    league = ctx.league
    if league.day == 0 or not league.schedule:
        ensure_schedule(league, ctx.league_dice)
    new_days = 0 if only_held else league.settings.days_per_run
    last_day = min(league.day + new_days, _last_day_before_mark(league))
    run = _RunOfDays(ctx)
    for day in range(first_open_day(league), last_day + 1):
        if not run.play_day(day):
            break
    if league.early_starts:
        unplayed = {meeting_name(game) for game in league.schedule if not game.counted}
        kept = sorted(league.early_starts.keys() & unplayed)
        league.early_starts = {name: league.early_starts[name] for name in kept}
    if run.completed:
        ctx.report(GamesPlayed(games=tuple(run.completed), boxes=tuple(run.boxes)))
        if league.phase is Step.PLAYOFFS and not games_due(league):
            ctx.report(RegularSeasonEnded(seeds=tuple(final_seeds(ctx))))


class _RunOfDays:
    """Plays one step's days in order, and collects their games and box scores."""

    def __init__(self, ctx: StepContext) -> None:
        self.completed: list[Game] = []
        self.boxes: list[BoxScore] = []
        self._ctx, self._league = ctx, ctx.league
        self._injuries, self._injury_check = InjuryTracker(ctx), ctx.rules.injuries.check
        self._resolver = GameResolver(ctx, ctx.season_rules)
        self._open: list[Game] = []  # games whose day has come
        self._by_day: dict[int, list[Game]] = defaultdict(list)
        first_day = first_open_day(ctx.league)
        for game in ctx.league.schedule:
            if not game.counted:
                is_overdue = game.day < first_day
                self._by_day[first_day if is_overdue else game.day].append(game)

    def play_day(self, day: int) -> bool:
        """Play a day for the teams that have come to it, or return False if the league stops."""
        league = self._league
        self._open = [game for game in self._open if not game.counted] + self._by_day[day]
        waiting = stopping_days(league, self._open)
        if not (waiting or league.held):  # as on most days, everyone is present
            league.day = day
            self._play_games({*league.teams, None})
            return True
        if waiting and day > league.day and is_stopped(league):
            return False
        with playing_day(league, day, waiting) as present:
            self._play_games(present)
        return True

    def _play_games(self, present: set[str | None]) -> None:
        """Play the open games of these teams, count down injuries, and roll new ones."""
        played: list[str] = []
        failed_checks: list[tuple[Team, Dice]] = []
        meetings: dict[str, int] = {}  # tells apart the games of a doubleheader
        early_starts = self._league.early_starts
        for game in self._open:
            name, to_come, early = meeting_name(game), [game.away, game.home], None
            number = meetings[name] = meetings.get(name, 0) + 1
            if name in early_starts and number <= len(early_starts[name]):
                early = early_starts[name][number - 1]
                to_come = [key for key in to_come if key != early.team]
            is_ready = present.issuperset(to_come)
            if teams := to_come if is_ready else [key for key in to_come if key in present]:
                dice = self._ctx.dice.named(name, number)
                # The checks come first, so that they fall the same for a typed or rolled score.
                failed_checks += self._check_injuries(game, teams, dice)
                played += teams
                if is_ready:
                    self._complete(game, dice, early)
                else:
                    early_starts.setdefault(name, []).append(self._resolver.start_early(teams[0]))
        self._injuries.pass_day(played, present)
        for team, dice in sorted(failed_checks, key=lambda failed: failed[0].id):
            roll_game_injury(self._ctx, team, dice)

    def _check_injuries(self, game: Game, teams: list[str], dice: Dice) -> list[tuple[Team, Dice]]:
        """Roll both sides' checks, and return those of `teams` that fail, with their dice."""
        if self._league.replay:  # real playing time has the real injuries in it
            return []
        check, failed = self._injury_check, []
        for key in (game.away, game.home):
            if check.hits[roll := dice.below(36)] and key in teams:
                injury_dice = dice.named("injury", key)
                injury_dice.note(f"Injury on {check.label}", FACES[roll], True)
                failed.append((self._league.teams[key], injury_dice))
        return failed

    def _complete(self, game: Game, dice: Dice, early: GameStart | None) -> None:
        self.completed.append(game)
        if box := self._resolver.resolve(game, dice, early):
            self.boxes.append(box)
