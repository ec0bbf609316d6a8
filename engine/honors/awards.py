"""Who wins the year's awards: by statistics if the season has them, and otherwise by grades."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from engine.events import AwardWon, ManagerHonoured
from engine.model.leaders import team_games
from engine.model.league import League
from engine.model.players import Hitter, Pitcher, Player
from engine.model.standings import records
from engine.model.stat_lines import BattingLine, PitchingLine
from engine.model.statistics import Statistics
from engine.model.teams import Team
from engine.model.totals import Award, Basis
from engine.rules import Rules
from engine.rules.player_value import GRADE, worth
from engine.step_context import StepContext


class _Case(NamedTuple):
    merit: float
    team: str
    man: Player
    relieved: bool


def season_players(league: League) -> Iterator[tuple[Team, Player]]:
    """Those who ended the season on a team, and free agents who have statistics with one."""
    for team in league.teams.values():
        yield from ((team, player) for player in team.players)
    for player in league.free_agents:
        if (credit := league.stats.credits.get(player.id)) and credit.team in league.teams:
            yield league.teams[credit.team], player


def player_awards(ctx: StepContext) -> Iterator[AwardWon]:
    league, stats = ctx.league, ctx.league.stats
    basis = Basis.STATISTICS if _has_statistics(league) else Basis.GRADES
    cases = _by_statistics(ctx) if basis is Basis.STATISTICS else _by_grades(ctx)
    ranked = sorted(cases, key=lambda case: (-case.merit, ctx.dice.lot(case.man.id)))
    # In the first season on record, nobody can be told from a rookie.
    has_past = any(case.man.career.seasons for case in ranked)
    oldest = ctx.rules.honours.oldest_rookie
    fields: dict[Award, Callable[[_Case], bool]] = {
        Award.MVP: lambda case: isinstance(case.man, Hitter),
        Award.PITCHER: lambda case: isinstance(case.man, Pitcher) and not case.relieved,
        Award.RELIEVER: lambda case: case.relieved,
        Award.ROOKIE: lambda c: has_past and not c.man.career.seasons and c.man.age <= oldest,
    }
    for award, eligible in fields.items():
        if best := next(filter(eligible, ranked), None):
            yield AwardWon(
                team=best.team,
                player=ctx.who(best.man),
                award=award,
                basis=basis,
                line=season_line(stats, best.man) if basis is Basis.STATISTICS else None,
                earlier=best.man.career.awards,
            )


def season_line(stats: Statistics, man: Player) -> BattingLine | PitchingLine | None:
    return stats.pitching.get(man.id) if isinstance(man, Pitcher) else stats.batting.get(man.id)


def _has_statistics(league: League) -> bool:
    """Every team needs box scores for half its games, or its players would have no chance."""
    scored = team_games(league.stats)
    return all(2 * scored[key] >= max(record.games, 1) for key, record in records(league).items())


def _by_grades(ctx: StepContext) -> Iterator[_Case]:
    table, weight = records(ctx.league), ctx.rules.honours.team_weight
    for team in ctx.teams:
        for player in team.roster.values():
            if not player.out_for_season:
                merit = grade_points(player, ctx.rules, weight * (table[team.id].percentage - 0.5))
                yield _Case(merit, team.id, player, player.position in ("RP", "CL"))


def grade_points(man: Player, rules: Rules, bonus: float = 0) -> float:
    """For each grade that he stands above an ordinary player, by how much his job matters."""
    honors = rules.honours
    rate = honors.grade_points[man.position if isinstance(man, Pitcher) else "hitter"]
    return rate * (worth(man, rules) / GRADE - honors.ordinary + bonus)


def _by_statistics(ctx: StepContext) -> Iterator[_Case]:
    """Merit is runs better than the league's average, so that hitters and pitchers compare."""
    stats = ctx.league.stats
    batting = sum(stats.batting.values(), BattingLine())
    pitching = sum(stats.pitching.values(), PitchingLine())
    runs_an_out = _runs_created(batting) / max(batting.ab - batting.h, 1)
    for team, player in season_players(ctx.league):
        match season_line(stats, player):
            case BattingLine() as bat:
                runs = _runs_created(bat) - runs_an_out * (bat.ab - bat.h)
                yield _Case(runs, team.id, player, relieved=False)
            case PitchingLine() as arm:
                runs = pitching.era * arm.outs / 27 - arm.er + ctx.rules.honours.save_runs * arm.sv
                yield _Case(runs, team.id, player, relieved=2 * arm.gs < arm.g)


def _runs_created(line: BattingLine) -> float:
    """Bill James's basic formula."""
    return (line.h + line.bb) * line.total_bases / max(line.ab + line.bb, 1)


def manager_award(ctx: StepContext) -> ManagerHonoured | None:
    """The best percentage, counting any rise or fall since last season as much again."""
    table = records(ctx.league)

    def merit(team: Team) -> tuple[float, bytes]:
        now = table[team.id].percentage
        then = team.last_season.record.percentage if team.last_season else now
        return now + (now - then), ctx.dice.lot(team.id)

    best = max((team for team in ctx.teams if team.manager), key=merit, default=None)
    if best is None:
        return None
    return ManagerHonoured(
        team=best.id,
        manager=best.manager,
        record=table[best.id],
        before=best.last_season.record if best.last_season else None,
    )
