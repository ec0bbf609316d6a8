"""Actions that add a team or rename one. Either can be taken back like a step."""

from bot.lookup import find_team
from bot.service.actions.gms import give_team
from bot.service.results import ActionResult
from bot.service.working_copy import WorkingCopy
from config.errors import CommishError
from engine import franchises
from engine.imports import ImportResult, ImportSource, import_teams
from engine.imports.teams import unused_id
from engine.model.league import League
from engine.model.teams import Team
from engine.phases.year import run_action
from engine.step_context import StepContext
from sheets import tabs
from sheets.fields.words import slug
from sheets.league import read_league, write_league, write_map
from sheets.projection import grid_after


def expand(
    work: WorkingCopy,
    *,
    name: str | None = None,
    division: str | None = None,
    human: str = "",
    source: ImportSource | None = None,
    source_team: str | None = None,
) -> ActionResult:
    """Add a team: a rolled one, or the `source_team` of an import.

    The result's `value` is an `ImportResult` that holds the team, and any notes on its import.
    """
    league, newcomer = work.league, ImportResult()
    franchises.check_can_expand(league)
    had_own_schedule = league.keeps_schedule

    def join(ctx: StepContext) -> None:
        if source:
            imported = import_teams(source, ctx)
            team = _choose_team(imported.teams, source_team)
            newcomer.notes = imported.notes_for_team(team)
        else:
            team = franchises.roll_team(ctx, _free_id(league, name) if name else "")
            team.ballpark = "" if name else team.ballpark  # it is called after the invented town
        team.name = team.name if name is None else name
        give_team(work, team, human)
        franchises.admit_team(ctx, team, division)
        newcomer.teams.append(team)

    events = run_action(league, work.snapshot.rules, work.dice, join)
    _check_it_reads_back(work, newcomer.teams[0])
    remarks = []
    if had_own_schedule:
        remarks.append(
            f"Your own schedule has no games for the new team, so the league now plays by "
            f"'{tabs.SCHEDULE}'. Your tab is left as it was, and is no longer read."
        )
    if work.snapshot.reading.sources.has_standings:
        remarks.append("Add a row for the new team to your standings, and it will be kept up.")
    return ActionResult(events=events, remarks=remarks, value=newcomer)


def rename(work: WorkingCopy, team: str, name: str) -> ActionResult:
    """Give a team a new name. Its tab keeps the old one."""
    league, snapshot = work.league, work.snapshot
    renamed = find_team(league, team)
    events = run_action(
        league, snapshot.rules, work.dice, lambda ctx: franchises.rename_team(ctx, renamed, name)
    )
    _check_it_reads_back(work, renamed)
    remarks = [
        f"Its tab is still called '{found.tab}', since formulas may refer to it. "
        "Rename it whenever you like."
        for found in snapshot.reading.sources.teams
        if found.id == renamed.id and found.tab
    ]
    return ActionResult(events=events, remarks=remarks)


def _choose_team(teams: list[Team], typed: str | None) -> Team:
    if typed is not None:
        return find_team(League(name="", year=0, teams={team.id: team for team in teams}), typed)
    if len(teams) != 1:
        names = ", ".join(sorted(team.name for team in teams)) or "none"
        raise CommishError(f"Say which team joins, with --team. These files hold: {names}.")
    return teams[0]


def _free_id(league: League, name: str) -> str:
    return unused_id(slug(name).rpartition("-")[2][:20] or "team", league.teams)


def _check_it_reads_back(work: WorkingCopy, team: Team) -> None:
    """Raise if the team would be misread: a name such as Free Agents could pass for a label."""
    league, snapshot = work.league, work.snapshot
    written = write_league(snapshot.reading, league, snapshot.grid, snapshot.rules)
    write_map(written.batch, snapshot.grid, written.layout_map)
    grid = grid_after(snapshot.grid, written.batch)
    reading = read_league(grid, snapshot.rules, league.settings, written.progress, {})
    if errors := [problem for problem in reading.problems if problem.level == "error"]:
        raise CommishError(
            f"Nothing was changed, since with the {team.name} the spreadsheet would have an "
            f"error. {errors[0]}"
        )
    if not reading.league or _outline(reading.league) != _outline(league):
        raise CommishError(
            f"With a team called '{team.name}', the spreadsheet could not be read as the same "
            "league, so nothing was changed. Choose another name."
        )


def _outline(league: League) -> object:
    """Return the league's teams and games, in a form that can be compared."""
    teams = {key: (team.name, len(team.players)) for key, team in league.teams.items()}
    return teams, sorted((game.day, game.away, game.home) for game in league.schedule)
