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
from engine.league.league import League
from engine.league.teams import Market, Team
from engine.rules import Rules
from engine.turn import Turn

Source = Season | CardSet

_BUDGET_STEP = 5  # millions


def uses_dh(source: Source) -> bool:
    """A league has one rule for all. With a DH nobody's real regular is lost."""
    return any(club.designated_hitter for club in source.clubs)


def imported_teams(source: Source, turn: Turn) -> Imported:
    """Teams that suit the turn's league, with budgets that fit. They have not joined it yet."""
    imported = (
        import_season(source, turn) if isinstance(source, Season) else import_cards(source, turn)
    )
    _open_offices(turn, imported)
    imported.notes += source.notes
    if turn.settings.designated_hitter:
        without = [club for club in source.clubs if not club.designated_hitter]
        imported.notes += [Note("extra dh", subject=club.name) for club in without]
    return imported


def imported_league(
    source: Source, settings: Settings, rules: Rules, dice: Dice
) -> tuple[League, Imported]:
    league = League(name=source.name, year=source.year, settings=settings)
    imported = imported_teams(source, Turn(league, rules, dice, league.phase))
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


def _open_offices(turn: Turn, imported: Imported) -> None:
    """The dearest third of the teams have the large markets, and nobody starts over his cap."""
    teams = sorted(imported.teams, key=lambda team: (team.payroll, team.id))
    colours = shipped("clubs.toml")["colours"]
    for place, team in enumerate(teams):
        team.market = Market(1 + len(Market) * (2 * place + 1) // (2 * len(teams)))
    for place, team in enumerate(imported.teams, len(turn.league.teams)):
        team.colour = colours[place % len(colours)]
        imported.notes += _open_office(turn, team)


def _open_office(turn: Turn, team: Team) -> list[Note]:
    manager, notes = team.manager, []
    hire_front_offices(turn, [team])
    if manager:
        team.manager = manager
    else:
        notes.append(Note("no manager", subject=team.name))
    if team.budget is not None and team.payroll > team.budget:
        team.budget = float(_BUDGET_STEP * ceil(team.payroll / _BUDGET_STEP))
        notes.append(Note("budget", subject=team.name))
    return notes
