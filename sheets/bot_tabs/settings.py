"""The Settings tab: one row a setting, with its meaning and a drop-down."""

from typing import get_args

from config.errors import CommishError
from config.settings import Settings
from sheets.batch import Batch, Style, TabFormat
from sheets.bot_tabs.formatting import table_format
from sheets.columns import find_columns
from sheets.grid import Area, Grid, Tab, Value, a1
from sheets.problems import Problem
from sheets.tabs import SETTINGS

_HEADINGS = ("Setting", "Value", "Meaning")
_NAME, _VALUE = 1, 2  # the columns of a new tab


def setting_name(typed: object) -> str:
    """Turn a name as typed, such as "Days per run", into the field's name."""
    return "_".join(str(typed).lower().replace("-", " ").split())


def setting_text(value: object) -> str:
    """Return a setting's value as the tab shows it."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    return f"{value:g}" if isinstance(value, float) else str(value)


def setting_choices(name: str) -> tuple[str, ...]:
    """Return the words in a setting's drop-down, if it has one."""
    kind = Settings.model_fields[name].annotation
    return ("yes", "no") if kind is bool else get_args(kind)


def with_typed_setting(settings: Settings, name: str, typed: Value) -> Settings:
    """Return a copy with one setting as a person typed it. An empty cell means the default."""
    if name not in Settings.model_fields:
        return settings.with_values(**{name: typed})
    if typed is None or str(typed).strip() == "":
        return settings.with_values(**{name: Settings.model_fields[name].default})
    if isinstance(typed, str):
        typed = " ".join(typed.split())
        typed = typed.lower() if setting_choices(name) else typed
    return settings.with_values(**{name: typed})


def read_settings(grid: Grid) -> tuple[Settings | None, list[Problem]]:
    """Return the settings, or None if there is no tab, and a problem for each bad value."""
    if SETTINGS not in grid.tabs:
        return None, []
    tab, settings, problems = grid.tabs[SETTINGS], Settings(), []
    names, values, _ = find_columns(tab, _HEADINGS)
    for name, row in _rows(tab, names).items():
        try:
            settings = with_typed_setting(settings, name, tab[row, values].value)
        except CommishError as error:
            cell = a1((row, values))
            problems.append(Problem(level="error", message=str(error), tab=SETTINGS, cell=cell))
    return settings, problems


def write_settings(batch: Batch, grid: Grid, settings: Settings, changed: set[str]) -> None:
    """Write the `changed` rows and any that are missing, so that a mistyped one is kept."""
    tab = grid.tabs.get(SETTINGS) or Tab(SETTINGS)
    if SETTINGS not in grid.titles:
        batch.new_tabs[SETTINGS] = _tab_format()
        for column, heading in enumerate(_HEADINGS, 1):
            batch.put(tab, (1, column), heading)
    names, values, meanings = find_columns(tab, _HEADINGS)
    rows, last = _rows(tab, names), max((row for row, _ in tab.cells), default=1)
    for name, field in Settings.model_fields.items():
        if name not in rows:
            last = rows[name] = last + 1
            batch.put(tab, (last, names), name)
            batch.put(tab, (last, meanings), field.description)
        elif name not in changed:
            continue
        if tab[rows[name], values].formula:
            place = f"'{SETTINGS}' {a1((rows[name], values))}"
            raise CommishError(f"{place} holds a formula, which is yours. Change {name} there.")
        batch.put(tab, (rows[name], values), setting_text(getattr(settings, name)))


def _rows(tab: Tab, column: int) -> dict[str, int]:
    names = {setting_name(cell.value): row for (row, at), cell in tab.cells.items() if at == column}
    return {name: row for name, row in names.items() if name in Settings.model_fields}


def _tab_format() -> TabFormat:
    last = len(Settings.model_fields) + 1
    # As text, a Discord id keeps all its digits and a cron line stays as typed.
    values = Area(2, _VALUE, last, _VALUE), Style(number_format="@", fill="FFF9E5", border=True)
    names = Area(2, _NAME, last, _NAME), Style(bold=True)
    rows = Area(2, 1, last, len(_HEADINGS)), Style(size=9, vertical="top", wrap=True)
    tab_format = table_format((20, 11, 20), rows, values, names)  # which fits a phone
    tab_format.row_height = 48  # the longest meaning takes four lines
    for row, name in enumerate(Settings.model_fields, 2):
        if choices := setting_choices(name):
            tab_format.drop_downs.append((Area(row, _VALUE, row, _VALUE), choices))
    return tab_format
