"""The fixture that starts a league's bot."""

import logging

import pytest

from tests.bot.discord.online_league import OnlineLeague


@pytest.fixture
def start_league(discord_server, caplog):
    """A function that starts an `OnlineLeague`. A logged bug or a bad request fails the test."""
    started = []

    def start(*args, **options):
        started.append(OnlineLeague(discord_server, *args, **options))
        return started[-1]

    yield start
    for each in started:
        each.stop()
    assert not [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR and r.exc_info]
    assert not [each.route for each in discord_server.requests if each.status == 400]
