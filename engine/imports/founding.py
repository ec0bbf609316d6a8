"""Imported teams with front offices, alone or as a new league."""

from math import ceil

from config.data import shipped
from config.errors import CommishError
from config.settings import MAX_TEAMS, Settings
from engine.dice import Dice
from engine.founding import hire_front_offices, open_for_business
from engine.imports.cards import CardSet, import_cards
from engine.imports.notes import Note
from engine.imports.real import import_season
from engine.imports.records import Season
from engine.imports.teams import Imported
from engine.model.league import League
from engine.model.teams import Market, Team
from engine.rules import Rules
from engine.step_context import StepContext

Source = Season | CardSet

_BUDGET_STEP = 5  # millions


def uses_dh(source: Source) -> bool:
    """A league has one rule for all. With a DH nobody's real regular is lost."""
    return any(team.designated_hitter for team in source.clubs)


def imported_teams(source: Source, ctx: StepContext) -> Imported:
    """Teams that suit the turn's league, with budgets that fit. They have not joined it yet."""
    imported = (
        import_season(source, ctx) if isinstance(source, Season) else import_cards(source, ctx)
    )
    _open_offices(ctx, imported)
    imported.notes += source.notes
    if ctx.settings.designated_hitter:
        without = [team for team in source.clubs if not team.designated_hitter]
        imported.notes += [Note("extra dh", subject=team.name) for team in without]
    return imported


def imported_league(
    source: Source, settings: Settings, rules: Rules, dice: Dice
) -> tuple[League, Imported]:
    league = League(name=source.name, year=source.year, settings=settings)
    imported = imported_teams(source, StepContext(league, rules, dice, league.phase))
    if not 2 <= len(imported.teams) <= MAX_TEAMS:
        raise CommishError(
            f"A league needs from 2 to {MAX_TEAMS} teams, and these files hold "
            f"{len(imported.teams)}. To add one team to a league, use `commish expand`."
        )
    league.teams = {team.id: team for team in imported.teams}
    league.free_agents = list(imported.free_agents)
    open_for_business(league, rules, dice)
    imported.notes.append(Note("dh" if settings.designated_hitter else "no dh"))
    if imported.free_agents:
        imported.notes.append(Note("free agents", subject=str(len(imported.free_agents))))
    return league, imported


def _open_offices(ctx: StepContext, imported: Imported) -> None:
    """The dearest third of the teams have the large markets, and nobody starts over his cap."""
    teams = sorted(imported.teams, key=lambda team: (team.payroll, team.id))
    colors = shipped("clubs.toml")["colours"]
    for place, team in enumerate(teams):
        team.market = Market(1 + len(Market) * (2 * place + 1) // (2 * len(teams)))
    for place, team in enumerate(imported.teams, len(ctx.league.teams)):
        team.colour = colors[place % len(colors)]
        imported.notes += _open_office(ctx, team)


def _open_office(ctx: StepContext, team: Team) -> list[Note]:
    manager, notes = team.manager, []
    hire_front_offices(ctx, [team])
    if manager:
        team.manager = manager
    else:
        notes.append(Note("no manager", subject=team.name))
    if team.budget is not None and team.payroll > team.budget:
        team.budget = float(_BUDGET_STEP * ceil(team.payroll / _BUDGET_STEP))
        notes.append(Note("budget", subject=team.name))
    return notes
