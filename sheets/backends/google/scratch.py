"""A tab on which to try things in someone's Sheet, and which is gone afterwards."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from secrets import token_hex

from config.errors import CommishError
from sheets.backends.google import markers
from sheets.backends.google.client import Client
from sheets.backends.google.errors import Json, RefusedError
from sheets.backends.google.reading import CELLS_MASK, OUTLINE_MASK, Outline, Reader, outline_of
from sheets.backends.google.writing import Update
from sheets.batch import Batch, Look
from sheets.grid import OURS, Spot, Tab, Value

_TITLE = re.compile(rf"{OURS}Scratch [0-9a-f]{{8}}")
_FIRST_MARKER = 2_000_000_000  # within an int32, and beyond any league's count of commits
_TOKEN = "scratch"


class Scratch:
    """Its requests are built by the code that builds a league's, so those are what is tried."""

    def __init__(self, spreadsheet_id: str, client: Client) -> None:
        self.title = f"{OURS}Scratch {token_hex(4)}"
        self._id, self._client = spreadsheet_id, client
        self._range = f"'{self.title}'"
        self._last_marker = _FIRST_MARKER
        self._outlines: dict[str, Outline] = {}

    @property
    def outline(self) -> Outline:
        return self._outlines[self.title]

    def add(self, look: Look) -> None:
        self._outlines, _ = self._survey()
        update = Update(Batch(new_tabs={self.title: look}), self._outlines)
        self._client.update(
            self._id,
            "spreadsheetId",
            {"requests": update.requests},
            landed=lambda: self.title in self._survey()[0],
        )
        self._outlines = update.outlines

    def requests(self, batch: Batch) -> list[Json]:
        return Update(batch, self._outlines).requests

    def writes(self, cells: dict[Spot, Value]) -> list[Json]:
        return self.requests(Batch(cells={self.title: cells}))

    def new_marker(self) -> Json:
        self._last_marker += 1
        return markers.claim(self._last_marker, _TOKEN)

    def send(self, requests: Sequence[Json]) -> Tab:
        """The tab, as the reply shows it. A batch whose reply is lost is sent again."""
        echo = {"includeSpreadsheetInResponse": True, "responseRanges": [self._range]}
        mask, body = f"updatedSpreadsheet({CELLS_MASK})", {"requests": requests} | echo
        return self._tab(self._client.update(self._id, mask, body, landed=lambda: False))

    def takes(self, requests: Sequence[Json]) -> bool:
        try:
            self.send(requests)
        except RefusedError:
            return False
        return True

    def read(self) -> Tab:
        return self._tab(self._client.get(self._id, CELLS_MASK, [self._range]))

    def sweep(self) -> None:
        """Remove every scratch tab and marker, those of a run that was killed included."""
        if removals := self._removals():
            body = {"requests": removals}
            self._client.update(
                self._id, "spreadsheetId", body, landed=lambda: not self._removals()
            )

    def _removals(self) -> list[Json]:
        outlines, found = self._survey()
        tabs = [tab.id for title, tab in outlines.items() if _TITLE.fullmatch(title)]
        ours = {number: token for number, token in found.items() if token == _TOKEN}
        return [*({"deleteSheet": {"sheetId": tab}} for tab in tabs), *markers.delete(ours)]

    def _survey(self) -> tuple[dict[str, Outline], dict[int, str]]:
        found = json.loads(self._client.get(self._id, f"{OUTLINE_MASK},{markers.MASK}"))
        outlines = {sheet["properties"]["title"]: outline_of(sheet) for sheet in found["sheets"]}
        return outlines, markers.found_in(found)

    def _tab(self, reply: bytes | None) -> Tab:
        """Its size is noted too, since writes make it grow."""
        try:
            tab, self._outlines[self.title] = Reader().tabs(reply or b"{}")[self.title]
        except KeyError:
            raise CommishError("Google's reply left out the tab that was asked for.") from None
        return tab


@contextmanager
def scratch_tab(spreadsheet_id: str, client: Client, look: Look) -> Iterator[Scratch]:
    scratch = Scratch(spreadsheet_id, client)
    scratch.sweep()
    try:
        scratch.add(look)
        yield scratch
    finally:
        try:
            scratch.sweep()
        except CommishError as error:
            raise CommishError(
                f"The tab {scratch.title} may be left in the Sheet: delete it, or run this again. "
                f"{error}"
            ) from None
