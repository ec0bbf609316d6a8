"""The embeds that follow an edition's stories."""

from bot.messages.posts import Embed
from bot.news.context import NewsContext
from bot.pictures.playoffs import has_bracket
from bot.text.wording import phrase
from bot.views.pictures import picture_embed
from bot.views.standings import standings_text
from config.steps import MARKS
from engine.events import GamesPlayed, PlayoffsSeeded, SeriesWon


def closing_embeds(ctx: NewsContext) -> tuple[Embed, ...]:
    """Return the standings after games, the graphs at a mark, or the bracket in the playoffs."""
    league, rules = ctx.league, ctx.rules
    games = [game for event in ctx.events(GamesPlayed) for game in event.games if not game.round]
    if games:
        return (Embed(title=phrase("page.standings"), table=standings_text(league, games)),)
    if ctx.has_finished(*MARKS) and any(game.score for game in league.schedule):
        return picture_embed("race", league, rules), picture_embed("odds", league, rules)
    bracket_changed = any(ctx.events(kind) for kind in (PlayoffsSeeded, SeriesWon))
    if bracket_changed and has_bracket(league):
        return (picture_embed("bracket", league, rules),)
    return ()
