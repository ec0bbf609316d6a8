"""What `commish serve` runs: the scheduler and, if there is a token, the Discord bot beside it."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from typing import TYPE_CHECKING

from bot.discord.leagues import ServedLeague, ServedLeagues
from bot.hosting.host import Host
from bot.posting.poster import invite_link
from bot.scheduler import TickScheduler
from bot.service.league_service import LeagueService
from bot.service.results import TransactionResult
from config.environment import ENV_FILE, Environment
from config.errors import CommishError
from config.lazy import lazy_module, preload

if TYPE_CHECKING:
    from bot.discord import client, commands
    from bot.pictures.rendering import renderer
    from bot.posting import transport
    from bot.views import odds
else:
    client = lazy_module("bot.discord.client")  # discord.py, which a league may have no use for
    commands = lazy_module("bot.discord.commands")
    renderer = lazy_module("bot.pictures.rendering.renderer")  # matplotlib
    transport = lazy_module("bot.posting.transport")
    odds = lazy_module("bot.views.odds")  # numpy


def preload_libraries(env: Environment) -> None:
    """Load now what a short run puts off, so that no step or slash command waits for it."""
    preload(odds)
    if env.discord_token or env.discord_webhook:
        preload(transport)
        with suppress(Exception):  # each picture that cannot be drawn says why
            renderer.load_fonts()


@contextmanager
def running(
    services: Sequence[LeagueService],
    report: Callable[[LeagueService, TransactionResult], None],
    say: Callable[[str], None],
    host: Host | None = None,
) -> Iterator[ServedLeagues]:
    """Serve these leagues and a host's on other threads for the length of a `with` block.

    Once the block has ended, none of those threads touches a book. `report` is given each tick's
    results, and `say` the instructions for linking a league to a server.
    """
    env = host.env if host else services[0].env
    shown_codes: set[str] = set()

    def after_tick(service: LeagueService, result: TransactionResult) -> None:
        report(service, result)
        if env.discord_token and (served := leagues.by_service.get(service)):
            leagues.save_keys(served)
            served.follow(result)
            if not served.is_linked and served.link_code not in shown_codes:
                shown_codes.add(served.link_code)
                say(_link_instructions(served))

    def tick_now(service: LeagueService) -> None:
        scheduler.tick_now(service)

    leagues = ServedLeagues(services, tick_now, host)
    scheduler = TickScheduler(leagues, after_tick)
    discord_bot = ExitStack()
    scheduler.start()
    try:
        if env.discord_token:
            discord_bot.enter_context(client.BotConnection(leagues, commands.all_commands(), env))
        yield leagues
    finally:
        scheduler.stop()  # first, so that no league starts a run while the bot signs off
        discord_bot.close()
        scheduler.join()


def host_instructions(host: Host) -> str:
    """Return how a commissioner adds a league."""
    lines = ["A commissioner adds a league by typing /setup in Discord."]
    with suppress(CommishError):  # the connection says what is wrong
        lines.append(f"To add the bot to a server, open: {invite_link(host.env)}")
    lines.append(f"Keep a private copy of {ENV_FILE.absolute()}, which holds the host's secret.")
    return "\n".join(lines)


def _link_instructions(served: ServedLeague) -> str:
    service = served.service
    lines = [f"{service.book.name} is not linked to a Discord server yet."]
    with suppress(CommishError):  # the connection says what is wrong
        lines.append(f"If the bot is not in your server, open: {invite_link(service.env)}")
    lines += [
        f"Then, in the channel where the news should go, type: /link code:{served.link_code}",
        "Keep the code to yourself: whoever uses it becomes the commissioner.",
    ]
    return "\n".join(lines)
