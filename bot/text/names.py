"""What the paper calls teams and players."""

from collections import Counter

from bot.text.grammar import is_plural, one_line, surname
from bot.text.templates import Subject
from bot.text.wording import phrase, phrases
from engine.events import Who
from engine.model.league import League
from engine.model.positions import natural_position
from engine.rules.lineups import REPLACEMENT

LONGEST_NAME = 60


def name(text: str) -> str:
    return one_line(text, LONGEST_NAME)


def short_names(league: League) -> dict[str, str]:
    """By team id: "Owls" for the Ashford Owls, unless another team's name ends the same way."""
    full = {key: name(team.name) for key, team in league.teams.items()}
    nicknames = {key: nickname(text) for key, text in full.items()}
    uses = Counter(nicknames.values())
    return {key: short if uses[short] == 1 else full[key] for key, short in nicknames.items()}


def nickname(team: str) -> str:
    words = team.split()
    if not is_plural(team) or " of " in team:
        return team
    two_words = len(words) > 1 and words[-2].lower() in phrases()["nickname"]["first_words"]
    return " ".join(words[-2:] if two_words else words[-1:])


def with_article(team: str) -> Subject:
    """A team's name as it stands in a sentence: the Owls, but Dallas and Bob's Bombers."""
    plural = is_plural(team := name(team))
    bare = not plural or team.lower().startswith(("the ", "los ", "las ", "les "))
    return Subject(team if bare or "'s " in team else f"the {team}", plural)


def position(code: str) -> str:
    """A slot, a position or a prospect's group, as the player who plays it."""
    return str(phrases()["position"].get(natural_position(code), code))


def hero_name(listed: str) -> str:
    """A box score's "Replacement LF" is nobody's name."""
    kind, _, slot = listed.partition(" ")
    nameless = kind in (REPLACEMENT, "Reserve") and (role := position(slot)) != slot
    return phrase("profile.fill_in", position=role) if nameless else name(listed)


def profile(man: Who) -> str:
    """Such as "B+ starter", or "shortstop (A power)" for a hitter and his best tool."""
    role, grades = position(man.position), dict(man.grades)
    if man.potential is not None:
        return phrase("profile.prospect", position=role, potential=man.potential)
    if "grade" in grades:
        return phrase("profile.pitcher", position=role, grade=grades["grade"])
    tools = ("hitting", "power") if man.position == "DH" else ("hitting", "power", "defense")
    grade, tool = max((grade, tool) for tool, grade in man.grades if tool in tools)
    return phrase("profile.hitter", position=role, grade=grade, tool=tool)


def player_facts(man: Who) -> dict[str, object]:
    return {
        "player": name(man.name),
        "surname": surname(name(man.name)),
        "age": man.age,
        "position": position(man.position),
        "profile": profile(man),
    }


def division_name(division: str) -> str:
    """As it stands in a sentence: "the East", "Division 2", or "the league" where there is one."""
    if not division:
        return phrase("standing.league")
    bare = division.lower().startswith(("the ", "division ", "group ")) or len(division) < 3
    return name(division) if bare else f"the {name(division)}"
