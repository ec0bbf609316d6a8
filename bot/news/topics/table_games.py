"""The story of the games that were played at the table, which leads its edition."""

from collections.abc import Iterator
from typing import Any

from bot.news.context import NewsContext
from bot.news.stories import Section, StoryOutline
from bot.news.team_history import recall_meeting
from bot.news.topics.registry import feature
from bot.text.grammar import count_of, one_line
from bot.text.scores import format_score, margin_of
from bot.text.wording import phrase
from engine.events import GamesPlayed
from engine.model.league import Game

_SCORE = 99  # only a title outranks it
_MOST_LISTED = 6
_NOTE_LENGTH = 300


@feature
def table_games(ctx: NewsContext) -> Iterator[StoryOutline]:
    """Outline the games whose scores were typed. One with a note comes first, then the closest."""
    typed = [game for each in ctx.events(GamesPlayed) for game in each.games if not game.dice]
    if not typed:
        return
    lead, *others = sorted(typed, key=lambda game: (not _note(game, ctx), margin_of(game)))
    lines = [
        " ".join(filter(None, (ctx.say("table.result", **_facts(game, ctx)), _note(game, ctx))))
        for game in others[:_MOST_LISTED]
    ]
    if more := len(others[_MOST_LISTED:]):
        lines.append(ctx.say("table.more", games=count_of(more, "more game")))
    winner, loser = lead.winner or "", lead.loser or ""
    is_shutout = 0 in (lead.score or ())
    yield StoryOutline(
        "table_game",
        _SCORE,
        _facts(lead, ctx),
        angle="table_shutout" if is_shutout else "table_close" if margin_of(lead) == 1 else "",
        notes=[_note(lead, ctx), recall_meeting(winner, loser, ctx)],
        sections=[Section(phrase("table.heading"), lines)],
        kind="table_game",
        team=winner,
        rival=loser,
        others=[team for game in others for team in (game.away, game.home)],
    )


def _facts(game: Game, ctx: NewsContext) -> dict[str, Any]:
    names = {
        "winner": ctx.short_names[game.winner or ""],
        "loser": ctx.short_names[game.loser or ""],
    }
    return names | {"score": format_score(game), "date": ctx.date_of(game)}


def _note(game: Game, ctx: NewsContext) -> str:
    notes = " ".join(note for noted, note in ctx.background.game_notes if noted is game)
    text = one_line(notes, _NOTE_LENGTH)
    return ctx.say("table.note", note=text) if text else ""
