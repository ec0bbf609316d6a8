"""Actions that start a league: founding a new one, or adopting one that a book already holds."""

from collections.abc import Callable, Mapping
from secrets import token_hex

from bot.service.actions.answers import record_answer
from bot.service.results import ActionResult
from bot.service.working_copy import WorkingCopy
from config.errors import CommishError
from config.settings import Settings
from engine.dice import Dice
from engine.model.league import League
from engine.model.schedule import ensure_schedule
from engine.rules import Rules

LeagueBuilder = Callable[[Settings, Rules, Dice], League]


def found(
    work: WorkingCopy, build: LeagueBuilder, settings: Settings, seed: str | None
) -> ActionResult:
    """Fill an empty book with the league that `build` makes."""
    _start(work, seed)
    work.league_if_readable = build(settings, work.snapshot.rules, work.dice)
    work.change_settings(work.league.settings)
    return ActionResult()


def adopt(
    work: WorkingCopy,
    seed: str | None = None,
    games: int | None = None,
    replies: Mapping[str, str] | None = None,
) -> ActionResult:
    """Take over the league in the book. `replies` answer the reader's questions."""
    _start(work, seed)
    for key, value in (replies or {}).items():
        record_answer(work, key, value)
    if games:
        work.reload(work.snapshot.with_season_length(games))
    league = work.league
    if games and league.keeps_schedule and games != league.season_games:
        raise CommishError(
            f"The league's own schedule has {league.season_games} games a team, not {games}. "
            "Leave out --games."
        )
    # People have years of work in their books, so what is hard to take back waits for them.
    chosen = {"approve_trades": True, "approve_winter": True} | ({"games": games} if games else {})
    work.change_settings(work.snapshot.settings.with_values(**chosen), *chosen)
    ensure_schedule(league, work.dice)
    return ActionResult()


def _start(work: WorkingCopy, seed: str | None) -> None:
    """Make this the book's first transaction. Without a seed, the dice get a random one."""
    if work.snapshot.adopted:
        raise CommishError("Commish runs this league already. See: commish status BOOK")
    work.adopting, work.state.seed = True, seed or token_hex(8)
    work.bind_to_spreadsheet()
