import logging

import pytest

from tests.bot.discord.club import Club


@pytest.fixture
def club(discord_server, caplog):
    """Gives a league whose bot is online. Nothing may go wrong in it unseen."""
    opened = []

    def open_team(*args, **options):
        opened.append(Club(discord_server, *args, **options))
        return opened[-1]

    yield open_team
    for each in opened:
        each.stop()
    assert not [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR and r.exc_info]
    assert not [each.route for each in discord_server.requests if each.status == 400]
