"""Work out what a commit leaves in the tabs, so that its reply need show only a few of them."""

from collections.abc import Mapping
from dataclasses import replace

from sheets.backends.google.reading import Outline, ParsedTabs
from sheets.batch import Batch
from sheets.grid import Formula, Grid, Tab
from sheets.projection import grid_after, tabs_with_moved_notes


def has_formulas(tab: Tab) -> bool:
    return any(cell.formula for cell in tab.cells.values())


def foresee_tabs(
    batch: Batch, tabs: Mapping[str, Tab], outlines: Mapping[str, Outline], *, with_results: bool
) -> ParsedTabs:
    """Return these tabs as the batch will leave them, but for those that only Google can tell.

    Those are the tabs whose notes or links change and, `with_results`, those with formulas.
    """
    unknown = tabs_with_moved_notes(batch, tabs) | batch.trimmed.keys() | batch.untrimmed.keys()
    unknown |= {title for title, tab in tabs.items() if with_results and has_formulas(tab)}
    unknown |= {title for title, restyling in batch.restyled.items() if restyling.links}
    for title, cells in batch.cells.items():
        if any(isinstance(value, Formula) for value in cells.values()):
            unknown.add(title)
    after = grid_after(Grid(dict(tabs), tuple(tabs)), batch).tabs
    return {
        title: (replace(tabs[title], cells=after[title].cells), outlines[title])
        for title in tabs.keys() - unknown - set(batch.removed_tabs)
    }
