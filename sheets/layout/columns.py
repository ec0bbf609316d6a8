"""Columns whose headings are unknown: told by what they hold, or asked about."""

from collections import Counter

from engine.model.positions import RELIEVERS, ROLES, STAFF
from sheets.fields import players as men
from sheets.fields.field import Field
from sheets.fields.words import any_of, mentions, slug
from sheets.layout.diagnostics import Diagnostics, Place, quoted
from sheets.layout.headers import Heading
from sheets.layout.tables import Line, Table, mostly_fits

_NO_COLUMN = "none"
_STRAYS = 2

_PITCHING_FIGURES = any_of("w|l|sv|era|whip|k|so|bb|g|gs")
# Headings that are plainly not a rating or a contract, so that nobody is asked about them.
_BYSTANDERS = any_of(
    f"{_PITCHING_FIGURES.pattern}|no|num|number|jersey|order|bo|rank|notes?|comments|ip|ab|r|h|hr|"
    "rbi|sb|avg|obp|slg|ops|war|exp|id|pts|ovr|overall"
)


def settle_columns(table: Table, inquiry: Diagnostics) -> None:
    if table.has_potentials and not table.has_ratings:
        _look_for_potentials(table, inquiry)
    expected = _expected(table)
    for wanted in men.HINTS if men.GRADE in expected or table.takes_pitchers else ():
        if wanted not in table.columns:
            _take_hint(table, wanted)
    for wanted, needed in expected.items():
        if wanted not in table.columns:
            _look_for(table, wanted, needed, inquiry)
    table.has_ratings = table.has_ratings or not table.has_potentials


def _look_for_potentials(table: Table, inquiry: Diagnostics) -> None:
    header = table.header
    for heading in header.others:
        missing = [each for each in men.POTENTIALS if each not in table.columns]
        if missing and _might_hold(table, heading, men.POTENTIAL):
            answer = inquiry.choose(
                f"column-potential-{slug(heading.text)}",
                Place(header.tab, (header.top, heading.column)),
                f"{quoted(heading.text)} holds potentials. Which evaluation is it?",
                [*(each.heading for each in missing), _NO_COLUMN],
            )
            if chosen := next((each for each in missing if each.heading == answer), None):
                table.columns[chosen] = heading.column
            elif answer is None:
                table.incomplete = inquiry.unreadable = True


def _expected(table: Table) -> dict[Field, bool]:
    """The columns that its players could use, and whether each is needed."""
    players = [line for line in table.men if not line.is_prospect]
    kinds = Counter(line.position in (*STAFF, *ROLES) for line in players if line.position)
    # A player or two of the other kind is a mistake in their rows, and not a missing column.
    pitchers = kinds[True] > _STRAYS * table.takes_hitters
    hitters = kinds[False] > _STRAYS * table.takes_pitchers
    expected = {men.AGE: True} if table.men else {}
    if pitchers or (players and table.takes_pitchers):
        expected |= {men.GRADE: True, men.HR_CONTROL: False, men.STAMINA: False, men.CEILING: False}
    if hitters or (players and table.takes_hitters):
        expected |= dict.fromkeys((men.SLOT, men.HITTING, men.POWER, men.DEFENSE), True)
        expected |= {men.CLUTCH: False, men.ARCHETYPE: False}
    if players:
        return expected | {men.YEARS: False, men.SALARY: False}
    if not table.men:
        return expected
    if not (table.incomplete or any(each in table.columns for each in men.POTENTIALS)):
        expected[men.POTENTIAL] = True
    return expected | {men.SLOT: True, men.ARCHETYPE: False}


def _take_hint(table: Table, wanted: Field) -> None:
    """Beside wins and ERA, IP may as well be innings pitched, and so is left to be asked about."""
    header = table.header
    hinted = [each.column for each in header.others if _hints_at(each, wanted)]
    if len(hinted) != 1 or not mostly_fits(table.men, hinted[0], wanted):
        return
    if wanted is men.STAMINA and any(mentions(e.text, _PITCHING_FIGURES) for e in header.others):
        return
    # A bullpen without its closer has no stamina to show.
    rated = [line for line in table.men if wanted is not men.STAMINA or _has_stamina(line)]
    if not rated or any(wanted.kind.fits(header.surface.value(e.row, hinted[0])) for e in rated):
        table.columns[wanted] = hinted[0]


def _has_stamina(line: Line) -> bool:
    return line.position not in ("RP", *RELIEVERS)


def _hints_at(heading: Heading, wanted: Field) -> bool:
    return wanted in men.HINTS and mentions(heading.text, men.HINTS[wanted])


def _look_for(table: Table, wanted: Field, needed: bool, inquiry: Diagnostics) -> None:
    header = table.header
    likely = [heading for heading in header.others if _might_hold(table, heading, wanted)]
    corner = Place(header.tab, (header.top, header.left))
    name = wanted.title
    if wanted.kind.distinctive and len(likely) == 1:
        table.columns[wanted] = likely[0].column
    elif likely:
        table.asked_for.add(wanted)
        question = f"column-{slug(name)}-{slug(likely[0].text)}"
        answer = inquiry.choose(
            question,
            Place(header.tab, (header.top, likely[0].column)),
            f"No column here is headed {name}. Which one holds it?",
            [each.text for each in likely] + [_NO_COLUMN] * (not needed),
        )
        if chosen := next((each for each in likely if each.text == answer), None):
            table.columns[wanted] = chosen.column
        elif needed:
            table.incomplete = inquiry.unreadable = True
    elif needed:
        table.incomplete = True
        inquiry.error(corner, f"This table has no {name} column. Add one headed {wanted.heading}.")


def _might_hold(table: Table, heading: Heading, wanted: Field) -> bool:
    bystander = heading.text == "#" or mentions(heading.text, _BYSTANDERS)
    if bystander and not (wanted.kind.distinctive or _hints_at(heading, wanted)):
        return False
    lines, surface = table.men, table.header.surface
    filled = sum(wanted.kind.fits(surface.value(line.row, heading.column)) for line in lines)
    enough = filled > 0 and (wanted.kind.distinctive or 3 * filled >= len(lines))
    return enough and mostly_fits(lines, heading.column, wanted)
