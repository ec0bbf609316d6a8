"""Careers, and the Hall of Fame that the best of them lead to."""

from collections.abc import Sequence

from engine.events import AwardWon, Inducted
from engine.honours.awards import grade_points, season_players
from engine.league.annals import Candidate
from engine.league.players import Player
from engine.rules import Rules
from engine.turn import Turn


def credit_careers(turn: Turn, awards: Sequence[AwardWon]) -> None:
    """Add the season to each man's career, and keep the ballot up to date."""
    league, rules = turn.league, turn.rules.honours
    ballot = {candidate.id: candidate for candidate in league.ballot}
    for team, man in season_players(league):
        won = [rules.award_points[each.award] for each in awards if each.player.id == man.id]
        title = team.last_title == league.year and man in team.players
        points = _season_points(man, turn.rules) + sum(won) + rules.title_points * title
        before = man.career
        man.career = league.stats.added_to(before, man.id)._replace(
            seasons=before.seasons + 1,
            awards=before.awards + len(won),
            titles=before.titles + title,
            points=before.points + points,
        )
        ballot.pop(man.id, None)
        if man.career.points >= rules.hall_points and man.career.seasons >= rules.hall_seasons:
            ballot[man.id] = Candidate(
                man.id, man.name, man.position, team.id, league.year, man.career
            )
    league.ballot = sorted(ballot.values())


def _season_points(man: Player, rules: Rules) -> int:
    """A season that he did not finish counts half."""
    return round(max(grade_points(man, rules), 0) / (2 if man.out_for_season else 1))


def induct(turn: Turn) -> None:
    """Whoever on the ballot has left the league goes in, once he has sat out a season."""
    league = turn.league
    present = {man.id for _, man in league.everyone()}
    chosen = [man for man in league.ballot if man.id not in present and man.year < league.year]
    league.ballot = [man for man in league.ballot if man not in chosen]
    for man in chosen:
        turn.report(Inducted(team=man.team if man.team in league.teams else None, man=man))
