"""The everyday checks. They change nothing and post nothing."""

from collections.abc import Iterator
from functools import partial

from bot.doctor.findings import Finding, run_check
from bot.messages.posts import Channel
from bot.posting.poster import Poster, invite_link
from bot.posting.timeouts import TIMEOUTS
from bot.service.encryption import WrongSecretError, find_secret, given_secret, is_leagues
from bot.service.league_service import LeagueService
from bot.service.results import TransactionResult
from bot.service.snapshot import NotAdoptedError
from bot.service.status import held_posts_note
from bot.text.grammar import count_of
from bot.views.status import NO_TIMETABLE
from config.environment import Environment
from config.errors import CommishError
from config.kept_secrets import secrets_path
from config.settings import Settings
from sheets.backends.google.errors import ApiOffError, BadKeyError, NoKeyError
from sheets.backends.opening import open_book
from sheets.bot_tabs.state import State

_CHANNEL_TOPICS: dict[Channel, str] = {
    "news": "News",
    "transactions": "Roster moves",
    "commissioner": "Private notices",
}


def check_setup(name: str, env: Environment) -> Iterator[Finding]:
    """Check the book, the league, its secret and Discord.

    Discord is checked even if the book cannot be, so that one run finds all that it can.
    """
    settings = None
    try:
        book = open_book(name, env)
        result = LeagueService(book, env).look()
    except (NoKeyError, BadKeyError, ApiOffError) as error:
        yield Finding("fault", "Google", str(error))
    except CommishError as error:
        yield Finding("fault", "Spreadsheet", str(error))
    else:
        settings = result.status.settings
        yield run_check("Spreadsheet", book.check_writable, "Commish can read and edit it.")
        yield from _check_league(result, env)
    yield from _check_discord(env, settings)


def _check_league(result: TransactionResult, env: Environment) -> Iterator[Finding]:
    status = result.status
    if not status.adopted:
        yield Finding("note", "League", str(NotAdoptedError()))
        return
    if status.league:
        yield Finding("ok", "League", status.summary)
    else:
        yield Finding("fault", "League", "It has errors. See each with: commish check BOOK")
    if status.league and result.state.stuck:
        yield Finding("note", "League", f"Its last run was stuck. {result.state.stuck}")
    if status.waiting_for:
        yield Finding("note", "League", "It has open questions. See them with: commish status BOOK")
    if held := held_posts_note(result.state):
        yield Finding("fault", "Unsent news", f"{held} Once that is mended, run: commish tick BOOK")
    elif status.unsent:
        waiting = f"It has {count_of(status.unsent, 'post')} waiting for a run that can send them."
        yield Finding("note", "Unsent news", waiting)
    yield _check_secret(result.state, env)
    if status.paused:
        yield Finding("note", "Timetable", status.pause_note)
    if not status.settings.run_at:
        yield Finding("note", "Timetable", NO_TIMETABLE)
    elif not status.paused:
        yield Finding("ok", "Timetable", status.next_run_note)


def _check_secret(state: State, env: Environment) -> Finding:
    secret = find_secret(env, state)
    if not is_leagues(secret, state):
        return Finding("fault", "Secret", str(WrongSecretError(secret, state)))
    if state.seals_only or not secret:
        return Finding(
            "note",
            "Secret",
            "This league's dice have no secret, so whoever can view the spreadsheet can foresee "
            "them. `commish init` hides them.",
        )
    if secret == given_secret(env):
        return Finding("ok", "Secret", "COMMISH_SECRET is this league's.")
    return Finding("ok", "Secret", f"This league's is kept in {secrets_path(env)}.")


def _check_channel(poster: Poster, channel: Channel) -> Iterator[Finding]:
    ready = run_check(_CHANNEL_TOPICS[channel], partial(poster.check, channel), "Discord is ready.")
    yield ready
    if ready.level == "ok" and channel != "commissioner":
        try:
            poster.check_polls(channel)
        except CommishError as error:
            yield Finding("note", "Polls", f"{error} Until then, the news goes without its polls.")


def _check_discord(env: Environment, settings: Settings | None) -> Iterator[Finding]:
    """Check each place that posts go to. Without `settings`, only the token and the webhooks."""
    if env.discord_token:
        token = run_check("Discord bot", partial(invite_link, env), "Discord accepts its token.")
        yield token
        if token.level == "fault":  # which each of its channels would only repeat
            env, settings = env.model_copy(update={"discord_token": None}), None
    poster, seen = Poster(env, settings or Settings(), TIMEOUTS), set()
    for channel, place in poster.destinations.items():
        if place not in seen:
            seen.add(place)
            yield from _check_channel(poster, channel)
    if settings is None:
        return
    if not poster.can_reach("news"):
        remedy = (
            "Run `commish serve`, and type the /link command that it shows in your news channel."
            if env.discord_token
            else "`commish init` sets up Discord."
        )
        yield Finding("note", _CHANNEL_TOPICS["news"], f"It is printed, and not posted. {remedy}")
    elif not poster.can_reach("commissioner"):
        yield Finding(
            "note",
            _CHANNEL_TOPICS["commissioner"],
            "If the league is stuck, only its Desk tab will say so. To be told in Discord, give "
            "`commish init` the webhook of a private channel.",
        )
