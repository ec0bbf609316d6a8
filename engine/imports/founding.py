"""Give imported teams front offices, to join a league or to found one."""

from math import ceil

from config.errors import CommishError
from config.settings import MAX_TEAMS, Settings
from config.steps import MARKS
from engine.dice import Dice
from engine.founding import finish_founding, hire_front_offices, sign_first_contracts
from engine.imports.cards import CardSet, import_cards
from engine.imports.deadball import DeadballRosters, import_rosters
from engine.imports.notes import ImportNote
from engine.imports.real_season import import_season
from engine.imports.real_stats import league_baselines, season_totals
from engine.imports.replays import build_replay, replay_notes
from engine.imports.season_stats import RealSeason
from engine.imports.teams import ImportResult
from engine.model.colors import assign_colors
from engine.model.league import League
from engine.model.schedule import ensure_schedule
from engine.model.teams import MarketSize, Team
from engine.phases.year import run_action
from engine.rules import Rules
from engine.step_context import StepContext

ImportSource = RealSeason | CardSet | DeadballRosters

_BUDGET_STEP = 5  # millions


def uses_dh(source: ImportSource) -> bool:
    """Return whether any of the source's teams batted a DH.

    A league has one rule for all, and with a DH nobody's real regular is lost.
    """
    return any(team.designated_hitter for team in source.teams)


def import_teams(source: ImportSource, ctx: StepContext) -> ImportResult:
    """Build teams that suit the context's league, with budgets that fit. They do not join it."""
    match source:
        case RealSeason():
            imported = import_season(source, ctx)
            ctx.league.baselines = league_baselines(source) | ctx.league.baselines
        case CardSet():
            imported = import_cards(source, ctx)
        case DeadballRosters():
            imported = import_rosters(source, ctx)
    _set_up_front_offices(ctx, imported)
    imported.notes += source.notes
    if ctx.settings.designated_hitter and not ctx.league.replay:
        without = [team for team in source.teams if not team.designated_hitter]
        imported.notes += [ImportNote("extra dh", subject=team.name) for team in without]
    return imported


def import_league(
    source: ImportSource, settings: Settings, rules: Rules, dice: Dice
) -> tuple[League, ImportResult]:
    """Found a league of the source's teams. Return it with the import's result and notes."""
    league = League(name=source.name, year=source.year, settings=settings)
    imported = _add_teams(league, source, rules, dice)
    league.free_agents = list(imported.free_agents)
    finish_founding(league, rules, dice)
    imported.notes.append(ImportNote("dh" if settings.designated_hitter else "no dh"))
    if imported.free_agents:
        imported.notes.append(ImportNote("free agents", subject=str(len(imported.free_agents))))
    return league, imported


def import_replay(
    season: RealSeason, settings: Settings, rules: Rules, dice: Dice
) -> tuple[League, ImportResult]:
    """Found a league that plays the season again, with whole rosters, starting on opening day."""
    league = League(name=season.name, year=season.year, settings=settings, phase=MARKS[0])
    league.replay = build_replay(season.year, season.teams)
    imported = _add_teams(league, season, rules, dice)
    run_action(league, rules, dice, lambda ctx: sign_first_contracts(ctx, ctx.teams))
    ensure_schedule(league, dice)
    imported.notes += replay_notes(league, league.replay)
    return league, imported


def _add_teams(league: League, source: ImportSource, rules: Rules, dice: Dice) -> ImportResult:
    """Give an empty league the source's teams."""
    imported = import_teams(source, StepContext(league, rules, dice, league.phase))
    if not 2 <= len(imported.teams) <= MAX_TEAMS:
        raise CommishError(
            f"A league needs from 2 to {MAX_TEAMS} teams, and these files hold "
            f"{len(imported.teams)}. To add one team to a league, use `commish expand`."
        )
    league.teams = {team.id: team for team in imported.teams}
    if isinstance(source, RealSeason):
        league.environment = season_totals(source)
    return imported


def _set_up_front_offices(ctx: StepContext, imported: ImportResult) -> None:
    """Give each team a market, a color and a front office.

    The third with the highest payrolls have the large markets.
    """
    teams = sorted(imported.teams, key=lambda team: (team.payroll, team.id))
    for index, team in enumerate(teams):
        # The middle of the team's share of the list decides which third it is in.
        team.market = MarketSize(1 + len(MarketSize) * (2 * index + 1) // (2 * len(teams)))
    assign_colors(imported.teams, kept=ctx.league.teams.values())
    for team in imported.teams:
        imported.notes += _set_up_front_office(ctx, team)


def _set_up_front_office(ctx: StepContext, team: Team) -> list[ImportNote]:
    """Hire a GM, and a manager if the source has none. Raise the budget to cover the payroll."""
    manager, notes = team.manager, []
    hire_front_offices(ctx, [team])
    if manager:
        team.manager = manager
    else:
        notes.append(ImportNote("no manager", subject=team.name))
    if team.budget is not None and team.payroll > team.budget:
        team.budget = float(_BUDGET_STEP * ceil(team.payroll / _BUDGET_STEP))
        notes.append(ImportNote("budget", subject=team.name))
    return notes
