"""Careers, and the Hall of Fame that the best of them lead to."""

from collections.abc import Sequence

from engine.events import AwardWon, Inducted
from engine.honors.awards import grade_points, season_players
from engine.model.players import Player
from engine.model.totals import HallOfFameCandidate
from engine.rules import Rules
from engine.step_context import StepContext


def credit_careers(ctx: StepContext, awards: Sequence[AwardWon]) -> None:
    """Add the season to each player's career, and keep the ballot up to date."""
    league, rules = ctx.league, ctx.rules.honors
    ballot = {candidate.id: candidate for candidate in league.ballot}
    won: dict[str, list[int]] = {}  # by player id, the points of each award
    for each in awards:
        won.setdefault(each.player.id, []).append(rules.award_points[each.award])
    for team, player in season_players(league):
        award_points = won.get(player.id, ())
        won_title = team.last_title == league.year and player in team.players_with_bench
        points = _season_points(player, ctx.rules) + sum(award_points)
        if won_title:
            points += rules.title_points
        career = player.career
        if league.stats:
            career = league.stats.updated_career(career, player.id)
        player.career = career = career.with_season(len(award_points), won_title, points)
        ballot.pop(player.id, None)
        if career.points >= rules.hall_points and career.seasons >= rules.hall_seasons:
            ballot[player.id] = HallOfFameCandidate(
                player.id, player.name, player.position, team.id, league.year, career
            )
    league.ballot = sorted(ballot.values())


def _season_points(player: Player, rules: Rules) -> int:
    """Return the Hall of Fame points for his grades. A season he did not finish counts half."""
    return round(max(grade_points(player, rules), 0) / (2 if player.is_out_for_season else 1))


def induct_hall_of_famers(ctx: StepContext) -> None:
    """Induct everyone on the ballot who has left the league and sat out a season."""
    league = ctx.league
    present = {player.id for _, player in league.all_players()}
    inductees = [
        candidate
        for candidate in league.ballot
        if candidate.id not in present and candidate.year < league.year
    ]
    league.ballot = [candidate for candidate in league.ballot if candidate not in inductees]
    for candidate in inductees:
        last_team = candidate.team if candidate.team in league.teams else None
        ctx.report(Inducted(team=last_team, candidate=candidate))
