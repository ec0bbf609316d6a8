"""Put a commit's requests in order: make room, keep what is replaced, and then write."""

from collections.abc import Mapping
from dataclasses import replace

from sheets.backends.google.errors import Json
from sheets.backends.google.last_save import LastSaveUpdate, untrim_tabs
from sheets.backends.google.reading import Outline
from sheets.backends.google.writing import BatchUpdate, resize
from sheets.batch import Batch
from sheets.grid import Address
from sheets.tabs import LAST_SAVE


def build_requests(
    batch: Batch, before: Mapping[str, Outline], sizes: Mapping[str, Address]
) -> tuple[list[Json], dict[str, Outline]]:
    """Return the requests for a batch, and the outlines after it. Tabs first shrink to `sizes`."""
    shrinks = [resize(before[title], *size) for title, size in sizes.items()]
    shrunk = {
        t: replace(before[t], rows=rows, columns=columns) for t, (rows, columns) in sizes.items()
    }
    untrims, before = untrim_tabs(batch, {**before, **shrunk})  # while the last copy is still there
    first = shrinks + untrims
    if batch.read is None:
        update = BatchUpdate(batch, before)
        return first + update.requests, update.outlines
    keeping = LastSaveUpdate(batch, batch.read, before)
    update = BatchUpdate(batch, {**before, LAST_SAVE: keeping.outline})
    if LAST_SAVE not in before and keeping.outline.rows == 1:  # so it may as well be the last tab
        return first + update.requests + keeping.requests, update.outlines
    return first + keeping.requests + update.requests, update.outlines
