"""The model of a message, as it is stored and sent.

All text here is plain: whoever shows it escapes it.
"""

from datetime import datetime
from typing import Literal

from pydantic import Field, field_validator

from bot.pictures.drawing import render_png
from bot.pictures.figures import Picture
from bot.pictures.stored import StoredModel

Channel = Literal["news", "transactions", "commissioner", "gm"]

MAX_PINGS = 80  # so that the longest ids fit in a message's 2,000 characters
MAX_POLL_ANSWERS, MAX_POLL_HOURS = 10, 32 * 24  # Discord's limits


class EmbedField(StoredModel):
    """A heading in an embed, and the text under it."""

    headline: str
    detail: str = ""
    aside: str = ""  # one line under the text, in italics


class Embed(StoredModel):
    """One box of a message, as Discord and the terminal both show it."""

    title: str
    text: str = ""
    aside: str = ""  # one line under the text, in italics
    items: tuple[EmbedField, ...] = ()
    table: str = ""  # shown in a fixed-width font
    color: str | None = Field(default=None, alias="colour")  # RRGGBB
    footer: str = ""
    picture: Picture | None = None

    @property
    def is_picture_only(self) -> bool:
        return self.picture is not None and not (self.text or self.items or self.table)


class Button(StoredModel):
    """A button under a message."""

    label: str
    id: str  # says what it does, so that it outlives the process
    style: Literal["primary", "secondary", "success", "danger"] = "secondary"


class Poll(StoredModel):
    """A question on which members vote in Discord. It is brought within Discord's limits.

    Its counts are kept in `State.votes`, by `key` and then by each answer's id, or else its whole
    text. Long texts are cut only as they are sent.
    """

    key: str  # the same whenever this question is meant, such as "2027 trade 3"
    question: str
    answers: tuple[str, ...] = Field(min_length=1)
    ids: dict[str, str] = Field(default_factory=dict)  # by answer: teams' names may change
    hours: int = 24  # for which it is open

    @field_validator("answers")
    @classmethod
    def _limit_answers(cls, answers: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(answers))[:MAX_POLL_ANSWERS]

    @field_validator("hours")
    @classmethod
    def _limit_hours(cls, hours: int) -> int:
        return min(max(hours, 1), MAX_POLL_HOURS)


class Post(StoredModel):
    """One message. It waits in the State tab until it has been sent."""

    channel: Channel = "news"
    embeds: tuple[Embed, ...] = Field(alias="cards")
    poll: Poll | None = None  # if Discord refuses it, the rest goes without it
    to: str = ""  # the Discord user id of the GM, on that channel
    deadline: datetime | None = None  # each reader sees it in their own time zone
    asks: tuple[str, ...] = ()  # a `prompt_token` for each decision whose time starts with it
    buttons: tuple[Button, ...] = ()  # only the bot can show them
    opener: Button | None = None  # shows the GM all of this in private
    how_to_reply: str = ""  # to a direct message; `public_version` replaces it
    sealed: str = ""  # the embed that only the GM may see, encrypted while it waits
    teams: tuple[str, ...] = ()  # those whose followers should hear of it
    id: str = ""  # given when it is saved; at most 25 characters
    ping: tuple[str, ...] = ()  # Discord user ids, also given then. Nobody else is ever mentioned

    def public_version(self) -> "Post":
        """Return the post as everyone may see it.

        A GM's shortlist and trade offers are left out, if there is a private way to them.
        """
        first = self.embeds[0]
        if self.sealed:
            return self.model_copy(update={"embeds": (Embed(title=first.title),)})
        if not self.opener:
            how = self.how_to_reply and "Give your answers to the commissioner."
            return self.model_copy(update={"how_to_reply": how})
        notice = Embed(
            title=first.title, text="See it in private with /choices.", color=first.color
        )
        changes = {"embeds": (notice,), "buttons": (self.opener,), "how_to_reply": ""}
        return self.model_copy(update=changes)

    @property
    def pictures(self) -> list[tuple[int, str, Picture]]:
        """Each picture, after the index of its embed and the name of its file."""
        return [
            (index, f"picture-{index + 1}.png", embed.picture)
            for index, embed in enumerate(self.embeds)
            if embed.picture
        ]

    def render_pictures(self) -> list[tuple[str, bytes]]:
        """Return the name and PNG content of each picture. This is slow, and blocks."""
        return [(name, render_png(picture)) for _, name, picture in self.pictures]
