"""Adding a season to the records of franchises, managers, GMs and rivalries."""

from collections import Counter

from engine.model.league import League
from engine.model.standings import team_records
from engine.model.teams import WinLossRecord
from engine.model.totals import CumulativeRecord, is_same_person


def add_season_to_totals(league: League) -> None:
    """Add the season to each team's franchise, manager, GM and head-to-head records."""
    standings = team_records(league)
    results = [
        (game.away, game.home) if score[0] > score[1] else (game.home, game.away)
        for game in league.schedule
        if (score := game.score)
    ]
    wins_over = Counter(results)
    for key, team in league.playing_teams.items():
        season = CumulativeRecord(
            team.name,
            league.year,
            *standings[key],
            seasons=1,
            playoffs=int(key in league.seeds),
            titles=int(team.last_title == league.year),
        )
        team.franchise_record = (team.franchise_record or CumulativeRecord("", league.year)).plus(
            season
        )
        team.manager_record = _extend_tenure(
            team.manager_record, season._replace(name=team.manager)
        )
        person = league.person_name(team.human_gm)
        if person and team.gm_record and team.gm_record.name.casefold() != person.casefold():
            team.gm_record = None  # Sam and Sami are two people
        team.gm_record = _extend_tenure(
            team.gm_record, season._replace(name=person or team.gm.name)
        )
        rivals = dict(team.rivals)
        for other in league.teams:
            won, lost = wins_over[key, other], wins_over[other, key]
            if won or lost:
                wins, losses = rivals.get(other, (0, 0))
                rivals[other] = WinLossRecord(wins + won, losses + lost)
        team.rivals = tuple(sorted(rivals.items()))


def _extend_tenure(
    so_far: CumulativeRecord | None, season: CumulativeRecord
) -> CumulativeRecord | None:
    """Add the season to a manager's or GM's record, or start afresh if he is someone new."""
    if not season.name:
        return None
    if so_far is None:
        return season
    return so_far.plus(season) if is_same_person(so_far.name, season.name) else season
