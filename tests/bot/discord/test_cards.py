from engine.games.registry import RULE_SETS
from tests.bot.discord.club import plain


def test_a_card_is_of_the_leagues_game_unless_another_is_named(club):
    club = club(teams=2, rules="grass")
    ace = club.team(0).roster["SP1"]
    assert ace.id in [choice["value"] for choice in club.suggest("card", "name", name=ace.name)]
    assert "Brien Martin and Ted Turocy" in plain(club.ask("card", name=ace.id))
    for game, label in zip(RULE_SETS, ("Pitch die", "SR-RR", "Command", "Column 6"), strict=True):
        assert label in plain(club.ask("card", name=ace.id, game=game))
    assert "is not a player here" in club.refusal(club.ask("card", name="zzz"))
