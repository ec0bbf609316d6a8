"""Player development (10), and then the start of the new year."""

from datetime import timedelta
from typing import TYPE_CHECKING

from config.lazy import lazy_module
from engine.careers import develop, roll_retirement
from engine.events import (
    Breakthrough,
    Developed,
    HofPathChanged,
    NewYear,
    NoChange,
    Retired,
    TeamJoined,
)
from engine.front_office.moves import remove_from_team
from engine.front_office.payroll import place_or_release
from engine.model.players import Injury, Player, Prospect
from engine.model.schedule import ensure_schedule, redraw_schedule
from engine.model.standings import team_finishes
from engine.model.statistics import Statistics
from engine.model.teams import Team, WinLossRecord
from engine.rules.hof_path import roll_hof_path
from engine.rules.salaries import asking_price
from engine.step_context import Stage, StepContext

if TYPE_CHECKING:
    from engine.games.deadball import imported_cards
else:
    imported_cards = lazy_module("engine.games.deadball.imported_cards")  # the game's charts


def _develop_all_players(ctx: StepContext) -> None:
    league = ctx.league
    for team in ctx.teams:
        for player in sorted(team.players_with_bench, key=lambda player: player.id):
            if not _develop_or_retire(ctx, team, player):
                remove_from_team(team, player)
    league.free_agents = [
        player for player in league.free_agents if _develop_or_retire(ctx, None, player)
    ]
    for player in league.free_agents:
        player.salary = asking_price(player, ctx.rules, ctx.settings)


def _develop_or_retire(ctx: StepContext, team: Team | None, player: Player) -> bool:
    """Take a player through section 10, in its order. Return False if he retires."""
    rules, dice, team_id = ctx.rules, ctx.dice.named(player.id), team.id if team else None
    due = player.age == rules.hof_path.age and not player.hof_path
    if due and roll_hof_path(player, rules, dice):
        player.hof_path = True
        ctx.report(HofPathChanged(team=team_id, player=ctx.snapshot_of(player), on_path=True), dice)
    elif dice.rolls:
        ctx.report(NoChange(team=team_id, reason="no hof path", name=player.name), dice)
    if roll_retirement(player, rules, dice):
        ctx.report(
            Retired(
                team=team_id,
                player=ctx.snapshot_of(player),
                hof_path=player.hof_path,
                career=player.career,
            ),
            dice,
        )
        return False
    if player.hof_path and player.age > rules.hof_path.age:
        if rules.hof_path.maintenance[player.age].roll(dice, "Keeps his form"):
            return True
        player.hof_path = False
        ctx.report(
            HofPathChanged(team=team_id, player=ctx.snapshot_of(player), on_path=False), dice
        )
    if changes := develop(player, rules, dice):
        if player.traits.deadball:
            imported_cards.develop_ratings(player, changes)
        event_type = Breakthrough if any(change.ceiling for change in changes) else Developed
        ctx.report(
            event_type(team=team_id, player=ctx.snapshot_of(player), changes=tuple(changes)), dice
        )
    return True


def _heal_injuries(ctx: StepContext) -> None:
    """End every injury, except for the games that 7.3 carries into next season."""
    for _, player in ctx.league.all_players():
        if not isinstance(player, Prospect) and (injury := player.injury):
            carried = Injury(unit="games", left=injury.next_season, severity=injury.severity)
            player.injury = carried if carried.left else None
    for team in ctx.teams:
        returning, team.injured_list = team.injured_list, []
        for player in returning:
            place_or_release(ctx, team, player)


def _start_new_year(ctx: StepContext) -> None:
    """Keep last season's finishes and potentials, clear the rest, and set the new schedule."""
    league, ended = ctx.league, team_finishes(ctx.league)
    for team in ctx.teams:
        team.last_season, team.carried_record, team.last_starter = (
            ended.get(team.id),
            WinLossRecord(),
            "",
        )
        team.first_year = team.first_year or league.year + (team.id not in ended)
        for prospect in team.prospects:
            opening = prospect.potentials.get("prev_season") or prospect.potentials.get("spring")
            prospect.trend = prospect.potential - (opening or prospect.potential)
            prospect.potentials = {"prev_season": prospect.potential}
    league.year += 1
    league.day, league.seeds, league.playoffs, league.champion = 0, [], [], None
    league.series_lengths, league.replay = [], None
    league.stats, league.playoff_stats = Statistics(), Statistics()
    league.rest, league.rest_rules, league.entered = {}, "", {}
    newcomers = sorted(league.teams.keys() - ended.keys())
    league.keeps_schedule &= not newcomers  # the commissioner's has no rows for their games
    if league.is_schedule_extended:
        league.keeps_schedule = league.is_schedule_extended = False
    if league.keeps_schedule:
        league.opening_day += timedelta(weeks=52)
        league.schedule = redraw_schedule(league, ctx.league_dice)
    else:
        league.schedule = []
        ensure_schedule(league, ctx.league_dice)
    ctx.report(NewYear(year=league.year))
    for key in newcomers:
        ctx.report(TeamJoined(team=key))


STAGES = (
    Stage(_develop_all_players),
    Stage(_heal_injuries, bookkeeping=True),
    Stage(_start_new_year, bookkeeping=True),
)
