"""Short names for the things that a Discord button acts on. Its id holds 100 characters."""

import re
from base64 import urlsafe_b64encode
from hashlib import blake2b

from config.settings import Settings
from engine.model.decisions import Decision, Topic
from engine.model.league import League
from sheets.bot_tabs.state import State

CONTROL = r"(?P<league>[\w-]{8}):(?P<verb>[a-z-]+):(?P<words>.*)"

_MENTION = re.compile(r"<[@#]!?(\d+)>")
_DISCORD_ID = re.compile(r"[0-9]{17,20}")


def token(*parts: object) -> str:
    """Eight characters."""
    digest = blake2b(" ".join(map(str, parts)).encode(), digest_size=6).digest()
    return urlsafe_b64encode(digest).decode()


def league_token(state: State, settings: Settings) -> str:
    """It outlasts a move to another computer, but not to another server."""
    name = state.memory and state.memory.name
    return token(state.spreadsheet_id, state.seed, name, settings.discord_server)


def decision_token(league: League, decision: Decision) -> str:
    """A decision's id comes round again, and an old button must not answer a new question."""
    outlasts_phases = decision.topic in (Topic.CONSENT, Topic.APPROVE)
    return token(decision.id) if outlasts_phases else token(decision.id, league.year, league.phase)


def control_id(league: str, verb: str, *words: object) -> str:
    return f"{league}:{verb}:{':'.join(map(str, words))}"


def without_mention(typed: str) -> str:
    """The id in a mention of a member or a channel. Other text stays as it is."""
    found = _MENTION.fullmatch(typed.strip())
    return found[1] if found else typed.strip()


def is_member(person: str) -> bool:
    """Whether a GM is known by a Discord id, rather than by a name."""
    return bool(_DISCORD_ID.fullmatch(person))
