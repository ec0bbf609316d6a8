"""Where in Discord the league posts."""

from functools import partial

import typer
from pydantic import SecretStr

from bot.cli.terminal import say
from bot.cli.wizard.asking import ask, passes, show_heading
from bot.cli.wizard.saving import save_answer
from bot.posting.credentials import HOW_TO_COPY_WEBHOOK
from bot.posting.poster import Poster, invite_link
from bot.posting.timeouts import TIMEOUTS
from config.environment import Environment, load_environment
from config.errors import CommishError
from config.settings import Settings

_COMMISSIONER_WEBHOOK = "discord_commissioner_webhook"


def choose_discord(settings: Settings) -> None:
    """Ask for the two webhooks and, if a bot is wanted, its token."""
    show_heading("Discord", "A webhook lets Commish post in one channel.", HOW_TO_COPY_WEBHOOK)
    server = Settings(discord_server=settings.discord_server)
    _ask_credential("discord_webhook", "Webhook for the news", server)
    say("Commish can also tell you when the league is stuck, in a channel that only you see.")
    _ask_credential(_COMMISSIONER_WEBHOOK, "Webhook for that channel", server)
    has_bot = load_environment().discord_token is not None
    question = "Add a bot, for slash commands? It needs a computer that stays on."
    if has_bot or typer.confirm(question, default=False):
        say("At https://discord.com/developers/applications, make an application if you have none.")
        say("Its Bot page has a Reset Token button, which gives the token.")
        _ask_credential("discord_token", "Bot token", server)


def _ask_credential(field: str, what: str, server: Settings) -> None:
    """Ask for one webhook or token, and save it once Discord accepts it."""
    env = load_environment()
    old: SecretStr | None = getattr(env, field)

    def check(value: SecretStr) -> None:
        alone = Environment.model_construct(discord_origin=env.discord_origin)
        alone = alone.model_copy(update={field: value})
        if alone.discord_token:
            say(f"To add the bot to your server, open: {invite_link(alone)}")
            say("Then run `commish serve`, and type the /link command that it shows.")
        Poster(alone, server, TIMEOUTS).check()

    def accept(typed: str) -> str:
        if typed:
            check(SecretStr(typed))
            _refuse_news_webhook(field, SecretStr(typed), env)
        return typed

    enter = "Enter to skip"
    if old:
        is_working = passes(partial(check, old))
        enter = "Enter to keep the one that works" if is_working else "Enter to leave it as it is"
    if new := ask(f"{what}, or {enter}", accept, secret=True):
        save_answer(field, new)
        say("Discord accepts it.", "green")


def _refuse_news_webhook(field: str, typed: SecretStr, env: Environment) -> None:
    """Raise if the news webhook, which is still on the clipboard, is given as the private one."""
    if field == _COMMISSIONER_WEBHOOK and typed == env.discord_webhook:
        raise CommishError("That is the news channel's webhook. Make one in a private channel.")
