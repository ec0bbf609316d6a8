"""Finding a player by what was typed."""

import pytest

from bot.lookup import find_player
from config.errors import CommishError


def test_no_list_of_names_is_offered_when_there_are_no_players():
    with pytest.raises(CommishError, match=r"is not a player here\. There are none to pick from\."):
        find_player([], "Ruiz")
