"""One command or click: who it is from, which league it is for, and how to answer it."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, Self, TypeVar

import aiohttp
import discord

from bot.discord.leagues import ServedLeague, ServedLeagues
from bot.discord.paged_answers import PagedAnswer, find_answer, keep_answer
from bot.messages import embeds
from bot.messages.button_ids import control_id
from bot.messages.paging import paginate
from bot.messages.posts import Button, Embed, Post
from bot.posting.outgoing import ControlRow, build_view, send_arguments
from bot.service import actions
from bot.service.planning import Action
from bot.service.results import ActionResult, TransactionResult
from bot.service.transaction import TabFilter
from bot.service.working_copy import WorkingCopy
from config.errors import CommishError
from config.settings import Settings
from engine.model.league import League
from engine.model.teams import Team
from engine.rules import Rules
from sheets.problems import BookError
from sheets.tabs import is_live

_T = TypeVar("_T")

_MAX_CONTENT, _MAX_ROWS = 2000, 5  # Discord's limits
# A key of `Interaction.extras`, while a command shows "thinking". It tells if that is in private.
_THINKING = "thinking"
_UNREADABLE = "The league's spreadsheet needs mending first. Its Desk tab says where."

log = logging.getLogger(__name__)


class LeagueClient(discord.Client):
    """What a command may know of the bot: the leagues that it serves, and its commands."""

    leagues: ServedLeagues
    tree: discord.app_commands.CommandTree[Any]


Interaction = discord.Interaction[LeagueClient]


class CommandContext:
    """One command or click, with its user, its league and the ways to reply.

    The league is the one in memory. Whatever blocks must go through `defer_and_run` or `transact`.
    """

    def __init__(self, interaction: Interaction, served: ServedLeague) -> None:
        self.interaction = interaction
        self.served = served
        self.user = str(interaction.user.id)
        self._needs_commissioner = False

    @classmethod
    def of(cls, interaction: Interaction) -> Self:
        """Return the context of a slash command, or raise if its server has no league."""
        leagues = interaction.client.leagues
        if interaction.guild_id is None:
            return cls(interaction, leagues.for_commissioner(str(interaction.user.id)))
        return cls(interaction, leagues.for_server(interaction.guild_id, interaction.channel_id))

    @property
    def latest(self) -> TransactionResult:
        """The result of the league's latest transaction."""
        assert self.served.service.latest
        return self.served.service.latest

    @property
    def league(self) -> League:
        """The league in memory. Other commands share it, so it must not be changed."""
        if league := self.latest.status.league:
            return league
        raise CommishError(_UNREADABLE)

    @property
    def rules(self) -> Rules:
        return self.latest.rules

    @property
    def is_commissioner(self) -> bool:
        return self.user == self.served.settings.commissioner

    @property
    def own_team(self) -> Team | None:
        """The team of which the user is the GM."""
        return next(
            (team for team in self.league.teams.values() if team.human_gm == self.user), None
        )

    def as_commissioner(self) -> Self:
        """Raise unless the user is the commissioner, and return this context.

        The check is made again in each transaction, against the spreadsheet itself.
        """
        self._needs_commissioner = True
        self._check_permission(self.served.settings)
        return self

    def _check_permission(self, settings: Settings) -> None:
        if self._needs_commissioner and self.user != settings.commissioner:
            raise CommishError("Only the league's commissioner can do that.")

    async def defer_and_run(self, job: Callable[[], _T], *, private: bool = True) -> _T:
        """Tell Discord to wait, and do the job on a thread."""
        if not self.interaction.response.is_done():
            await self.interaction.response.defer(ephemeral=private)
            if not self.interaction.message:
                self.interaction.extras[_THINKING] = private
        async with self.served.threads:
            return await asyncio.to_thread(job)

    async def run_and_show(self, action: Action, *, with_next_run: bool = False) -> None:
        """Run an action, and reply in private with its remarks and, if asked, the next run."""
        result = await self.transact(action)
        self.tick_if_unblocked()
        lines = [*result.remarks, result.status.next_run_note] if with_next_run else result.remarks
        await self.send_private(*lines)

    async def transact(self, action: Action, tabs: TabFilter = is_live) -> TransactionResult:
        """Run an action on a thread, checking the server and the user against the spreadsheet."""
        service, server = self.served.service, self.served.settings.discord_server

        def checked(work: WorkingCopy) -> ActionResult:
            if work.settings.discord_server != server:
                raise CommishError("That league is no longer linked to this server.")
            self._check_permission(work.settings)
            if self.user in (work.state.gms or {}).values():  # he may have been given only by id
                actions.name_member(work, self.user, self.interaction.user.display_name)
            work.asker = self.user
            return action(work)

        try:
            result = await self.defer_and_run(lambda: service.transact(checked, tabs))
        except BookError:
            if self.is_commissioner:
                raise
            raise CommishError(_UNREADABLE) from None
        try:
            await self.defer_and_run(lambda: self.served.follow(result))
        except CommishError as error:  # the change stands, and the next tick reads the news
            log.warning("%s: %s", service.book.name, error)
        return result

    async def refresh(self) -> None:
        """Catch up now with what the terminal or the spreadsheet has done since the last tick."""
        await self.transact(lambda work: ActionResult())

    def tick_if_unblocked(self) -> None:
        """Have the league go on at once, if a run was waiting for what this command did."""
        if self.latest.state.owed and not self.latest.waiting:
            self.interaction.client.leagues.tick_now(self.served.service)

    def control_id(self, verb: str, *words: object) -> str:
        """Return the id for a button or menu that calls the handler of `verb` with these words."""
        return control_id(self.served.token, verb, *words)

    @property
    def cancel_button(self) -> Button:
        return Button(label="Cancel", id=self.control_id("cancel"))

    async def send_public(self, *embeds: Embed) -> None:
        """Reply in public. Embeds hold plain text, which is escaped, and paged if it is long."""
        post, rows = self._first_page(Post(embeds=embeds), ())
        message = await self._build_message(post, private=False)
        if rows:
            message["view"] = build_view(rows)
        await _send(self.interaction, message, private=False)

    def _first_page(
        self, post: Post, rows: Sequence[ControlRow]
    ) -> tuple[Post, Sequence[ControlRow]]:
        """Return a post's first page, with buttons for the others if they are needed and fit."""
        if len(rows) >= _MAX_ROWS:
            return embeds.trim_to_fit(post), rows
        if len(pages := paginate(post)) == 1:
            return pages[0], rows
        return self._page_of(keep_answer(PagedAnswer(pages, rows)), 0)

    def _page_of(self, key: str, index: int) -> tuple[Post, Sequence[ControlRow]]:
        pages, rows = find_answer(key)
        turns = {"Previous": index - 1, "Next": index + 1}
        buttons = [
            Button(label=f"{word} ({to + 1} of {len(pages)})", id=self.control_id("page", key, to))
            for word, to in turns.items()
            if 0 <= to < len(pages)
        ]
        return pages[index], [buttons, *rows]

    async def turn_page(self, key: str, index: int) -> None:
        """Show another page of a long answer in private, so that it turns for nobody else."""
        await self._show(*self._page_of(key, index))

    async def _build_message(self, post: Post, *, private: bool) -> dict[str, Any]:
        files = (
            await self.defer_and_run(post.render_pictures, private=private) if post.pictures else []
        )
        return send_arguments(post, files)

    async def send_private(self, *lines: str) -> None:
        """Reply in private, with plain text."""
        if embeds.escaped_length(text := "\n".join(lines)) > _MAX_CONTENT:
            await self.show_page(Post(embeds=(Embed(title="", text=text),)))
        else:
            await _send_private_text(self.interaction, text)

    async def show_page(self, post: Post, rows: Sequence[ControlRow] = (), note: str = "") -> None:
        """Show a post and its controls in private, in place of any private one that was clicked."""
        await self._show(*self._first_page(post, rows), note)

    async def _show(self, post: Post, rows: Sequence[ControlRow], note: str = "") -> None:
        message = await self._build_message(post, private=True)
        lines = filter(None, (embeds.escape(note), message.get("content")))
        message |= {
            "content": embeds.clip("\n".join(lines), _MAX_CONTENT),
            "view": build_view(rows),
        }
        await self._replace_page(message)

    async def close_page(self, *lines: str) -> None:
        """Like `show_page`, with plain text and nothing more to press."""
        if embeds.escaped_length(text := "\n".join(lines)) > _MAX_CONTENT:
            await self.send_private(text)
            return
        await self._replace_page(
            {"content": _as_content(text), "embeds": [], "view": build_view([])}
        )

    async def _replace_page(self, message: dict[str, Any]) -> None:
        clicked, response = self.interaction.message, self.interaction.response
        if not clicked or (self.interaction.guild_id and not clicked.flags.ephemeral):
            await _send(self.interaction, message, private=True)
            return
        edit = (
            self.interaction.edit_original_response if response.is_done() else response.edit_message
        )
        await edit(attachments=message.pop("files", []), **message)


async def read_unread_leagues(interaction: Interaction, token: str = "") -> None:
    """Read, ahead of the queue, any hosted league that a command or a button's `token` awaits."""
    leagues, user = interaction.client.leagues, str(interaction.user.id)
    for served in leagues.unread_for(interaction.guild_id, user, token):
        with suppress(CommishError):  # looking for the league then says what to do
            await CommandContext(interaction, served).defer_and_run(served.read)


def _as_content(text: str) -> str:
    return embeds.clip(embeds.escape(text.replace("`", "")), _MAX_CONTENT)


async def _send(interaction: Interaction, message: dict[str, Any], *, private: bool) -> None:
    if not interaction.response.is_done():
        await interaction.response.send_message(**message, ephemeral=private)
        return
    if _THINKING in interaction.extras:
        if interaction.extras[_THINKING] or not private:
            await interaction.edit_original_response(
                attachments=message.pop("files", []), **message
            )
            del interaction.extras[_THINKING]
            return
        await interaction.delete_original_response()  # no edit can make it private
        del interaction.extras[_THINKING]
    await interaction.followup.send(**message, ephemeral=private)


async def _send_private_text(interaction: Interaction, text: str) -> None:
    await _send(interaction, {"content": _as_content(text)}, private=True)


async def report_error(interaction: Interaction, error: BaseException) -> None:
    """Give a failure a plain, private reply. Every command and control ends here if it raises."""
    if interaction.client.is_closed():  # the bot is stopping, which cut the reply short
        return
    if not isinstance(error, CommishError):
        log.error("Commish could not finish a Discord command.", exc_info=error)
        error = CommishError("Something went wrong in Commish. The bot's log has the details.")
    try:
        await _send_private_text(interaction, str(error))
    except (discord.HTTPException, aiohttp.ClientError, OSError) as failure:
        # The failure's own words can hold the interaction's token.
        log.warning("Discord did not take a reply (%s).", type(failure).__name__)
