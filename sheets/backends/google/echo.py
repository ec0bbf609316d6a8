"""Work out what a commit leaves in the tabs, so that its reply need not show them."""

from collections.abc import Mapping
from dataclasses import replace

from sheets.batch import Batch
from sheets.grid import Formula, Grid, Tab
from sheets.projection import grid_after, tabs_with_moved_notes


def has_formulas(tab: Tab) -> bool:
    return any(cell.formula for cell in tab.cells.values())


def foresee_tabs(batch: Batch, tabs: Mapping[str, Tab]) -> dict[str, Tab]:
    """Return these tabs, and any new ones, with the values that the batch will leave in them."""
    after = grid_after(Grid(dict(tabs), tuple(tabs)), batch).tabs
    kept = after.keys() - batch.new_tabs.keys()
    return after | {title: replace(tabs[title], cells=after[title].cells) for title in kept}


def unforeseen_tabs(batch: Batch, tabs: Mapping[str, Tab]) -> set[str]:
    """Return the tabs of which only Google can tell the rest: results, formats, notes or links."""
    return {
        *tabs_with_moved_notes(batch, tabs),
        *batch.new_tabs,
        *batch.trimmed,
        *batch.untrimmed,
        *(title for title, tab in tabs.items() if has_formulas(tab)),
        *(title for title, restyling in batch.restyled.items() if restyling.links),
        *(t for t, new in batch.cells.items() if any(isinstance(v, Formula) for v in new.values())),
    }
