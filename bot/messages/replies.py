"""What a GM types to the bot in private, and the ids that tie it to a message of one league."""

import re
from dataclasses import dataclass
from datetime import datetime
from hashlib import blake2b
from typing import NamedTuple, Self

from sheets.bot_tabs.state import State

_POST_ID = re.compile(r"([0-9a-f]{6})-(\d+)-[0-9a-f]+")


class PostSource(NamedTuple):
    """The league that wrote a direct message, and its commit at the time.

    The message's id begins with these, since one person may be a GM in two of the bot's leagues.
    """

    league: str
    commit: int

    @classmethod
    def of(cls, state: State) -> Self:
        """Return the source of the posts that are written from this state."""
        league = f"{state.spreadsheet_id} {state.seed}"
        return cls(blake2b(league.encode(), digest_size=3).hexdigest(), state.commit)

    @classmethod
    def in_post_id(cls, post_id: str) -> Self | None:
        """Return the source with which a post's id begins, if it has one."""
        found = _POST_ID.fullmatch(post_id)
        return cls(found[1], int(found[2])) if found else None

    def post_id(self, digest: str) -> str:
        return f"{self.league}-{self.commit}-{digest}"


@dataclass(frozen=True, slots=True, kw_only=True)
class Reply:
    """One message from a GM."""

    id: int
    text: str
    sent: datetime  # or last edited
    source: PostSource  # of the message that it answers
