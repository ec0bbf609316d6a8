"""What kind of player someone is, in a fan's words and with no grades."""

from bot.text.names import position_name
from bot.text.wording import phrase
from engine.events import PlayerSnapshot
from engine.model.grades import Grade
from engine.model.positions import DH, natural_position

STAR_WORTH = 5.5

_TOOLS = ("power", "hitting", "defense")


def describe_player(player: PlayerSnapshot) -> str:
    """Describe a player, as in "front-line starter", "slugging catcher" or "outfield prospect"."""
    position, grades = position_name(player.position), dict[str, Grade](player.grades)
    if player.potential is not None:
        return phrase("description.prospect", position=position)
    if "grade" in grades:
        return phrase(f"{natural_position(player.position)}.{tier(player.worth)}")
    tools = [each for each in _TOOLS if each != "defense" or player.position != DH]
    best = max(tools, key=grades.__getitem__)
    has_a_tool = grades[best] >= Grade.B_PLUS
    kind = best if has_a_tool and player.worth < STAR_WORTH else tier(player.worth)
    return phrase(f"description.{kind}", position=position)


def describe_billing(worth: float) -> str:
    """Describe what the scouts see in a prospect, as in "a future star"."""
    return phrase(f"billing.{tier(worth)}")


def describe_turn(rating: str, rose: bool) -> str:
    """Describe a change in a rating, or in "all", to follow "he", as in "found more pop"."""
    return phrase(f"{'rose' if rose else 'fell'}.{rating}")


def tier(worth: float) -> str:
    """Return which of five levels a worth is nearest to, from "fringe" to "star"."""
    names = ("fringe", "ordinary", "good", "very_good", "star")
    return names[min(max(int(worth + 0.5), Grade.D), Grade.A) - Grade.D]
