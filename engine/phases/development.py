"""Player development (10), and then the turn of the year."""

from dataclasses import replace
from datetime import timedelta

from engine.careers import develop, retires
from engine.events import Breakthrough, Developed, HofPathChanged, NewYear, Retired
from engine.front_office.moves import remove, seat_or_release
from engine.league.hof_path import enters_hof_path
from engine.league.players import Injury, Player, Prospect
from engine.league.salaries import asking_price
from engine.league.schedule import ensure_schedule
from engine.league.standings import finishes
from engine.league.statistics import Statistics
from engine.league.teams import Record, Team
from engine.turn import Stage, Turn


def _develop_everyone(turn: Turn) -> None:
    league = turn.league
    for team in turn.teams:
        for player in sorted(team.players, key=lambda player: player.id):
            if not _winter_of(turn, team, player):
                remove(team, player)
    league.free_agents = [man for man in league.free_agents if _winter_of(turn, None, man)]
    for player in league.free_agents:
        player.salary = asking_price(player, turn.rules, turn.settings)


def _winter_of(turn: Turn, team: Team | None, player: Player) -> bool:
    """Take him through section 10, in its order. False if he retires."""
    rules, dice, key = turn.rules, turn.dice.named(player.id), team.id if team else None
    due = player.age == rules.hof_path.age and not player.hof_path
    if due and enters_hof_path(player, rules, dice):
        player.hof_path = True
        turn.report(HofPathChanged(team=key, player=turn.who(player), on_path=True), dice)
    if retires(player, rules, dice):
        turn.report(Retired(team=key, player=turn.who(player), hof_path=player.hof_path), dice)
        return False
    if player.hof_path and player.age > rules.hof_path.age:
        if rules.hof_path.maintenance[player.age].roll(dice, "Keeps his form"):
            return True
        player.hof_path = False
        turn.report(HofPathChanged(team=key, player=turn.who(player), on_path=False), dice)
    if changes := develop(player, rules, dice):
        kind = Breakthrough if any(change.ceiling for change in changes) else Developed
        turn.report(kind(team=key, player=turn.who(player), changes=tuple(changes)), dice)
    return True


def _heal(turn: Turn) -> None:
    """Winter mends everything but what 7.3 carries over."""
    for _, man in turn.league.everyone():
        if not isinstance(man, Prospect) and (injury := man.injury):
            carried = Injury(unit="games", left=injury.next_season, severity=injury.severity)
            man.injury = carried if carried.left else None
    for team in turn.teams:
        returning, team.injured_list = team.injured_list, []
        for player in returning:
            seat_or_release(turn, team, player)


def _turn_the_year(turn: Turn) -> None:
    league, ended = turn.league, finishes(turn.league)
    for team in turn.teams:
        team.last_season, team.carried, team.last_starter = ended[team.id], Record(), ""
        team.first_year = team.first_year or league.year
        for prospect in team.prospects:
            opening = prospect.potentials.get("prev_season") or prospect.potentials.get("spring")
            prospect.trend = prospect.potential - (opening or prospect.potential)
            prospect.potentials = {"prev_season": prospect.potential}
    league.year += 1
    league.day, league.seeds, league.playoffs, league.champion = 0, [], [], None
    league.series_lengths = []
    league.stats, league.playoff_stats = Statistics(), Statistics()
    league.rest, league.rest_rules, league.entered = {}, "", {}
    if league.keeps_schedule:
        league.opening_day += timedelta(weeks=52)
        league.schedule = [
            replace(game, score=None, counted=False, dice="") for game in league.schedule
        ]
    else:
        league.schedule = []
        ensure_schedule(league, turn.league_dice)
    turn.report(NewYear(year=league.year))


STAGES = (
    Stage(_develop_everyone),
    Stage(_heal, bookkeeping=True),
    Stage(_turn_the_year, bookkeeping=True),
)
