"""Tell grades, stamina and potentials apart by their values, and by what the rules imply."""

from collections.abc import Sequence
from itertools import permutations, takewhile
from typing import cast

from engine.model.grades import Archetype, Grade
from engine.model.players import Attribute
from engine.model.positions import RELIEVERS, STARTERS
from sheets.fields import players
from sheets.fields.field import Field
from sheets.fields.player_kinds import GRADES
from sheets.fields.words import is_blank, slug, split_words
from sheets.layout.diagnostics import quote
from sheets.layout.guess.evidence import Column, Evidence

MIN_SAMPLE = 8  # players, below which a pattern may be chance
NO_COLUMN = "none"

_STARTER_STAMINA = range(4, 10)
_MIN_LEAD = 4  # in grades above archetypes' ceilings, between the best order and the next


def guess_grades(evidence: Evidence) -> None:
    """Give meanings to the unread columns of grades."""
    graded = [column for column in evidence.unread if column.mostly(GRADES.fits)]
    pitching = [column for column in graded if _is_for_pitchers(column, evidence, len(graded))]
    _guess_pitching(evidence, pitching)
    _guess_batting(evidence, [column for column in graded if column not in pitching])


def _is_for_pitchers(column: Column, evidence: Evidence, grade_columns: int) -> bool:
    if not any(evidence.positions()):
        return grade_columns <= 2 and not any(map(evidence.holding, players.BATTING))
    rows = zip(column.values, evidence.pitcher_rows(), strict=True)
    return 2 * sum(pitches for value, pitches in rows if not is_blank(value)) > len(column.filled)


def _guess_pitching(evidence: Evidence, columns: list[Column]) -> None:
    """Of two columns, the ceiling is the one that is never the lower."""
    grade, ceiling = evidence.holding(players.GRADE), evidence.holding(players.CEILING)
    if not grade and len(columns) == 1:
        evidence.assign(columns[0], players.GRADE)
    elif not ceiling:
        pairs = [(grade, column) for column in columns] if grade else permutations(columns, 2)
        found = [(low, high) for low, high in pairs if _is_ceiling_of(high, low)]
        if len(columns) == 2 and not grade and columns[0].values == columns[1].values:
            found = [(columns[0], columns[1])]  # as veterans' are
        if len(found) == 1:
            evidence.assign(found[0][0], players.GRADE)
            evidence.assign(found[0][1], players.CEILING)


def _is_ceiling_of(high: Column, low: Column) -> bool:
    rows = zip(high.read(players.GRADE), low.read(players.GRADE), strict=True)
    gaps = [cast(int, above) - cast(int, below) for above, below in rows if above and below]
    return len(gaps) >= MIN_SAMPLE // 2 and min(gaps) >= 0 and max(gaps) > 0


def _guess_batting(evidence: Evidence, columns: list[Column]) -> None:
    """Put a hitter's grades in the order that best suits his archetype, or else ask."""
    missing = [each for each in players.BATTING if not evidence.holding(each)]
    if len(columns) == len(missing) - 1 and (ceiling := _lone_ceiling(evidence)):
        columns = sorted([*columns, ceiling], key=lambda each: each.offset)
    if len(columns) == len(missing) - 1 and not evidence.context.format_1:
        missing = [each for each in missing if each is not players.CLUTCH]  # which is optional
    if len(columns) != len(missing) or not missing:
        return
    orders = sorted(permutations(missing), key=lambda order: _excess(evidence, columns, order))
    excesses = [_excess(evidence, columns, order) for order in orders[:2]]
    if len(orders) == 1 or excesses[1] - excesses[0] >= max(_MIN_LEAD, excesses[0]):
        order: Sequence[Field] | None = orders[0]
    else:
        order = _order_in_notes(evidence, missing) or _ask_order(evidence, columns, orders)
    for column, field in zip(columns, order or (), strict=False):
        evidence.assign(column, field)


def _lone_ceiling(evidence: Evidence) -> Column | None:
    """Return a hitter's only ceiling, which is likelier a grade, as with `Pwr` over `Ceiling`."""
    found = [c for c in evidence.columns if c.meaning and c.meaning.field.name.startswith("ceil")]
    found = [c for c in found if c is not evidence.holding(players.CEILING) and not c.is_settled]
    return found[0] if len(found) == 1 and not evidence.context.format_1 else None


def _excess(evidence: Evidence, columns: Sequence[Column], order: Sequence[Field]) -> int:
    """Return by how many grades in all the hitters would pass their archetypes' ceilings."""
    if not (archetypes := evidence.holding(players.ARCHETYPE)):
        return 0
    ceilings = evidence.context.rules.development.ceilings
    return sum(
        max(grade - ceilings[archetype][cast(Attribute, field.name.partition(".")[2])], 0)
        for column, field in zip(columns, order, strict=True)
        for archetype, grade in zip(
            archetypes.read(players.ARCHETYPE), column.read(field), strict=True
        )
        if isinstance(archetype, Archetype) and isinstance(grade, Grade)
        if field is not players.CLUTCH
    )


def _order_in_notes(evidence: Evidence, missing: Sequence[Field]) -> Sequence[Field] | None:
    """Return the order that some note in the book gives, as in `Grades are hit/pow/def`."""
    for text in evidence.context.notes.texts:
        named = [field for word in split_words(text) for _, field in players.COLUMNS.meanings(word)]
        order = [field for field in dict.fromkeys(named) if field in players.BATTING]
        if set(order) == set(missing):
            return order
    return None


def _ask_order(
    evidence: Evidence, columns: Sequence[Column], orders: Sequence[Sequence[Field]]
) -> Sequence[Field] | None:
    by_name = {" ".join(field.title for field in order): order for order in orders}
    whole = evidence.whole(columns[0])
    headings = [whole.heading] if columns[0].is_part else [c.heading for c in columns]
    answer = evidence.choose(
        f"grades-{slug(' '.join(headings))}",
        whole.heading,
        f"In what order are the hitters' grades under {', '.join(map(quote, headings))}?",
        list(by_name),
    )
    for column in columns:
        column.suggested = None
    return by_name[answer] if answer else None


def guess_stamina(evidence: Evidence) -> None:
    """Take the one column in which starters have 4 to 9, and other relievers have nothing."""
    if evidence.holding(players.STAMINA) or not evidence.holding(players.GRADE):
        return
    found = [column for column in evidence.unread if _follows_roles(column, evidence)]
    if len(found) == 1:
        evidence.assign(found[0], players.STAMINA)


def _follows_roles(column: Column, evidence: Evidence) -> bool:
    rows = list(
        zip(evidence.positions(), evidence.graded_rows(), column.read(players.STAMINA), strict=True)
    )
    starters = [fact for at, graded, fact in rows if graded and at in ("SP", *STARTERS)]
    relievers = [fact for at, _, fact in rows if at in ("RP", *RELIEVERS)]
    closers = [fact for at, graded, fact in rows if graded and at == "CL"]
    return (
        len(starters or closers) >= MIN_SAMPLE // 2
        and bool(starters or relievers)
        and all(fact in _STARTER_STAMINA for fact in starters)
        and all(fact in (1, 2, 3) for fact in closers)
        and all(fact in (None, 0, 1) for fact in relievers)
    )


def guess_potentials(evidence: Evidence) -> None:
    """Give meanings to the unread columns that hold 20 to 80 in fives, or ask about them."""
    found = [column for column in evidence.unread if _holds_potentials(column, evidence)]
    lone = evidence.holding(players.POTENTIAL)
    later = [*found, *filter(None, map(evidence.holding, players.POTENTIALS[1:]))]
    if lone and not (lone.is_settled or evidence.context.format_1) and _is_older(lone, later):
        lone.meaning, found = None, [lone, *found]
    missing = [each for each in players.POTENTIALS if not evidence.holding(each)]
    latest = evidence.holding(players.POTENTIAL) or evidence.holding(players.POTENTIALS[1])
    older = [column for column in found if latest and len(column.filled) < len(latest.filled)]
    if len(older) == 1 and players.POTENTIALS[0] in missing and not evidence.context.format_1:
        evidence.assign(older[0], missing.pop(0))  # last season's, which newcomers lack
        found.remove(older[0])
    if not found or not missing or evidence.holding(players.POTENTIAL):
        return
    if (
        missing == list(players.POTENTIALS[1:])
        and len(found) == 1
        and not evidence.context.format_1
    ):
        evidence.assign(found[0], players.POTENTIAL)  # the latest, beside last season's
        return
    if not evidence.context.format_1 and (order := _order_by_place(evidence, found, missing)):
        for column, field in order.items():
            evidence.assign(column, field)
        return
    for column in found:
        options = {each.heading: each for each in missing if not evidence.holding(each)}
        answer = evidence.choose(
            f"column-potential-{slug(column.heading)}",
            column.heading,
            f"{quote(column.heading)} holds potentials. Which evaluation is it?",
            [*options, NO_COLUMN],
        )
        column.is_settled = answer == NO_COLUMN
        if answer in options:
            evidence.assign(column, options[answer])


def _is_older(column: Column, others: Sequence[Column]) -> bool:
    """Whether a later column has potentials for prospects who are too new for this one."""
    return any(o.offset > column.offset and len(o.filled) > len(column.filled) for o in others)


def _holds_potentials(column: Column, evidence: Evidence) -> bool:
    ungraded = evidence.graded_rows().count(False) or evidence.size
    return column.mostly(players.POTENTIAL.kind.fits) and 4 * len(column.filled) >= ungraded


def _order_by_place(
    evidence: Evidence, found: list[Column], missing: list[Field]
) -> dict[Column, Field]:
    """Return the evaluations that columns must be, given how many stand side by side."""
    if len(found) == 1 and len(missing) == len(players.POTENTIALS):
        return {found[0]: players.POTENTIAL}
    known = [column for each in players.POTENTIALS if (column := evidence.holding(each))]
    start = min(column.offset for column in (*found, *known))
    run = [c for c in evidence.columns if start <= c.offset < start + len(players.POTENTIALS)]
    run = list(takewhile(lambda c: c in found or c in known or not (c.meaning or c.filled), run))
    in_order = dict(zip(run, players.POTENTIALS, strict=False))
    agrees = all(c.meaning.field is field for c, field in in_order.items() if c.meaning)
    # With fewer than five, the first is last season's only if some prospects are too new for it.
    is_anchored = len(run) == len(players.POTENTIALS) or known
    has_newcomers = len(run) > 1 and len(run[0].filled) < len(run[1].filled)
    fits = agrees and (is_anchored or has_newcomers) and set(found) <= set(run)
    return {c: f for c, f in in_order.items() if not c.meaning} if fits else {}


def guess_potential_parts(evidence: Evidence, parts: Sequence[Column]) -> None:
    """Take the parts of a cell that are potentials. Two, as in `70 → 65`, end with the spring's."""
    found = [p for p in parts if not p.meaning and p.mostly(players.POTENTIAL.kind.fits)]
    if len(found) > 2 or any(map(evidence.holding, (*players.POTENTIALS[1:], players.POTENTIAL))):
        return
    is_pair = len(found) == 2 and not evidence.holding(players.POTENTIALS[0])
    for part, field in zip(
        found, players.POTENTIALS if is_pair else [players.POTENTIAL], strict=False
    ):
        evidence.assign(part, field)
