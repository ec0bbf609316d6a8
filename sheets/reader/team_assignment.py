"""Assign each player row to a team.

Rosters establish the teams, and the other rows are matched to them.
"""

from collections import Counter
from collections.abc import Iterable, Sequence

from sheets.fields import players, teams
from sheets.fields.words import is_blank, latest_year, match_key, mentions, tidy
from sheets.layout.cell_rules import TEAM, command_for
from sheets.layout.diagnostics import Diagnostics
from sheets.reader.directory import TeamDirectory
from sheets.reader.slots import infer_role
from sheets.reader.sources import PlayerRow, SheetTeam, Sources, TableEnd
from sheets.reader.tab_roles import IGNORE, NOT_CURRENT, TabRole, tab_question
from sheets.reader.team_sections import TabSplitter, TeamSection

_SHARED_SLOTS = 3  # two lists with more positions in common than this are two rosters


def assign_rows_to_teams(
    roles: list[TabRole],
    sources: Sources,
    diagnostics: Diagnostics,
    synonyms: Iterable[list[str]] = (),
    charted: Sequence[SheetTeam] = (),
) -> TeamDirectory:
    """Add the teams and player rows of these tabs to `sources`, and return their directory.

    The `charted` teams are those that a depth chart has established.
    """
    sections = [section for role in roles for section in TabSplitter(role, sources).sections()]
    directory = TeamDirectory(synonyms)
    for each in charted:
        directory.add(each)
    remembered = sources.team_tabs

    def precedence(section: TeamSection) -> tuple[object, ...]:
        """Put the likelier first of two tabs that hold one team, whatever their order."""
        title = section.role.layout.title
        doubts = (
            tidy(title) not in remembered,
            mentions(title, NOT_CURRENT),
            -(latest_year(title) or 9999),
        )
        return (
            not section.has_roster,
            doubts,
            not section.named,
            -len(section.name),
            title,
            section.name,
        )

    joined = {
        section: _team_for(section, directory, diagnostics)
        for section in sorted(sections, key=precedence)
        if section.player_rows
    }
    for section in sections:
        if team := joined[section] if section.player_rows else directory.find(section.name):
            sources.player_rows += section.player_rows
            sources.table_ends += [TableEnd(end, team, group) for end, group in section.table_ends]
        if not section.role.ignored_because:
            _add_bench(section.bench, team, sources)
    sources.teams += dict.fromkeys([*charted, *filter(None, map(joined.get, sections))])
    return directory


def _add_bench(rows: list[PlayerRow], team: SheetTeam | None, sources: Sources) -> None:
    """Note a team's bench players, who are yet to be admitted, and its empty bench rows."""
    for row in rows:
        row.team = team
        if row.line.state == "player":
            sources.bench.append(row)
        elif team:
            sources.player_rows.append(row)


def _team_for(
    section: TeamSection, directory: TeamDirectory, diagnostics: Diagnostics
) -> SheetTeam | None:
    team = directory.find(section.name)
    title = section.role.layout.title
    if section.has_roster and team and _clashes(section, team):
        if match_key(team.name) == match_key(section.name) or (
            mentions(title, NOT_CURRENT) and not section.named
        ):
            _set_aside(section, team, diagnostics)
            return None
        team = None
    if team is None and section.has_roster:
        team = SheetTeam(section.name, title if section.own_tab else "", section.named)
        directory.add(team)
    elif team is None and section.own_tab and not section.named:
        team = directory.find(section.role.team_name) or _ask_whose(section, directory, diagnostics)
    elif team is None and any(each.line.state == "player" for each in section.player_rows):
        team = directory.require(section.name, section.place, diagnostics)
    if team:
        _join(section, team)
    return team


def _clashes(section: TeamSection, team: SheetTeam) -> bool:
    def positions(player_rows: list[PlayerRow]) -> Counter[str | None]:
        lines = (each.line for each in player_rows if each.group == "Roster")
        return Counter(line.position or infer_role(line) for line in lines)

    common = positions(section.roster) & positions(
        [s for s in team.player_rows if s.line.state != "blank"]
    )
    return common.total() > _SHARED_SLOTS


def _set_aside(section: TeamSection, team: SheetTeam, diagnostics: Diagnostics) -> None:
    title = section.role.layout.title
    first = team.player_rows[0].line.table.header.tab.title
    if not mentions(title, NOT_CURRENT):
        diagnostics.choose(
            tab_question(title),
            title,
            f"This tab and '{first}' both hold the {team.name}. If this is another team, give it "
            f"its own Team Name, or name it by its title, as in {command_for('TITLE', TEAM)}. If "
            "it is a spare copy, answer ignore.",
            [IGNORE],
        )
    section.role.ignored_because = f"the {team.name} are on '{first}'"


def _ask_whose(
    section: TeamSection, directory: TeamDirectory, diagnostics: Diagnostics
) -> SheetTeam | None:
    title = section.role.layout.title
    answer = diagnostics.choose(
        tab_question(title),
        title,
        "This tab lists prospects or players, but does not say whose they are. Add a Team "
        "column, or answer with a team's name, or ignore.",
        [IGNORE, *sorted(team.name for team in directory.teams)],
    )
    if team := directory.find(answer if answer != IGNORE else None):
        section.role.team_name = team.name
    else:
        section.role.ignored_because = "it names no team"
    return team


def _join(section: TeamSection, team: SheetTeam) -> None:
    team.player_rows += section.player_rows
    for box in section.boxes:
        team.note(box.field, box.place)
    for player_row in section.player_rows:
        player_row.team = team
        if not is_blank(player_row.line.value(players.TEAM)):
            team.note(teams.NAME, player_row.line.place(players.TEAM))
