"""Adding a team to a league, and renaming one. Either can be taken back like a step."""

from itertools import count

from bot.lookup import find_team
from bot.service.working_copy import WorkingCopy
from config.errors import CommishError
from engine import franchises
from engine.imports import Imported, Source, imported_teams
from engine.model.league import League
from engine.model.teams import Team
from engine.phases.year import act
from engine.step_context import StepContext
from sheets import tabs
from sheets.fields.words import slug
from sheets.league import read_league, write_league
from sheets.projection import projected


def expand(
    work: WorkingCopy,
    *,
    name: str | None = None,
    division: str | None = None,
    human: str = "",
    source: Source | None = None,
    club: str | None = None,
) -> Imported:
    """The team is rolled, or is the `club` of a `source`. Gives it, with any import's notes."""
    league, newcomer = work.league, Imported()
    franchises.check_room(league)
    had_own_schedule = league.keeps_schedule

    def join(ctx: StepContext) -> None:
        if source:
            everyone = imported_teams(source, ctx)
            team = _chosen(everyone.teams, club)
            newcomer.notes = everyone.notes_on(team)
        else:
            team = franchises.roll_team(ctx, _free_id(league, name) if name else "")
            team.ballpark = "" if name else team.ballpark  # it is called after the invented town
        team.name, team.human = team.name if name is None else name, human
        franchises.admit(ctx, team, division)
        newcomer.teams.append(team)

    work.events += act(league, work.rules, work.dice, join)
    _check_it_reads_back(work, newcomer.teams[0])
    if had_own_schedule:
        work.remarks.append(
            f"Your own schedule has no games for the new team, so the league now plays by "
            f"'{tabs.SCHEDULE}'. Your tab is left as it was, and is no longer read."
        )
    if work.sitting.reading.sources.has_standings:
        work.remarks.append("Add a row for the new team to your standings, and it will be kept up.")
    return newcomer


def rename(work: WorkingCopy, team: str, name: str) -> None:
    league = work.league
    renamed = find_team(league, team)
    work.events += act(
        league, work.rules, work.dice, lambda turn: franchises.rename(turn, renamed, name)
    )
    _check_it_reads_back(work, renamed)
    for club in work.sitting.reading.sources.clubs:
        if club.id == renamed.id and club.tab:
            work.remarks.append(
                f"Its tab is still called '{club.tab}', since formulas may refer to it. "
                "Rename it whenever you like."
            )


def _chosen(teams: list[Team], typed: str | None) -> Team:
    if typed is not None:
        return find_team(League(name="", year=0, teams={team.id: team for team in teams}), typed)
    if len(teams) != 1:
        names = ", ".join(sorted(team.name for team in teams)) or "none"
        raise CommishError(f"Say which team joins, with --team. These files hold: {names}.")
    return teams[0]


def _free_id(league: League, name: str) -> str:
    nickname = slug(name).rpartition("-")[2][:20] or "team"
    numbered = (f"{nickname}{number if number > 1 else ''}" for number in count(1))
    return next(each for each in numbered if each not in league.teams)


def _check_it_reads_back(work: WorkingCopy, team: Team) -> None:
    """A name such as Free Agents or Manager could be taken for a label, and hide the team."""
    league, snapshot = work.league, work.sitting
    written = write_league(snapshot.reading, league, snapshot.grid, work.rules)
    grid = projected(snapshot.grid, written.batch)
    reading = read_league(grid, work.rules, league.settings, written.memory, {})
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
    teams = {key: (team.name, len(team.players)) for key, team in league.teams.items()}
    return teams, sorted((game.day, game.away, game.home) for game in league.schedule)
