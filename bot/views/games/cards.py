"""A player's card in one of the play-by-play games."""

from bot.lookup import find_player_and_team
from bot.messages.posts import Embed, EmbedField
from bot.text.names import display_name
from config.errors import CommishError
from engine.games.core.profiles import profile_of
from engine.games.registry import league_rule_set
from engine.model.league import League
from engine.model.players import Player, Prospect
from engine.rules import Rules

_DEFAULT_GAME = "deadball"  # its charts are all as printed


def choose_game_name(league: League, chosen: str | None) -> str:
    """Return the rule set that was asked for, or else the league's, unless that has no cards."""
    return chosen or (
        _DEFAULT_GAME if league.settings.rules == "instant" else league.settings.rules
    )


def _derived_from(player: Player, game: str) -> str:
    real = player.traits.real
    if player.traits.deadball and game == "deadball":
        return "His ratings from the league's own sheet, moved by any winters since"
    if not real:
        return "Derived from his grades"
    return f"Made from his {real.league or 'real'} record, and moved by any change in his grades"


def game_card_embed(league: League, rules: Rules, typed: str, chosen: str | None) -> Embed:
    """Return the card of the player whose name was `typed`, in the `chosen` rule set."""
    team, player = find_player_and_team(league.all_players(), typed)
    if isinstance(player, Prospect):
        raise CommishError(
            f"{display_name(player.name)} is a prospect, and has no card until he is called up."
        )
    game = league_rule_set(choose_game_name(league, chosen), rules, league)
    title, rows = game.describe(player)
    own = game.own_cards.find(profile_of(player))
    source = "The league's own card" if own else _derived_from(player, game.name)
    return Embed(
        title=title,
        text=f"{player.position}, {team.name if team else 'free agent'}",
        items=tuple(EmbedField(headline=label, detail=value) for label, value in rows),
        color=team.color if team else None,
        footer=f"{source}. Unofficial; the game is by {game.credit}.",
    )
