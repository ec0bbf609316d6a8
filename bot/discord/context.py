"""One command or click: who it is from, which league it is for, and how to answer it."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, Self, TypeVar

import aiohttp
import discord

from bot.discord.leagues import Served
from bot.messages import embeds
from bot.messages.button_ids import control_id
from bot.messages.posts import Button, Embed, Post
from bot.posting.outgoing import ControlRow, build_view, send_arguments
from bot.service.results import ActionResult, TransactionResult
from bot.service.transaction import Action
from bot.service.working_copy import WorkingCopy
from config.errors import CommishError
from config.settings import Settings
from engine.model.league import League
from engine.model.teams import Team
from engine.rules import Rules
from sheets.problems import BookError
from sheets.tabs import is_live

if TYPE_CHECKING:
    from bot.discord.client import Bot  # noqa: F401  (named in a string, below)

Interaction = discord.Interaction["Bot"]
_T = TypeVar("_T")

_CONTENT = 2000
_THINKING_ALOUD = "thinking aloud"
_UNREADABLE = "The league's spreadsheet needs mending first. Its Desk tab says where."

log = logging.getLogger(__name__)


class CommandContext:
    """Its league is the one in memory. Whatever blocks goes through `slowly` or `transact`."""

    def __init__(self, interaction: Interaction, served: Served) -> None:
        self.interaction = interaction
        self.served = served
        self.user = str(interaction.user.id)
        self._for_commissioner = False

    @classmethod
    def of(cls, interaction: Interaction) -> Self:
        leagues = interaction.client.leagues
        return cls(interaction, leagues.in_server(interaction.guild_id, interaction.channel_id))

    @property
    def receipt(self) -> TransactionResult:
        assert self.served.office.latest
        return self.served.office.latest

    @property
    def league(self) -> League:
        """Shared with other visits, so it must not be changed."""
        if league := self.receipt.status.league:
            return league
        raise CommishError(_UNREADABLE)

    @property
    def rules(self) -> Rules:
        return self.receipt.rules

    @property
    def is_commissioner(self) -> bool:
        return self.user == self.served.settings.commissioner

    @property
    def own_team(self) -> Team | None:
        return next(
            (team for team in self.league.teams.values() if team.human_gm == self.user), None
        )

    def as_commissioner(self) -> Self:
        """The check is made again in each transaction, against the spreadsheet itself."""
        self._for_commissioner = True
        self._check(self.served.settings)
        return self

    def _check(self, settings: Settings) -> None:
        if self._for_commissioner and self.user != settings.commissioner:
            raise CommishError("Only the league's commissioner can do that.")

    async def slowly(self, job: Callable[[], _T], *, private: bool = True) -> _T:
        """Tell Discord to wait, and do the job on a thread."""
        if not self.interaction.response.is_done():
            await self.interaction.response.defer(ephemeral=private)
            self.interaction.extras[_THINKING_ALOUD] = not (private or self.interaction.message)
        return await asyncio.to_thread(job)

    async def transact(
        self, action: Action, wanted: Callable[[str], bool] = is_live
    ) -> TransactionResult:
        service, server = self.served.office, self.served.settings.discord_server

        def checked(work: WorkingCopy) -> ActionResult:
            if work.settings.discord_server != server:
                raise CommishError("That league is no longer linked to this server.")
            self._check(work.settings)
            return action(work)

        try:
            result = await self.slowly(lambda: service.transact(checked, wanted))
        except BookError:
            if self.is_commissioner:
                raise
            raise CommishError(_UNREADABLE) from None
        try:
            await asyncio.to_thread(self.served.archive.follow, result)
        except CommishError as error:  # the change stands, and the next tick reads the news
            log.warning("%s: %s", service.book.name, error)
        return result

    async def refresh(self) -> None:
        """Catch up now with what the terminal or the spreadsheet has done since the last tick."""
        await self.transact(lambda work: ActionResult())

    def wake(self) -> None:
        """If the league was waiting for what this visit did, it goes on at once."""
        if self.receipt.state.owed and not self.receipt.waiting:
            self.interaction.client.leagues.wake(self.served.office)

    def control(self, verb: str, *words: object) -> str:
        """The id for a button or menu that calls the handler of `verb` with these words."""
        return control_id(self.served.token, verb, *words)

    @property
    def cancel_button(self) -> Button:
        return Button(label="Cancel", id=self.control("cancel"))

    async def show(self, *cards: Embed) -> None:
        """In public. Cards hold plain text, which is escaped and cut to Discord's limits."""
        message = await self._message(Post(cards=cards), private=False)
        await _send(self.interaction, message, private=False)

    async def _message(self, post: Post, *, private: bool) -> dict[str, Any]:
        post = embeds.trim_to_fit(post)
        files = await self.slowly(post.render_pictures, private=private) if post.pictures else []
        return send_arguments(post, files)

    async def tell(self, *lines: str) -> None:
        await tell(self.interaction, "\n".join(lines))

    async def present(self, post: Post, rows: Sequence[ControlRow] = (), note: str = "") -> None:
        """In private. It takes the place of the message that was clicked, if that was private."""
        message = await self._message(post, private=True)
        lines = filter(None, (embeds.escape(note), message.get("content")))
        message |= {"content": embeds.clip("\n".join(lines), _CONTENT), "view": build_view(rows)}
        await self._replace(message)

    async def finish(self, *lines: str) -> None:
        """Like `present`, with plain words and nothing more to press."""
        await self._replace(
            {"content": _plain("\n".join(lines)), "embeds": [], "view": build_view([])}
        )

    async def _replace(self, message: dict[str, Any]) -> None:
        clicked, response = self.interaction.message, self.interaction.response
        if not clicked or (self.interaction.guild_id and not clicked.flags.ephemeral):
            await _send(self.interaction, message, private=True)
            return
        edit = (
            self.interaction.edit_original_response if response.is_done() else response.edit_message
        )
        await edit(attachments=message.pop("files", []), **message)

    async def conclude(self, *lines: str) -> None:
        """After a slow job: say on the clicked message how it ended, and take its buttons away."""
        await self.interaction.edit_original_response(content=_plain("\n".join(lines)), view=None)


def _plain(text: str) -> str:
    return embeds.clip(embeds.escape(text.replace("`", "")), _CONTENT)


async def _send(interaction: Interaction, message: dict[str, Any], *, private: bool) -> None:
    if interaction.response.is_done():
        # A first follow-up takes the place of "thinking", and would be as public as that was.
        if interaction.extras.pop(_THINKING_ALOUD, False) and private:
            await interaction.delete_original_response()
        await interaction.followup.send(**message, ephemeral=private)
    else:
        await interaction.response.send_message(**message, ephemeral=private)


async def tell(interaction: Interaction, text: str) -> None:
    """Plain words, in private."""
    await _send(interaction, {"content": _plain(text)}, private=True)


async def explain(interaction: Interaction, error: BaseException) -> None:
    """The one handler: every failure gets a private, plain reply."""
    if interaction.client.is_closed():  # the bot is stopping, which cut the reply short
        return
    if not isinstance(error, CommishError):
        log.error("Commish could not finish a Discord command.", exc_info=error)
        error = CommishError("Something went wrong in Commish. The bot's log has the details.")
    try:
        await tell(interaction, str(error))
    except (discord.HTTPException, aiohttp.ClientError, OSError) as failure:
        # The failure's own words can hold the interaction's token.
        log.warning("Discord did not take a reply (%s).", type(failure).__name__)
