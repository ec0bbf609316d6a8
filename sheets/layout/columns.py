"""Identify columns whose headings are unknown, by what they hold or by asking."""

from collections import Counter

from engine.model.positions import PITCHER_ROLES, PITCHING_STAFF, RELIEVERS
from sheets.fields import players
from sheets.fields.field import Field
from sheets.fields.words import any_of, mentions, slug
from sheets.layout.diagnostics import Diagnostics, Place, quote
from sheets.layout.headers import HeaderCell
from sheets.layout.tables import PlayerTable, TableLine, mostly_fits

_NO_COLUMN = "none"
_STRAYS = 2

_PITCHING_FIGURES = any_of("w|l|sv|era|whip|k|so|bb|g|gs")
# Headings that are plainly not a rating or a contract, so that nobody is asked about them.
_UNRELATED_HEADINGS = any_of(
    f"{_PITCHING_FIGURES.pattern}|no|num|number|jersey|order|bo|rank|notes?|comments|ip|ab|r|h|hr|"
    "rbi|sb|avg|obp|slg|ops|war|exp|id|pts|ovr|overall"
)


def resolve_columns(table: PlayerTable, diagnostics: Diagnostics) -> None:
    """Find the columns that a table's players need, and report those that are missing."""
    if table.has_potentials and not table.has_ratings:
        _look_for_potentials(table, diagnostics)
    expected = _expected(table)
    for wanted in players.HINTS if players.GRADE in expected or table.takes_pitchers else ():
        if wanted not in table.columns:
            _take_hint(table, wanted)
    for wanted, needed in expected.items():
        if wanted not in table.columns:
            _look_for(table, wanted, needed, diagnostics)
    table.has_ratings = table.has_ratings or not table.has_potentials


def _look_for_potentials(table: PlayerTable, diagnostics: Diagnostics) -> None:
    header = table.header
    for heading in header.others:
        missing = [each for each in players.POTENTIALS if each not in table.columns]
        if missing and _might_hold(table, heading, players.POTENTIAL):
            answer = diagnostics.choose(
                f"column-potential-{slug(heading.text)}",
                Place(header.tab, (header.top, heading.column)),
                f"{quote(heading.text)} holds potentials. Which evaluation is it?",
                [*(each.heading for each in missing), _NO_COLUMN],
            )
            if chosen := next((each for each in missing if each.heading == answer), None):
                table.columns[chosen] = heading.column
            elif answer is None:
                table.incomplete = diagnostics.unreadable = True


def _expected(table: PlayerTable) -> dict[Field, bool]:
    """Return the columns that the table's players could use, and whether each is needed."""
    signed = [line for line in table.player_lines if not line.is_prospect]
    kinds = Counter(
        line.position in (*PITCHING_STAFF, *PITCHER_ROLES) for line in signed if line.position
    )
    # A player or two of the other kind is a mistake in their rows, and not a missing column.
    pitchers = kinds[True] > _STRAYS * table.takes_hitters
    hitters = kinds[False] > _STRAYS * table.takes_pitchers
    expected = {players.AGE: True} if table.player_lines else {}
    if pitchers or (signed and table.takes_pitchers):
        expected |= {
            players.GRADE: True,
            players.HR_CONTROL: False,
            players.STAMINA: False,
            players.CEILING: False,
        }
    if hitters or (signed and table.takes_hitters):
        expected |= dict.fromkeys(
            (players.SLOT, players.HITTING, players.POWER, players.DEFENSE), True
        )
        expected |= {players.CLUTCH: False, players.ARCHETYPE: False}
    if signed:
        return expected | {players.YEARS: False, players.SALARY: False}
    if not table.player_lines:
        return expected
    if not (table.incomplete or any(each in table.columns for each in players.POTENTIALS)):
        expected[players.POTENTIAL] = True
    return expected | {players.SLOT: True, players.ARCHETYPE: False}


def _take_hint(table: PlayerTable, wanted: Field) -> None:
    """Take a column whose heading hints at the field, if its cells fit.

    Beside wins and ERA, IP may as well be innings pitched, and so is left to be asked about.
    """
    header = table.header
    hinted = [each.column for each in header.others if _hints_at(each, wanted)]
    if len(hinted) != 1 or not mostly_fits(table.player_lines, hinted[0], wanted):
        return
    if wanted is players.STAMINA and any(
        mentions(e.text, _PITCHING_FIGURES) for e in header.others
    ):
        return
    # A bullpen without its closer has no stamina to show.
    rated = [
        line for line in table.player_lines if wanted is not players.STAMINA or _has_stamina(line)
    ]
    if not rated or any(wanted.kind.fits(header.index.value(e.row, hinted[0])) for e in rated):
        table.columns[wanted] = hinted[0]


def _has_stamina(line: TableLine) -> bool:
    return line.position not in ("RP", *RELIEVERS)


def _hints_at(heading: HeaderCell, wanted: Field) -> bool:
    return wanted in players.HINTS and mentions(heading.text, players.HINTS[wanted])


def _look_for(table: PlayerTable, wanted: Field, needed: bool, diagnostics: Diagnostics) -> None:
    header = table.header
    likely = [heading for heading in header.others if _might_hold(table, heading, wanted)]
    corner = Place(header.tab, (header.top, header.left))
    name = wanted.title
    if wanted.kind.distinctive and len(likely) == 1:
        table.columns[wanted] = likely[0].column
    elif likely:
        table.asked_for.add(wanted)
        question = f"column-{slug(name)}-{slug(likely[0].text)}"
        answer = diagnostics.choose(
            question,
            Place(header.tab, (header.top, likely[0].column)),
            f"No column here is headed {name}. Which one holds it?",
            [each.text for each in likely] + [_NO_COLUMN] * (not needed),
        )
        if chosen := next((each for each in likely if each.text == answer), None):
            table.columns[wanted] = chosen.column
        elif needed:
            table.incomplete = diagnostics.unreadable = True
    elif needed:
        table.incomplete = True
        diagnostics.error(
            corner, f"This table has no {name} column. Add one headed {wanted.heading}."
        )


def _might_hold(table: PlayerTable, heading: HeaderCell, wanted: Field) -> bool:
    bystander = heading.text == "#" or mentions(heading.text, _UNRELATED_HEADINGS)
    if bystander and not (wanted.kind.distinctive or _hints_at(heading, wanted)):
        return False
    lines, index = table.player_lines, table.header.index
    filled = sum(wanted.kind.fits(index.value(line.row, heading.column)) for line in lines)
    enough = filled > 0 and (wanted.kind.distinctive or 3 * filled >= len(lines))
    return enough and mostly_fits(lines, heading.column, wanted)
