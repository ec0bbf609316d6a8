"""News as it is stored and sent. All text here is plain: whoever shows it escapes it."""

from datetime import datetime
from typing import Literal

from pydantic import BaseModel, ConfigDict

from bot.pictures.drawing import png
from bot.pictures.figures import Picture

Channel = Literal["news", "transactions", "commissioner", "gm"]

MOST_PINGS = 80  # so that the longest ids fit in a message's 2,000 characters


class _Stored(BaseModel):
    """Part of a post. Its field names are stored keys."""

    model_config = ConfigDict(frozen=True)

    def __repr_name__(self) -> str:
        # A post's id is a digest of its repr, so a `title` keeps ids apart from class names.
        return self.model_config.get("title") or type(self).__name__


class EmbedField(_Stored):
    """A heading in an embed, and the text under it."""

    model_config = ConfigDict(title="Item")

    headline: str
    detail: str = ""


class Embed(_Stored):
    """One box of a message, as Discord and the terminal both show it."""

    model_config = ConfigDict(title="Card")

    title: str
    text: str = ""
    items: tuple[EmbedField, ...] = ()
    table: str = ""  # shown in a fixed-width font
    colour: str | None = None  # RRGGBB
    footer: str = ""
    picture: Picture | None = None

    @property
    def only_a_picture(self) -> bool:
        return self.picture is not None and not (self.text or self.items or self.table)


class Button(_Stored):
    label: str
    id: str  # says what it does, so that it outlives the process
    style: Literal["primary", "secondary", "success", "danger"] = "secondary"


class Post(_Stored):
    """One message. It waits in the State tab until it has been sent."""

    channel: Channel = "news"
    cards: tuple[Embed, ...]
    to: str = ""  # the Discord user id of the GM, on that channel
    deadline: datetime | None = None  # each reader sees it in their own time zone
    buttons: tuple[Button, ...] = ()  # only the bot can show them
    opener: Button | None = None  # shows the GM all of this in private
    teams: tuple[str, ...] = ()  # those whose followers should hear of it
    id: str = ""  # given when it is saved; at most 25 characters, so that it can be a nonce
    ping: tuple[str, ...] = ()  # Discord user ids, also given then. Nobody else is ever mentioned

    def in_public(self) -> "Post":
        """A GM's shortlist and trade offers are left out, if there is a private way to them."""
        if not self.opener:
            return self
        first = self.cards[0]
        card = Embed(
            title=first.title, text="See it in private with /choices.", colour=first.colour
        )
        return self.model_copy(update={"cards": (card,), "buttons": (self.opener,)})

    @property
    def pictures(self) -> list[tuple[int, str, Picture]]:
        """Each with its card's place, and the name of its file."""
        cards = enumerate(self.cards)
        return [(n, f"picture-{n + 1}.png", card.picture) for n, card in cards if card.picture]

    def drawn(self) -> list[tuple[str, bytes]]:
        """Its pictures as files. It blocks."""
        return [(name, png(picture)) for _, name, picture in self.pictures]
