"""The season's pictures, each in an embed."""

from typing import TYPE_CHECKING, Literal

from bot.messages.posts import Embed
from bot.pictures.playoffs import bracket_chart, has_bracket
from bot.pictures.season import race_graph
from bot.text.wording import phrase
from config.errors import CommishError
from config.lazy import lazy_module
from engine.model.league import League
from engine.rules import Rules

if TYPE_CHECKING:
    from bot.views import odds
else:
    odds = lazy_module("bot.views.odds")  # numpy, which the other pictures do without

PictureKind = Literal["race", "odds", "bracket"]


def picture_embed(kind: PictureKind, league: League, rules: Rules) -> Embed:
    """Return an embed with the picture, or raise CommishError if there is nothing to draw yet."""
    if kind == "bracket":
        if not league.seeds:
            raise CommishError("There is no bracket until the playoffs begin.")
        if not has_bracket(league):
            raise CommishError("There is no bracket: the playoff games are not all on record.")
        return Embed(title=phrase("page.bracket"), picture=bracket_chart(league))
    if not any(game.score for game in league.schedule):
        raise CommishError("There is nothing to draw until the schedule has its first scores.")
    if kind == "race":
        return Embed(title=phrase("page.race"), picture=race_graph(league))
    return odds.odds_embed(league, rules)
