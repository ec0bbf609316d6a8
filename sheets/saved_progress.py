"""The part of a league that no visible cell holds."""

from collections import Counter
from collections.abc import Iterable
from copy import deepcopy
from datetime import date
from typing import Any

from pydantic import BaseModel, ConfigDict

from config.steps import AFTER_PLAYOFFS, Step
from engine.model.decisions import Decision, PastTrade, Trade
from engine.model.league import Game, GameStart, League
from engine.model.real_stats import LeagueTotals
from engine.model.replay import Replay
from engine.model.totals import HallOfFameCandidate


class SavedProgress(BaseModel):
    """Where a league stands, as the State tab and each undo record store it under `memory`.

    A field that League also has, by the same name, is copied to and from it. The names of the
    fields are stored keys.
    """

    model_config = ConfigDict(frozen=True, extra="forbid")

    name: str
    year: int
    replay: Replay | None = None
    phase: Step = Step.PIPELINE
    stage: int = 0
    arrivals: list[str] = []
    decisions: list[Decision] = []
    trades: list[Trade] = []
    past_trades: list[PastTrade] = []
    trade_blocks: dict[str, list[str]] = {}
    new_roles: dict[str, int] = {}
    keeps_schedule: bool = False
    opening_day: date = date.min
    day: int = 0
    held: dict[str, int] = {}
    early_starts: dict[str, list[GameStart]] = {}
    seeds: list[str] = []
    series_lengths: list[int] = []
    champion: str | None = None
    ballot: list[HallOfFameCandidate] = []
    environment: LeagueTotals | None = None
    baselines: dict[str, LeagueTotals] = {}
    box_scores: int = 0
    withdrawn_boxes: list[int] = []
    rest: dict[str, tuple[int, int, int, int]] = {}
    rest_rules: str = ""
    entered: dict[int, str] = {}

    # A scored game is counted once its day is over. These are the games for which that is wrong.
    out_of_turn: tuple[str, ...] = ()
    # Games reserved or released by a step, where their row has no cell to say so.
    reservations: dict[str, bool] = {}
    # Each day and how many rows it has, where a file's dates are formulas that lose their results.
    formula_days: tuple[tuple[int, int], ...] = ()

    adopted: int = 0  # the year: a table with an earlier one in its title is history
    answers: dict[str, str] = {}
    team_values: dict[str, dict[str, str]] = {}  # those that it would change the rules to clear
    ratings_digest: str = ""  # of how grades and salaries were read at the last step
    is_from_format_1: bool = False  # its layout map is still to be made, as it was read then
    unconfirmed: bool = False  # where the league stands is a guess that waits for an answer


_SHARED = tuple(name for name in SavedProgress.model_fields if name in League.__dataclass_fields__)


def copy_shared_fields(source: League | SavedProgress) -> dict[str, Any]:
    """Return a deep copy of the fields that League and SavedProgress both have."""
    return {name: deepcopy(getattr(source, name)) for name in _SHARED}


def game_keys(games: Iterable[Game]) -> list[str]:
    """Return a key for each game that survives a move of its row."""
    seen: Counter[str] = Counter()
    keys = []
    for game in games:
        plain = f"{game.day}:{game.away}:{game.home}"
        keys.append(f"{plain}:{seen[plain] + 1}" if plain in seen else plain)
        seen[plain] += 1
    return keys


def season_of(progress: League | SavedProgress) -> int:
    """Return the year whose ages and contracts a league holds, which turns with the winter."""
    after_winter = progress.phase in AFTER_PLAYOFFS[AFTER_PLAYOFFS.index(Step.WINTER) + 1 :]
    return progress.year + (after_winter or (progress.phase is Step.WINTER and progress.stage > 0))
