"""News of career milestones."""

import pytest

from engine.events import Milestone, snapshot_player
from engine.model.statistics import CAREER_BATTING, CAREER_PITCHING
from tests.bot.news.seasons import RULES
from tests.bot.news.test_feats import league, stories_for


@pytest.mark.parametrize("column", [*CAREER_BATTING, *CAREER_PITCHING])
def test_a_career_milestone_says_that_it_is_one(column):
    player = snapshot_player(next(iter(league().teams.values())).roster["SP1"], RULES)._replace(
        worth=4
    )
    found = stories_for(Milestone, 2, player=player, column=column, total=500, career=True)
    assert len({story.headline for story in found}) == 2
    for story in found:
        assert all(
            words in story.headline.lower() for words in (player.name.lower(), "500", "career")
        )
