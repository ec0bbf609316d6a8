"""Read tables of teams. Those about the teams as they are now are kept up, and no others."""

from collections import Counter

from engine.model.league import League
from engine.model.standings import team_records
from engine.model.teams import WinLossRecord
from sheets.fields import teams
from sheets.fields.field import Field
from sheets.fields.shapes import has_letters
from sheets.fields.words import any_of, is_blank, latest_year, match_key, mentions, tidy
from sheets.layout.boxes import LabeledBox
from sheets.layout.diagnostics import Diagnostics, Place
from sheets.layout.headers import Header
from sheets.layout.tab_layout import TabLayout
from sheets.reader.directory import TeamDirectory, team_question
from sheets.reader.sources import SheetTeam, Sources, TeamList
from sheets.reader.tab_roles import NOT_CURRENT
from sheets.reader.team_titles import team_in_title

_PAST = any_of("last (year|season)|previous|prior|all time|career")
_NOT_THE_SEASON = any_of(
    r"spring|pre ?season|(?<!the )playoffs?|next (year|season)|predict\w*|project\w*|forecasts?|"
    r"expected|pythag\w*|what if|last (10|ten)|splits|head to head|"
    "(home|road|away) (records?|games|standings)"
)
_STANDINGS = any_of("standings?|league table")
_OF_THE_SEASON = (*teams.RECORDS, *teams.STANDING)


def attach_team_lists(
    layout: TabLayout, directory: TeamDirectory, sources: Sources, diagnostics: Diagnostics
) -> bool:
    """Give each team its cells in a tab's tables of teams. Return whether there were any."""
    is_current = not (mentions(layout.title, NOT_CURRENT) or mentions(layout.title, _PAST))
    found = (
        is_current
        and not layout.tables
        and (_attach_boxes(layout, directory) or _attach_team_columns(layout, directory))
    )
    for header in layout.team_lists:
        rows = _team_rows(header, layout, directory, sources.in_file)
        if _lists_front_offices(header) and not mentions(layout.title, NOT_CURRENT):
            rows |= _ask_for_teams(header, layout, directory, sources, diagnostics)
        if rows and not _is_about_something_else(header, rows, sources.adopted):
            found = True
            kept = _kept_columns(header, rows)
            for field in kept:
                _attach_column(header, field, rows)
            if any(each in kept for each in teams.RECORDS):
                sources.standings.append(TeamList(header, rows))
    return found


def _attach_column(header: Header, field: Field, rows: dict[int, SheetTeam]) -> None:
    """Give each team its cell. A division may be named only beside the first of its teams."""
    values = [header.value(row, field) for row in rows]
    filled = [tidy(value) for value in values if not is_blank(value)]
    runs_down = field is teams.DIVISION and len(set(filled)) == len(filled) <= len(values) / 2
    above = ""
    for (row, team), value in zip(rows.items(), values, strict=True):
        if runs_down and above and is_blank(value):
            team.implied[field] = above
        else:
            team.note(field, header.place(row, field))
            above = tidy(value)


def _attach_boxes(layout: TabLayout, directory: TeamDirectory) -> bool:
    """Attach boxes that are repeated for each team, each to the team that is named over it."""
    boxes = [box for box in layout.boxes if box.field in (*teams.FACTS, *teams.OUTPUTS)]
    counts = Counter(box.field for box in boxes)
    if max(counts.values(), default=0) < len(directory.teams):
        return False
    titles = {
        address: team
        for text, addresses in layout.index.texts.items()
        if (team := team_in_title(text, directory))
        for address in addresses
    }
    for box in boxes:
        row, column = box.label
        over = [(top, -abs(left - column), left) for top, left in titles if top <= row]
        if nearest := max((at for at in over if at[2] <= column + 1), default=None):
            address = nearest[0], nearest[2]
            team = titles[address]
            team.note(box.field, box.place)
            team.note(teams.NAME, Place(layout.tab, address))
    return bool(titles)


def _attach_team_columns(layout: TabLayout, directory: TeamDirectory) -> bool:
    """Attach a table that has labels down the side, and a column for each team."""
    names = next((box for box in layout.boxes if box.field is teams.NAME), None)
    names = names or _unlabeled_names(layout)
    if names is None:
        return False
    view, (top, left) = layout.tab, names.label
    labels = [box for box in layout.boxes if box.label[1] == left and box.label[0] >= top]

    def place(box: LabeledBox, column: int) -> Place:
        row, at = box.place.address
        is_added = view.source_column(at) != at  # and so is read from the row that it has
        address = row if is_added else box.label[0], at
        return Place(view, view.shifted(address, column - view.source_column(at)))

    across = range(left + 1, left + 1 + len(directory.teams)) if len(labels) > 1 else ()
    titles = {at: (place(names, at).cell.value, view[top - 1, at].value) for at in across}
    columns = {at: team for at in across for team in map(directory.find, titles[at][::-1]) if team}
    if len(columns) < 2:
        return False
    for column, team in columns.items():
        for box in labels if names in labels else [names, *labels]:
            team.note(box.field, place(box, column))
        above = Place(view, (top - 1, column))  # the whole name, where this row has only a code
        if _is_labeled_code(layout, top, left):
            team.note(teams.NAME, above)
    return True


def _is_labeled_code(layout: TabLayout, row: int, column: int) -> bool:
    return row > 1 and teams.COLUMNS.may_mean(tidy(layout.index.value(row, column)), teams.ALIAS)


def _unlabeled_names(layout: TabLayout) -> LabeledBox | None:
    """Return a box for the row over the first label, which may hold the teams' names."""
    first = next((box for box in layout.boxes if box.field in teams.FACTS), None)
    if first is None or first.label[0] == 1:
        return None
    row, column = first.label[0] - 1, first.label[1]
    return LabeledBox(teams.NAME, (row, column), Place(layout.tab, (row, column + 1)))


def _team_rows(
    header: Header, layout: TabLayout, directory: TeamDirectory, in_file: bool
) -> dict[int, SheetTeam]:
    rows = header.rows(layout.team_lists)
    column = header.columns[teams.NAME]
    found = {
        row: team
        for row in rows
        if (name := header.index.value(row, column))
        and (team := directory.find(name))
        # Such a name may be lost when a file is saved, and the row could not be known again.
        and not (in_file and header.tab[row, column].formula)
    }
    return found if len(set(found.values())) == len(found) else {}


def _ask_for_teams(
    header: Header,
    layout: TabLayout,
    directory: TeamDirectory,
    sources: Sources,
    diagnostics: Diagnostics,
) -> dict[int, SheetTeam]:
    """Ask which team is which, where a table has a row for each under some other name."""
    rows = header.rows(layout.team_lists)
    names = {row: name for row in rows if has_letters(name := header.value(row, teams.NAME))}
    unknown = {row: name for row, name in names.items() if not directory.find(name)}
    is_answered = all(team_question(name) in diagnostics.answers for name in unknown.values())
    if len(names) != len(directory.teams) or (sources.teams_tab.exists and not is_answered):
        return {}
    found = {
        row: directory.require(name, header.place(row, teams.NAME), diagnostics)
        for row, name in unknown.items()
    }
    return {row: team for row, team in found.items() if team}


def _title(header: Header) -> str:
    above = header.filled(header.top - 1)
    return " ".join([header.tab.title, *(str(value) for _, value in above)])


def _is_about_something_else(header: Header, rows: dict[int, SheetTeam], year: int) -> bool:
    title, column = _title(header), header.columns[teams.NAME]
    return (
        (teams.NOT_TEAMS in header.columns and not _is_this_years_gms(header, rows, year))
        or any(match_key(each.text) == "name" and each.column < column for each in header.others)
        or mentions(title, _PAST)
        or (mentions(title, _NOT_THE_SEASON) and not _lists_front_offices(header))
        or mentions(header.tab.title, NOT_CURRENT)
        or (latest_year(title) or year) < year
    )


def _is_this_years_gms(header: Header, rows: dict[int, SheetTeam], year: int) -> bool:
    """Return whether a Year column only dates a table of GMs, and does not mark past seasons."""
    years = [teams.YEAR.kind.read(header.value(row, teams.NOT_TEAMS)) for row in rows]
    return any(each in header.columns for each in teams.GM_QUALITIES) and all(
        type(each) is int and each >= year for each in years
    )


def _kept_columns(header: Header, rows: dict[int, SheetTeam]) -> list[Field]:
    """Return the columns to keep up.

    Power may head a ranking, and RA a table of statistics.
    """

    def holds(field: Field) -> bool:
        cells = [header.place(row, field).cell for row in rows]
        typed = [cell.value for cell in cells if not (cell.formula or is_blank(cell.value))]
        return 2 * sum(map(field.kind.fits, typed)) >= len(typed)

    if teams.NOT_TEAMS in header.columns:  # its figures may be that year's, kept for the record
        return [field for field in header.columns if field in teams.FACTS]
    has_records = any(each in header.columns for each in teams.RECORDS)
    return [
        field
        for field in header.columns
        if field not in teams.OUTPUTS or holds(field)
        if field not in teams.STANDING or has_records
    ]


def _lists_front_offices(header: Header) -> bool:
    return any(each in header.columns for each in (teams.MANAGER, teams.GM_NAME, teams.BUDGET))


def _is_called_standings(header: Header) -> bool:
    return mentions(_title(header), _STANDINGS) or _lists_front_offices(header)


def prefer_standings(sources: Sources) -> None:
    """Drop the other tables of wins and losses, if one is called the standings."""
    if any(_is_called_standings(each.header) for each in sources.standings):
        for each in [each for each in sources.standings if not _is_called_standings(each.header)]:
            if each.header.tab.title not in {team.tab for team in sources.teams}:
                _drop(each, sources)


def drop_other_records(league: League, sources: Sources) -> None:
    """Drop the tables not called standings whose wins and losses are not the league's."""
    doubtful = [each for each in sources.standings if not _is_called_standings(each.header)]
    table = team_records(league) if doubtful else {}
    for each in doubtful:
        # A score that has just been typed puts two teams out.
        true = sum(
            _agrees(each.header, row, team, table[team.id]) for row, team in each.rows.items()
        )
        if 2 * true < len(each.rows):
            _drop(each, sources)


def _agrees(header: Header, row: int, team: SheetTeam, record: WinLossRecord) -> bool:
    """Return whether a row shows the team's true record.

    Empty cells may be waiting for anything, unless they are on the team's own tab.
    """
    true = {teams.WINS: record.wins, teams.LOSSES: record.losses, teams.RECORD: record}
    cells = {field: header.place(row, field).cell for field in true if field in header.columns}
    filled = [field for field, cell in cells.items() if cell.formula or not is_blank(cell.value)]
    return (bool(filled) or header.tab.title == team.tab) and all(
        cells[field].formula or field.kind.read(cells[field].value) == true[field]
        for field in filled
    )


def _drop(listed: TeamList, sources: Sources) -> None:
    sources.standings.remove(listed)
    header = listed.header
    for row, team in listed.rows.items():
        for field in header.columns.keys() & team.places.keys() & set(_OF_THE_SEASON):
            place = header.place(row, field)
            team.places[field] = [each for each in team.places[field] if each != place]
