"""Build the requests that move cells' links, notes and styled text."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from sheets.backends.google.errors import Json
from sheets.backends.google.reading import Attachments, Outline
from sheets.batch import Batch, CellLocation

_LINK = "userEnteredFormat.textFormat.link"  # Google colors and underlines a cell that gets one
_LINK_AND_LOOK = "userEnteredFormat.textFormat(link,underline,foregroundColor,foregroundColorStyle)"


def move_attachments(batch: Batch, tabs: Mapping[str, Outline]) -> Iterator[Json]:
    """Yield the requests for a batch's moves. They must follow its values, which erase runs."""
    arrivals: dict[CellLocation, list[Attachments]] = defaultdict(list)
    for source, target in batch.moves.items():
        if found := tabs[source.tab].attachments.get(source.address):
            fields = "note,textFormatRuns" + (f",{_LINK_AND_LOOK}" if found.link else "")
            yield _update(tabs, source, {}, fields)
            if target:
                arrivals[target].append(found)
    for target, arrived in arrivals.items():
        own = None if target in batch.moves else tabs[target.tab].attachments.get(target.address)
        if notes := [each.note for each in (*arrived, own) if each and each.note]:
            yield _update(tabs, target, {"note": "\n\n".join(notes)}, "note")
        text = batch.cells.get(target.tab, {}).get(target.address)
        if runs := next((each.runs for each in arrived if each.runs and each.text == text), None):
            yield _update(tabs, target, {"textFormatRuns": runs}, "textFormatRuns")
        elif link := next((link for each in arrived for link in each.links), None):
            yield _update(
                tabs, target, {"userEnteredFormat": {"textFormat": {"link": link}}}, _LINK
            )


def _update(tabs: Mapping[str, Outline], at: CellLocation, cell: Json, fields: str) -> Json:
    row, column = at.address
    start = {"sheetId": tabs[at.tab].id, "rowIndex": row - 1, "columnIndex": column - 1}
    return {"updateCells": {"start": start, "rows": [{"values": [cell]}], "fields": fields}}
