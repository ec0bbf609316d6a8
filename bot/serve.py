"""What `commish serve` runs: the alarms and, if there is a token, the Discord bot beside them."""

import gc
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from importlib import import_module

from bot.discord.leagues import Leagues, Served
from bot.pictures.drawing import preload_renderer
from bot.posting.poster import invite_link
from bot.scheduler import Alarms
from bot.service.league_service import LeagueService
from bot.service.results import TransactionResult
from config.environment import Environment
from config.errors import CommishError


def settle_in(env: Environment) -> None:
    """Load now what a short run puts off, so that no step or slash command waits for it."""
    import_module("bot.views.odds")
    if env.discord_token or env.discord_webhook:
        import_module("bot.posting.transport")
        with suppress(Exception):  # each picture that cannot be drawn says why
            preload_renderer()
    gc.freeze()  # it all lasts as long as the process, so the collector can pass it by


@contextmanager
def running(
    services: Sequence[LeagueService],
    report: Callable[[LeagueService, TransactionResult], None],
    say: Callable[[str], None],
) -> Iterator[None]:
    env = services[0].env
    shown: set[str] = set()

    def after_tick(service: LeagueService, result: TransactionResult) -> None:
        report(service, result)
        if env.discord_token:
            served = leagues.served[service]
            served.archive.follow(result)
            if not served.linked and served.link_code not in shown:
                shown.add(served.link_code)
                say(_how_to_link(served))

    alarms = Alarms(services, after_tick)
    leagues = Leagues(services, alarms.ring_now)
    with ExitStack() as stack:
        alarms.start()
        stack.callback(alarms.stop)
        if env.discord_token:
            from bot.discord.client import Connection  # discord.py is slow to import

            connection = Connection(leagues, env)
            connection.start()
            stack.callback(connection.stop)
        yield


def _how_to_link(served: Served) -> str:
    lines = [f"{served.office.book.name} is not linked to a Discord server yet."]
    with suppress(CommishError):  # the connection says what is wrong
        lines.append(f"If the bot is not in your server, open: {invite_link(served.office.env)}")
    lines += [
        f"Then, in the channel where the news should go, type: /link code:{served.link_code}",
        "Keep the code to yourself: whoever uses it becomes the commissioner.",
    ]
    return "\n".join(lines)
