"""Who wins the year's awards: by statistics if the season has them, and otherwise by grades."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.events import AwardWon, ManagerHonored
from engine.model.leaders import team_games
from engine.model.league import League
from engine.model.players import Hitter, Pitcher, Player
from engine.model.standings import team_records
from engine.model.stat_lines import BattingLine, PitchingLine
from engine.model.statistics import Statistics
from engine.model.teams import Team
from engine.model.totals import Award, AwardBasis
from engine.rules import Rules
from engine.rules.player_value import WORTH_PER_GRADE, player_worth
from engine.step_context import StepContext


class AwardCandidate(NamedTuple):
    """A player, and how strong a season he had."""

    merit: float
    team: str
    player: Player
    is_reliever: bool


def season_players(league: League) -> Iterator[tuple[Team, Player]]:
    """Yield each player who took part in the season, with his team.

    They are those who ended it on a roster, and bench players and free agents who have statistics.
    """
    for team in league.playing_teams.values():
        yield from ((team, player) for player in team.players)
        yield from ((team, each) for each in team.bench if each.id in league.stats.credits)
    for player in league.free_agents:
        if (credit := league.stats.credits.get(player.id)) and credit.team in league.teams:
            yield league.teams[credit.team], player


def player_awards(ctx: StepContext) -> Iterator[AwardWon]:
    """Yield the winner of each player award that someone is eligible for. Ties go by lot."""
    stats = ctx.league.stats
    basis = AwardBasis.STATISTICS if has_statistics(ctx.league) else AwardBasis.GRADES
    for award, candidates in _eligible(ctx).items():
        most = max([each.merit for each in candidates], default=0)
        for best in _best_first(ctx, [each for each in candidates if each.merit == most])[:1]:
            yield AwardWon(
                team=best.team,
                player=ctx.snapshot_of(best.player),
                award=award,
                basis=basis,
                line=season_line(stats, best.player) if basis is AwardBasis.STATISTICS else None,
                earlier=best.player.career.awards,
            )


def award_races(ctx: StepContext) -> dict[Award, list[AwardCandidate]]:
    """Return those who are eligible for each player award as things stand, best first."""
    return {award: _best_first(ctx, candidates) for award, candidates in _eligible(ctx).items()}


def _best_first(ctx: StepContext, candidates: list[AwardCandidate]) -> list[AwardCandidate]:
    return sorted(candidates, key=lambda each: (-each.merit, ctx.dice.shuffle_key(each.player.id)))


def _eligible(ctx: StepContext) -> dict[Award, list[AwardCandidate]]:
    """Return those who are eligible for each player award, in no order."""
    rate = _candidates_by_statistics if has_statistics(ctx.league) else _candidates_by_grades
    everyone = list(rate(ctx))
    # In the first season on record, nobody can be told from a rookie.
    has_past = any(candidate.player.career.seasons for candidate in everyone)
    oldest = ctx.rules.honors.oldest_rookie

    def is_rookie(player: Player) -> bool:
        return has_past and not player.career.seasons and player.age <= oldest

    pitchers = [each for each in everyone if isinstance(each.player, Pitcher)]
    return {
        Award.MVP: [each for each in everyone if isinstance(each.player, Hitter)],
        Award.PITCHER: [each for each in pitchers if not each.is_reliever],
        Award.RELIEVER: [each for each in everyone if each.is_reliever],
        Award.ROOKIE: [each for each in everyone if is_rookie(each.player)],
    }


def season_line(stats: Statistics, player: Player) -> BattingLine | PitchingLine | None:
    """Return a pitcher's pitching line or a hitter's batting line, if he has one."""
    return (
        stats.pitching.get(player.id)
        if isinstance(player, Pitcher)
        else stats.batting.get(player.id)
    )


def has_statistics(league: League) -> bool:
    """Return whether every team has box scores for half its games.

    The players of a team with fewer would have no chance.
    """
    if not (box_scores := team_games(league.stats)):
        return False
    records = team_records(league)
    return all(2 * box_scores[key] >= max(records[key].games, 1) for key in league.playing_teams)


def _candidates_by_grades(ctx: StepContext) -> Iterator[AwardCandidate]:
    weight = ctx.rules.honors.team_weight
    for team in ctx.teams:
        finish = ctx.finishes.get(team.id)
        bonus = weight * (finish.record.percentage - 0.5) if finish else 0
        for player in team.roster.values():
            if not player.is_out_for_season:
                merit = grade_points(player, ctx.rules, bonus)
                yield AwardCandidate(merit, team.id, player, player.position in ("RP", "CL"))


def grade_points(player: Player, rules: Rules, bonus: float = 0) -> float:
    """Return points for each grade that he is above an ordinary player, weighted by his job."""
    honors = rules.honors
    rate = honors.grade_points[player.position if isinstance(player, Pitcher) else "hitter"]
    return rate * (player_worth(player, rules) / WORTH_PER_GRADE - honors.ordinary + bonus)


def _candidates_by_statistics(ctx: StepContext) -> Iterator[AwardCandidate]:
    """Rate players by runs better than the league's average, so hitters and pitchers compare."""
    stats = ctx.league.stats
    batting = sum(stats.batting.values(), BattingLine())
    pitching = sum(stats.pitching.values(), PitchingLine())
    runs_per_out = _runs_created(batting) / max(batting.ab - batting.h, 1)
    for team, player in season_players(ctx.league):
        match season_line(stats, player):
            case BattingLine() as hitter:
                runs = _runs_created(hitter) - runs_per_out * (hitter.ab - hitter.h)
                yield AwardCandidate(runs, team.id, player, is_reliever=False)
            case PitchingLine() as pitcher:
                runs = pitching.era * pitcher.outs / 27 - pitcher.er
                runs += ctx.rules.honors.save_runs * pitcher.sv
                yield AwardCandidate(runs, team.id, player, is_reliever=2 * pitcher.gs < pitcher.g)


def _runs_created(line: BattingLine) -> float:
    """Return runs created, by Bill James's basic formula."""
    return (line.h + line.bb) * line.total_bases / max(line.ab + line.bb, 1)


def manager_award(ctx: StepContext) -> ManagerHonored | None:
    """Return the award for the manager of the year, or None if no team has a manager.

    It goes to the best percentage, counting any rise or fall since last season as much again.
    """

    def merit(team: Team) -> tuple[float, bytes]:
        now = ctx.finishes[team.id].record.percentage
        then = team.last_season.record.percentage if team.last_season else now
        return now + (now - then), ctx.dice.shuffle_key(team.id)

    best = max((team for team in ctx.teams if team.manager), key=merit, default=None)
    if best is None:
        return None
    return ManagerHonored(
        team=best.id,
        manager=best.manager,
        record=ctx.finishes[best.id].record,
        before=best.last_season.record if best.last_season else None,
    )
