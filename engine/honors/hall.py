"""Careers, and the Hall of Fame that the best of them lead to."""

from collections.abc import Sequence

from engine.events import AwardWon, Inducted
from engine.honors.awards import grade_points, season_players
from engine.model.players import Player
from engine.model.totals import Candidate
from engine.rules import Rules
from engine.step_context import StepContext


def credit_careers(ctx: StepContext, awards: Sequence[AwardWon]) -> None:
    """Add the season to each player's career, and keep the ballot up to date."""
    league, rules = ctx.league, ctx.rules.honours
    ballot = {candidate.id: candidate for candidate in league.ballot}
    for team, player in season_players(league):
        won = [rules.award_points[each.award] for each in awards if each.player.id == player.id]
        title = team.last_title == league.year and player in team.players
        points = _season_points(player, ctx.rules) + sum(won) + rules.title_points * title
        before = player.career
        player.career = league.stats.added_to(before, player.id)._replace(
            seasons=before.seasons + 1,
            awards=before.awards + len(won),
            titles=before.titles + title,
            points=before.points + points,
        )
        ballot.pop(player.id, None)
        if (
            player.career.points >= rules.hall_points
            and player.career.seasons >= rules.hall_seasons
        ):
            ballot[player.id] = Candidate(
                player.id, player.name, player.position, team.id, league.year, player.career
            )
    league.ballot = sorted(ballot.values())


def _season_points(man: Player, rules: Rules) -> int:
    """A season that he did not finish counts half."""
    return round(max(grade_points(man, rules), 0) / (2 if man.out_for_season else 1))


def induct(ctx: StepContext) -> None:
    """Whoever on the ballot has left the league goes in, once he has sat out a season."""
    league = ctx.league
    present = {player.id for _, player in league.everyone()}
    chosen = [
        player for player in league.ballot if player.id not in present and player.year < league.year
    ]
    league.ballot = [player for player in league.ballot if player not in chosen]
    for player in chosen:
        ctx.report(Inducted(team=player.team if player.team in league.teams else None, man=player))
