"""Check a reading against what the rules imply: a sheet's own payrolls and team qualities.

A few teams that disagree are out of date. If most do, it is likelier that we have misread them.
"""

from collections.abc import Mapping, Sequence

from sheets.fields import teams
from sheets.fields.field import Field
from sheets.fields.words import match_key
from sheets.layout.diagnostics import Diagnostics
from sheets.layout.guess.contracts import EACH_YEAR, PAYROLL_QUESTION, WHOLE_CONTRACT
from sheets.reader.outputs import Comparison
from sheets.reader.sources import Sources
from sheets.tabs import LAYOUT

KEEP_MINE = "keep mine"

# The others depend on how a sheet rounds, and on which starters it counts.
_QUALITIES = (teams.SCORING, teams.POWER, teams.DEFENSE)
_MIN_TEAMS = 3
_PAYROLL_MARGIN = 0.1


def check_agreement(
    comparisons: Sequence[Comparison], sources: Sources, diagnostics: Diagnostics
) -> None:
    """Ask about each figure on which most teams disagree. No answer has theirs overwritten."""
    if found := _most_that_differ(comparisons, teams.PAYROLL):
        answer = diagnostics.choose(
            PAYROLL_QUESTION,
            found.tab,
            f"Most teams' salaries do not add up to their payroll: the {found.team} show "
            f"{found.theirs}, and come to {found.ours}. Does a salary cover each year, or the "
            "whole contract?",
            [EACH_YEAR, WHOLE_CONTRACT],
        )
        _leave_alone([teams.PAYROLL], sources, diagnostics, answered=bool(answer))
        diagnostics.used = without_mapped_answers(diagnostics.used)
    differing = {f: found for f in _QUALITIES if (found := _most_that_differ(comparisons, f))}
    if differing:
        field, first = next(iter(differing.items()))
        answer = diagnostics.choose(
            "qualities",
            first.tab,
            f"Most teams' {' and '.join(each.heading for each in differing)} boxes differ from "
            f"what their players' grades give: the {first.team} show {first.theirs} for "
            f"{field.heading}, and come to {first.ours}. If a column has been misread, correct it "
            f"in '{LAYOUT}'. If not, answer {KEEP_MINE}, and those boxes will be left as they are.",
            [KEEP_MINE],
        )
        # Until it is answered, whatever was misread may be why any other quality differs.
        fields = [*differing] if answer else teams.QUALITIES
        _leave_alone(fields, sources, diagnostics, answered=bool(answer))


def without_mapped_answers(answers: Mapping[str, str]) -> dict[str, str]:
    """Return the answers to keep once the layout map is stored.

    The map then says that salaries are whole contracts, and the answer would undo a correction.
    """
    mapped = (PAYROLL_QUESTION, match_key(WHOLE_CONTRACT))
    return {key: text for key, text in answers.items() if (key, match_key(text)) != mapped}


def _most_that_differ(comparisons: Sequence[Comparison], field: Field) -> Comparison | None:
    """Return the first comparison of a field that fails, if most of those that are shown do."""
    shown = [
        each for each in comparisons if each.what == field.name and field.kind.fits(each.theirs)
    ]
    differing = [each for each in shown if not each.agrees and _is_far_off(each, field)]
    return differing[0] if len(shown) >= _MIN_TEAMS and 2 * len(differing) > len(shown) else None


def _is_far_off(comparison: Comparison, field: Field) -> bool:
    if field is not teams.PAYROLL:
        return True
    ours, theirs = float(comparison.ours), float(comparison.theirs or 0)
    return abs(ours - theirs) > _PAYROLL_MARGIN * max(ours, theirs)


def _leave_alone(
    fields: Sequence[Field],
    sources: Sources,
    diagnostics: Diagnostics,
    *,
    answered: bool,
) -> None:
    """Stop keeping up these figures, and drop the warnings that would only repeat the question."""
    places = {
        (place.tab.title, place.a1)
        for team in sources.teams
        for field in fields
        for place in team.places.pop(field, ())
    }
    diagnostics.problems[:] = [
        each for each in diagnostics.problems if (each.tab, each.cell) not in places
    ]
    diagnostics.unreadable |= not answered
    if answered:
        sources.layout_map.give_up(fields)
