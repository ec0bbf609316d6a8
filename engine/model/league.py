"""The whole of a league's state."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date, timedelta
from typing import NamedTuple

from config.settings import Settings
from config.steps import AFTER_PLAYOFFS, Step
from engine.model.decisions import Decision, PastTrade, Trade
from engine.model.grades import Grade
from engine.model.players import Player, Prospect
from engine.model.real_stats import LeagueTotals, RealTotals
from engine.model.replay import Replay
from engine.model.statistics import Statistics
from engine.model.teams import Team
from engine.model.totals import HallOfFameCandidate

FULL_SEASON = 162


@dataclass(slots=True)
class Game:
    """One game of the schedule or the playoffs, played or not. Teams are given by id."""

    day: int  # opening day is 1
    away: str
    home: str
    score: tuple[int, int] | None = None  # away, home; never a tie
    reserved: bool = False  # it will be played at the table
    counted: bool = False  # a step has completed it, and has rolled its injury checks
    dice: str = ""  # the rolls that decided it; empty for a typed score
    round: int = 0  # of the playoffs
    # Commish plays it in this step, even if its team is reserved. This is never saved.
    handed_back: bool = field(default=False, compare=False, repr=False)

    @property
    def winner(self) -> str | None:
        if self.score is None:
            return None
        return self.away if self.score[0] > self.score[1] else self.home

    @property
    def loser(self) -> str | None:
        if self.score is None:
            return None
        return self.home if self.winner == self.away else self.away


class GameStart(NamedTuple):
    """What one team brings to a game."""

    team: str
    starter: str  # a slot
    grade: Grade  # for Instant Results


@dataclass(slots=True, kw_only=True)
class League:
    """A league's teams, players, schedule and place in the year. Steps change it in place."""

    name: str
    year: int
    settings: Settings = field(default_factory=Settings)
    teams: dict[str, Team] = field(default_factory=dict)  # by id; no rule depends on their order
    free_agents: list[Player] = field(default_factory=list)  # nor on theirs
    # By id, the other names that the sheet has for a team. They only help to look it up.
    team_codes: dict[str, set[str]] = field(default_factory=dict, compare=False)
    # By Discord id, what members are called. The caller keeps these.
    member_names: dict[str, str] = field(default_factory=dict, compare=False)
    replay: Replay | None = None  # the real season that this year plays again

    # The next phase. It is never GAMES: those are due while the phase is still some games away.
    phase: Step = Step.PIPELINE
    stage: int = 0  # how much of the phase was done before it stopped to wait for someone
    arrivals: list[str] = field(default_factory=list)  # the ids of those who joined teams by then
    decisions: list[Decision] = field(default_factory=list)
    trades: list[Trade] = field(default_factory=list)  # agreed or proposed, and not yet made
    past_trades: list[PastTrade] = field(default_factory=list)  # of about the last year
    trade_blocks: dict[str, list[str]] = field(default_factory=dict)  # players' ids, by team
    # The year in which a person made each of these pitchers a starter or a closer.
    new_roles: dict[str, int] = field(default_factory=dict)

    schedule: list[Game] = field(default_factory=list)
    keeps_schedule: bool = False  # the schedule is the commissioner's, whose days recur each year
    has_fixed_pairings: bool = field(default=False, compare=False)  # its cells cannot be rewritten
    is_schedule_extended: bool = False  # theirs is only the start, and so serves for one year
    opening_day: date = date.min  # the date of day 1
    day: int = 0  # the last league day that is over
    # The teams that a game at the table has left behind, each with its own last day.
    held: dict[str, int] = field(default_factory=dict)
    # By meeting, what their opponents brought to the games that wait for them.
    early_starts: dict[str, list[GameStart]] = field(default_factory=dict)
    seeds: list[str] = field(default_factory=list)
    playoffs: list[Game] = field(default_factory=list)
    series_lengths: list[int] = field(default_factory=list)  # of the rounds that have begun
    champion: str | None = None
    ballot: list[HallOfFameCandidate] = field(
        default_factory=list
    )  # those due for the Hall of Fame

    # The real season that it was founded from, which play-by-play games then play like.
    environment: LeagueTotals | None = None
    # What imported players are measured against: each real league, as "1975 AL", and its year.
    baselines: dict[str, LeagueTotals] = field(default_factory=dict)

    box_scores: int = 0  # how many games have ever had one
    withdrawn_boxes: list[int] = field(default_factory=list)  # of games whose scores were changed
    # What else play-by-play games leave behind. It starts again with the new year.
    stats: Statistics = field(default_factory=Statistics)  # of the regular season
    playoff_stats: Statistics = field(default_factory=Statistics)
    rest: dict[str, tuple[int, int, int, int]] = field(default_factory=dict)  # a pitcher's `Rest`
    rest_rules: str = ""  # the rule set whose fatigue points those are
    entered: dict[int, str] = field(default_factory=dict)  # by day; see `recorded_games`

    def person_name(self, person: str) -> str:
        """Return what to call a human GM, who may be on record by a Discord id."""
        unknown = f"Discord user {person}" if person.isdigit() else person
        return self.member_names.get(person, unknown)

    @property
    def playing_teams(self) -> dict[str, Team]:
        """The teams that take part in this season. One that missed its schedule joins the next."""
        absent = {key for key, team in self.teams.items() if not team.carried_record.games}
        for game in self.schedule:
            if not absent:
                break
            absent -= {game.away, game.home}
        if absent and self.has_final_schedule:
            return {key: team for key, team in self.teams.items() if key not in absent}
        return self.teams

    @property
    def has_final_schedule(self) -> bool:
        """Whether the schedule has begun or is the commissioner's, and so is not made again."""
        return any(self.keeps_schedule or game.score for game in self.schedule)

    @property
    def season_games(self) -> int:
        """How many games a team plays this season."""
        if not self.schedule:
            return self.settings.games
        return round((2 * len(self.schedule) + self.carried_games) / len(self.playing_teams))

    @property
    def full_season_games(self) -> int:
        """How many games a team will play, once a schedule that is only a start is extended."""
        return max(self.season_games, self.settings.games if self.keeps_schedule else 0)

    @property
    def carried_games(self) -> int:
        """The sum of every team's games from before there was a schedule."""
        return sum(team.carried_record.games for team in self.teams.values())

    @property
    def is_replaying(self) -> bool:
        """Whether a real season is being played, during which teams keep their real players."""
        return self.replay is not None and self.phase not in AFTER_PLAYOFFS

    def has_dh(self, home: str) -> bool:
        """Return whether a game in this team's park has a DH. A replay goes by its league."""
        real = self.replay.teams.get(home) if self.replay else None
        return self.settings.designated_hitter and (real is None or real.designated_hitter)

    @property
    def real_totals(self) -> RealTotals:
        return RealTotals(self.environment, tuple(self.baselines.items()))

    def date_of(self, day: int) -> date:
        return self.opening_day + timedelta(days=day - 1)

    def all_players(self) -> Iterator[tuple[Team | None, Player | Prospect]]:
        """Yield every player and prospect with his team, which is None for a free agent."""
        for team in self.teams.values():
            for player in (*team.players_with_bench, *team.prospects):
                yield team, player
        for player in self.free_agents:
            yield None, player
