"""A team's embed."""

from bot.views.profiles import team_embed
from engine.model.grades import Grade
from engine.model.positions import PITCHING_STAFF
from testing.leagues import RULES, found_seeded_league


def test_pitchers_are_shown_best_first_within_their_role_and_keep_their_slots():
    league, _ = found_seeded_league(2)
    team = next(iter(league.teams.values()))
    for slot in PITCHING_STAFF:
        team.roster[slot].grades["grade"] = Grade.A if slot in ("SP5", "RP3") else Grade.D
    del team.roster["SP1"]
    items = {item.headline: item.detail for item in team_embed(league, team, RULES).items}
    shown = [line.split()[0] for line in items["Pitchers"].splitlines()]
    assert (shown[0], shown[5], shown[6], shown[10]) == ("SP5", "SP1", "RP3", "CL")
