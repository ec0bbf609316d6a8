"""The leagues that the bot serves, and which of them a server may reach."""

from collections.abc import Callable, Sequence
from secrets import compare_digest, token_hex

from bot.messages.button_ids import league_token
from bot.service.archive import Archive
from bot.service.league_service import LeagueService
from config.errors import CommishError
from config.settings import Settings


class Served:
    """One league, as it was last read. Only its office touches the book."""

    def __init__(self, service: LeagueService) -> None:
        self.office = service
        self.archive = Archive(service)
        self.renew_link_code()

    def renew_link_code(self) -> None:
        """It is shown only on the terminal, so whoever knows it is the one who runs the league."""
        self.link_code = token_hex(5)

    @property
    def settings(self) -> Settings:
        return self.office.latest.status.settings if self.office.latest else Settings()

    @property
    def token(self) -> str:
        return league_token(self.office.latest.state, self.settings) if self.office.latest else ""

    @property
    def linked(self) -> bool:
        return bool(self.settings.discord_server and self.settings.commissioner)

    def uses(self, channel: int | None) -> bool:
        own = self.settings
        return str(channel) in (
            own.news_channel,
            own.transactions_channel,
            own.commissioner_channel,
        )


class Leagues:
    def __init__(
        self, services: Sequence[LeagueService], wake: Callable[[LeagueService], None]
    ) -> None:
        self.served = {service: Served(service) for service in services}
        self.wake = wake  # has the clock look at a league now

    def in_server(self, server: int | None, channel: int | None) -> Served:
        """Where a server has several leagues, each answers in its own channels."""
        found = [s for s in self.served.values() if s.settings.discord_server == str(server)]
        if len(found) > 1:
            found = [each for each in found if each.uses(channel)]
            if len(found) != 1:
                raise CommishError(
                    "This server has more than one league. Ask in your league's own news channel."
                )
        if not found:
            raise self._missing(
                "No league is linked to this server. Whoever runs `commish serve` sees a code "
                "there, and gives it here with /link."
            )
        return found[0]

    def behind_button(self, token: str, server: int | None) -> Served:
        """A button may also be pressed in a direct message, which has no server."""
        found = [
            each
            for each in self.served.values()
            if each.token == token and server in (None, int(each.settings.discord_server or 0))
        ]
        if len(found) != 1:
            raise self._missing("That belongs to a league that is not run here.")
        return found[0]

    def with_code(self, code: str) -> Served:
        typed = code.strip().lower().encode()
        for served in self.served.values():
            if not served.linked and compare_digest(served.link_code.encode(), typed):
                return served
        raise CommishError("That is not the code. `commish serve` shows a new one at each start.")

    def _missing(self, reason: str) -> CommishError:
        if any(service.latest is None for service in self.served):
            reason += " If the bot has only just started, try again in a minute."
        return CommishError(reason)
