"""How teams, players, positions and divisions are named in text."""

import re
from collections import Counter

from bot.text.grammar import is_plural, one_line, surname
from bot.text.templates import Subject
from bot.text.wording import phrase, phrases, sentence
from engine.events import PlayerSnapshot
from engine.model.league import League
from engine.model.players import HITTER_ATTRIBUTES
from engine.model.positions import natural_position
from engine.rules.lineups import REPLACEMENT

MAX_NAME_LENGTH = 60

_OWN_ARTICLE = re.compile(r"(the|los|las|les) (?!angeles|vegas|cruces)", re.IGNORECASE)


def display_name(text: str) -> str:
    """Return a name that someone typed as one printable line of limited length."""
    return one_line(text, MAX_NAME_LENGTH)


def short_names(league: League) -> dict[str, str]:
    """Return each team's short name, by id.

    The Ashford Owls are "Owls", unless another team's name ends the same way.
    """
    full = {key: display_name(team.name) for key, team in league.teams.items()}
    nicknames = {key: nickname(text) for key, text in full.items()}
    uses = Counter(nicknames.values())
    return {key: short if uses[short] == 1 else full[key] for key, short in nicknames.items()}


def nickname(team: str) -> str:
    """Return a team's name without its town, or the whole name if the two cannot be told apart."""
    words = team.split()
    if not is_plural(team) or " of " in team:
        return team
    two_words = len(words) > 1 and words[-2].lower() in phrases()["nickname"]["first_words"]
    return " ".join(words[-2:] if two_words else words[-1:])


def with_article(team: str) -> Subject:
    """Return a team's name as used in a sentence: the Owls, but Dallas and Bob's Bombers."""
    plural = is_plural(team := display_name(team))
    needs_no_article = not plural or _OWN_ARTICLE.match(team)
    return Subject(team if needs_no_article or "'s " in team else f"the {team}", plural)


def position_name(code: str) -> str:
    """Return the word for the player at a slot, a position or a prospect's group."""
    return str(phrases()["position"].get(natural_position(code), code))


def hero_name(box_score_name: str) -> str:
    """Return a box score's name for use in a story, where "Replacement LF" would not do."""
    kind, _, slot = box_score_name.partition(" ")
    nameless = kind in (REPLACEMENT, "Reserve") and (role := position_name(slot)) != slot
    return phrase("profile.fill_in", position=role) if nameless else display_name(box_score_name)


def describe_grades(player: PlayerSnapshot) -> str:
    """Describe a player: "B+ starter", or "shortstop (A power)" for a hitter and his best tool."""
    role, grades = position_name(player.position), dict(player.grades)
    if player.potential is not None:
        return phrase("profile.prospect", position=role, potential=player.potential)
    if "grade" in grades:
        return phrase("profile.pitcher", position=role, grade=grades["grade"])
    tools = ("hitting", "power") if player.position == "DH" else ("hitting", "power", "defense")
    grade, tool = max((grade, tool) for tool, grade in player.grades if tool in tools)
    return phrase("profile.hitter", position=role, grade=grade, tool=tool)


def list_grades(player: PlayerSnapshot) -> str:
    """Return a player's ratings for the line under a story, such as "Grade B+"."""
    if player.potential is not None:
        return sentence("ratings.potential", potential=player.potential)
    grades = dict(player.grades)
    named = (each for each in ("grade", *HITTER_ATTRIBUTES) if each in grades)
    return ", ".join(f"{sentence(f'rating.{each}')} {grades[each]}" for each in named)


def player_facts(player: PlayerSnapshot) -> dict[str, object]:
    """Return the values of a player's placeholders."""
    return {
        "player": display_name(player.name),
        "surname": surname(display_name(player.name)),
        "age": player.age,
        "position": position_name(player.position),
        "profile": describe_grades(player),
    }


def division_name(division: str) -> str:
    """Return a division's name as used in a sentence.

    For example "the East", "Division 2", or "the league" if there are no divisions.
    """
    if not division:
        return phrase("standing.league")
    needs_no_article = (
        division.lower().startswith(("the ", "division ", "group ")) or len(division) < 3
    )
    return display_name(division) if needs_no_article else f"the {display_name(division)}"
