"""The leagues that the bot serves, and which of them a server may reach."""

from collections.abc import Callable, Sequence
from secrets import compare_digest, token_hex

from bot.messages.button_ids import league_token
from bot.service.archive import Archive
from bot.service.league_service import LeagueService
from config.errors import CommishError
from config.settings import Settings


class ServedLeague:
    """One league as it was last read, with its archive and its link to a server."""

    def __init__(self, service: LeagueService) -> None:
        self.service = service
        self.archive = Archive(service)
        self.renew_link_code()

    def renew_link_code(self) -> None:
        """Make a new code for /link. Only the terminal shows it, so it proves who runs the bot."""
        self.link_code = token_hex(5)

    @property
    def settings(self) -> Settings:
        return self.service.latest.status.settings if self.service.latest else Settings()

    @property
    def token(self) -> str:
        """What stands for this league in a button's id."""
        return league_token(self.service.latest.state, self.settings) if self.service.latest else ""

    @property
    def is_linked(self) -> bool:
        return bool(self.settings.discord_server and self.settings.commissioner)

    def uses_channel(self, channel: int | None) -> bool:
        settings = self.settings
        return str(channel) in (
            settings.news_channel,
            settings.transactions_channel,
            settings.commissioner_channel,
        )


class ServedLeagues:
    """Every league that the bot serves. `tick_now` has the scheduler tick one at once."""

    def __init__(
        self, services: Sequence[LeagueService], tick_now: Callable[[LeagueService], None]
    ) -> None:
        self.by_service = {service: ServedLeague(service) for service in services}
        self.tick_now = tick_now

    def for_server(self, server: int | None, channel: int | None) -> ServedLeague:
        """Return a server's league. Where it has several, each answers in its own channels."""
        found = [
            each for each in self.by_service.values() if each.settings.discord_server == str(server)
        ]
        if len(found) > 1:
            found = [each for each in found if each.uses_channel(channel)]
            if len(found) != 1:
                raise CommishError(
                    "This server has more than one league. Ask in your league's own news channel."
                )
        if not found:
            raise self._not_found(
                "No league is linked to this server. Whoever runs `commish serve` sees a code "
                "there, and gives it here with /link."
            )
        return found[0]

    def for_button(self, token: str, server: int | None) -> ServedLeague:
        """Return a button's league. One that is pressed in a direct message has no server."""
        found = [
            each
            for each in self.by_service.values()
            if each.token == token and server in (None, int(each.settings.discord_server or 0))
        ]
        if len(found) != 1:
            raise self._not_found("That belongs to a league that is not run here.")
        return found[0]

    def for_link_code(self, code: str) -> ServedLeague:
        """Return the unlinked league whose code this is."""
        typed = code.strip().lower().encode()
        for served in self.by_service.values():
            if not served.is_linked and compare_digest(served.link_code.encode(), typed):
                return served
        raise CommishError("That is not the code. `commish serve` shows a new one at each start.")

    def _not_found(self, reason: str) -> CommishError:
        if any(service.latest is None for service in self.by_service):
            reason += " If the bot has only just started, try again in a minute."
        return CommishError(reason)
