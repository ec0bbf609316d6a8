"""Read the cells of one player's row."""

from collections.abc import Iterable

from engine.model.players import Hitter, Pitcher, Prospect
from engine.model.positions import FREE_MOVES, PITCHING_STAFF, table_position
from sheets.fields import players
from sheets.fields.field import Field
from sheets.fields.kinds import UNREADABLE
from sheets.fields.player_kinds import INJURED_LIST, PITCHING_POSITIONS
from sheets.fields.words import is_blank
from sheets.layout.cell_rules import TITLE, command_for
from sheets.layout.diagnostics import Diagnostics, quote
from sheets.layout.formulas import formula_doubts, is_kept
from sheets.layout.list_tab import ListTab
from sheets.layout.tab_layout import TabLayout
from sheets.layout.tables import POTENTIALS, TableLine
from sheets.reader.slots import infer_role, report_position
from sheets.reader.sources import PlayerRow

READ_AS: dict[type, frozenset[Field]] = {
    kind: frozenset(fields) for kind, fields in players.FACTS_BY_TYPE.items()
} | {Prospect: frozenset((*players.FACTS_BY_TYPE[Prospect], players.POTENTIAL))}
_NEEDED: dict[type, tuple[Field, ...]] = {
    Pitcher: (players.NAME, players.AGE, players.GRADE),
    Hitter: (players.NAME, players.AGE, players.HITTING, players.POWER, players.DEFENSE),
    Prospect: (players.NAME, players.AGE),
}


def player_type(player_row: PlayerRow) -> type:
    """Return the class of player that a row holds: Pitcher, Hitter or Prospect."""
    if player_row.group == "Prospect":
        return Prospect
    position = player_row.slot or player_row.line.position
    if position in (None, INJURED_LIST, players.BENCH):
        return Pitcher if infer_role(player_row.line) else Hitter
    return Pitcher if position in PITCHING_POSITIONS else Hitter


def read_row(
    player_row: PlayerRow, diagnostics: Diagnostics, *, in_file: bool, salaries: bool
) -> None:
    """Fill in what the row shows, and report each cell that will not do."""
    line, kind = player_row.line, player_type(player_row)
    cells, wanted, facts = line.table.header.tab.cells, READ_AS[kind], player_row.facts
    reported = len(diagnostics.problems)
    for field, column in line.table.columns.items():
        if field in wanted and (cell := cells.get((line.row, column))):
            fact = field.kind.read(cell.value)
            if field is players.SALARY and not salaries:
                continue
            if cell.formula and _has_no_say(line, field, fact):
                continue
            if cell.error or (fact is UNREADABLE and not _is_moot(player_row, field)):
                facts[field] = diagnostics.read(line.place(field), field)
            elif cell.formula and in_file and field is players.NAME:
                diagnostics.refuse_formula(line.place(field), field)
                facts[field] = UNREADABLE
            elif fact is not None and fact is not UNREADABLE:
                facts[field] = fact
    _read_name(player_row, diagnostics, in_file=in_file)
    _read_position(player_row, diagnostics)
    is_unreadable = UNREADABLE in facts.values()
    if len(diagnostics.problems) == reported and not is_unreadable:
        _require(player_row, kind, diagnostics)
    if is_unreadable or len(diagnostics.problems) > reported or line.table.incomplete:
        player_row.facts = {field: fact for field, fact in facts.items() if fact is not UNREADABLE}
        player_row.faulty = True


def _has_no_say(line: TableLine, field: Field, fact: object) -> bool:
    """Whether a formula has no result to go by, so that Commish Players must supply the fact."""
    cell = line.place(field).cell
    if cell.error or fact is UNREADABLE:
        return is_kept(line, field)
    return cell.value is None and field is not players.NAME


def _is_moot(player_row: PlayerRow, field: Field) -> bool:
    return field is players.YEARS and player_row.group == "Free agent"


def _read_name(player_row: PlayerRow, diagnostics: Diagnostics, *, in_file: bool) -> None:
    line = player_row.line
    if player_row.facts.get(players.NAME) is UNREADABLE:
        return
    if players.GIVEN_NAME in line.table.columns:
        place = line.place(players.GIVEN_NAME)
        if (
            diagnostics.read(place, players.GIVEN_NAME) is not UNREADABLE
            and place.cell.formula
            and in_file
        ):
            diagnostics.refuse_formula(place, players.GIVEN_NAME)
    if name := players.NAME.kind.read(line.value(players.NAME)):
        player_row.facts[players.NAME] = name


def _read_position(player_row: PlayerRow, diagnostics: Diagnostics) -> None:
    """Read a player's own position, which the Pos column holds off the roster."""
    line = player_row.line
    if player_row.slot:
        return
    if (position := line.position) in PITCHING_STAFF:
        position = table_position(position)
    if position in FREE_MOVES:
        player_row.facts.setdefault(players.NATURAL_POSITION, position)
    elif players.SLOT in line.table.columns and player_row.group not in ("Injured list", "Bench"):
        # Among the teams' pitchers, a free agent has no slot, and his stamina tells his role.
        is_mixed = line.table.columns.keys() >= {players.TEAM, players.STAMINA}
        is_unsigned = player_row.group == "Free agent" and is_blank(line.value(players.SLOT))
        if not (is_mixed and is_unsigned and infer_role(line)):
            report_position(line, diagnostics)


def _require(player_row: PlayerRow, kind: type, diagnostics: Diagnostics) -> None:
    line, facts = player_row.line, player_row.facts
    if line.table.incomplete:
        return
    name = line.name or "This player"
    lacking = [f for f in _NEEDED[kind] if f not in facts and not _may_be_remembered(line, f)]
    if player_row.group != "Bench" and any(field not in line.table.columns for field in lacking):
        among = "hitters" if kind is Pitcher else "pitchers"
        diagnostics.error(
            line.first_place(players.SLOT),
            f"{name} is marked {quote(line.value(players.SLOT))}, but is listed among the {among}.",
        )
    elif lacking:
        headings = ", ".join(field.title for field in lacking)
        is_only_a_name = len(lacking) == len(_NEEDED[kind]) - 1
        other = f" If this is no player, run {command_for(name, TITLE)}." if is_only_a_name else ""
        message = f"{name} has no {headings}. Fill it in.{other}"
        diagnostics.error(line.first_place(lacking[0]), message)
    elif kind is Prospect and not any(each in facts for each in POTENTIALS):
        diagnostics.error(
            line.first_place(*POTENTIALS),
            f"{name} has no potential. Give him one from 20 to 80, in fives.",
        )


def _may_be_remembered(line: TableLine, field: Field) -> bool:
    """Whether Commish Players may supply a fact: an uncalculated formula's, or a ledger's age."""
    if field not in line.table.columns:
        return field is players.AGE
    return line.place(field).cell.formula is not None


def ask_about_formulas(layouts: Iterable[TabLayout], diagnostics: Diagnostics) -> None:
    """Ask where a step must put a fact whose cell is a formula. The league reads meanwhile."""
    for doubt, place in formula_doubts(layouts):
        diagnostics.choose(doubt.id, place, doubt.message, doubt.options)


def check_remembered(player_row: PlayerRow, players_tab: ListTab, diagnostics: Diagnostics) -> None:
    """Report a needed fact that no cell gives, unless Commish Players remembers it."""
    remembered = players_tab.rows.get(player_row.list_row or 0, {})
    for field in _NEEDED[player_type(player_row)]:
        if field not in player_row.facts and field not in remembered:
            player_row.faulty = True
            diagnostics.error(
                player_row.line.first_place(field),
                f"{field.title} is a formula that has not been calculated. Open the file in a "
                "spreadsheet program, and save it."
                if field in player_row.line.table.columns
                else f"{player_row.facts[players.NAME]} has no Age. Add him to the table of ages.",
            )
            return
