"""Telling the news channel which games at the table the league waits for."""

from bot.messages.posts import Post
from bot.service.notices import notice
from bot.service.working_copy import WorkingCopy
from bot.views.questions import describe_game
from bot.views.status import Status
from engine.games.holds import meeting_name
from engine.phases.year import awaited_games, is_stopped_for_scores

_HELD = "At the table: these teams wait for a score, and the rest play on"
_STOPPED = "At the table: the league waits for a score"


def announce_table_games(work: WorkingCopy, status: Status) -> list[Post]:
    """Return a post if another game is now awaited, or if one has come to stop the whole league."""
    if not (status.adopted and (league := status.league)):
        return []
    games, told = awaited_games(league), work.state.announced
    is_stopped = bool(games) and is_stopped_for_scores(league)
    names = [meeting_name(game) for game in games]
    work.state.announced = {name: is_stopped or told.get(name, False) for name in names}
    if work.state.announced.items() <= told.items():
        return []
    lines = (describe_game(league, game) for game in games)
    return [notice("news", _STOPPED if is_stopped else _HELD, *lines)]
