"""A player's card in one of the play-by-play games."""

from bot.news.names import name
from bot.news.posts import Card, Item
from bot.office.questions import find_man
from config.errors import CommishError
from engine.games.field.profiles import profile_of
from engine.games.registry import league_rule_set
from engine.league.league import League
from engine.league.players import Prospect
from engine.rules import Rules

_USUAL_GAME = "deadball"  # its charts are all as printed


def game_of(league: League, chosen: str | None) -> str:
    """The game that was asked for, or else the league's, unless that has no cards."""
    return chosen or (_USUAL_GAME if league.settings.rules == "instant" else league.settings.rules)


def game_card(league: League, rules: Rules, typed: str, chosen: str | None) -> Card:
    man = find_man((man for _, man in league.everyone()), typed)
    if isinstance(man, Prospect):
        raise CommishError(
            f"{name(man.name)} is a prospect, and has no card until he is called up."
        )
    team = next(team for team, each in league.everyone() if each is man)
    game = league_rule_set(game_of(league, chosen), rules)
    title, rows = game.describe(man)
    own = game.own_cards.of(profile_of(man))
    source = "The league's own card" if own else "Derived from his grades"
    return Card(
        title=title,
        text=f"{man.position}, {team.name if team else 'free agent'}",
        items=tuple(Item(headline=label, detail=value) for label, value in rows),
        colour=team.colour if team else None,
        footer=f"{source}. Unofficial; the game is by {game.credit}.",
    )
