"""Adding a season to the records of franchises, managers, GMs and rivalries."""

from collections import Counter
from difflib import SequenceMatcher

from engine.model.league import League
from engine.model.standings import records
from engine.model.teams import Record, Team
from engine.model.totals import Tally

_RESPELLED = 0.8  # names less alike than this belong to two people


def tally_season(league: League) -> None:
    table = records(league)
    beaten = Counter((game.winner, game.loser) for game in league.schedule if game.score)
    for key, team in league.teams.items():
        season = Tally(
            team.name,
            league.year,
            *table[key],
            seasons=1,
            playoffs=int(key in league.seeds),
            titles=int(team.last_title == league.year),
        )
        team.franchise_record = (team.franchise_record or Tally("", league.year)).plus(season)
        team.manager_record = _tenure(team.manager_record, season._replace(name=team.manager))
        team.gm_record = _tenure(team.gm_record, season._replace(name=_gm_name(team)))
        rivals = dict(team.rivals)
        for other in league.teams:
            won, lost = beaten[key, other], beaten[other, key]
            if won or lost:
                wins, losses = rivals.get(other, (0, 0))
                rivals[other] = Record(wins + won, losses + lost)
        team.rivals = tuple(sorted(rivals.items()))


def _gm_name(team: Team) -> str:
    """A person goes by his own name, unless all that is known of him is a Discord id."""
    return team.human if team.human and not team.human.isdigit() else team.gm.name


def _tenure(so_far: Tally | None, season: Tally) -> Tally | None:
    if not season.name:
        return None
    if so_far is None:
        return season
    likeness = SequenceMatcher(None, so_far.name.casefold(), season.name.casefold()).ratio()
    return so_far.plus(season) if likeness >= _RESPELLED else season
