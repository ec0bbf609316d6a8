"""Re-exports of names that `sheets.tabs`, `sheets.limits` and `formatting` define."""

from sheets.bot_tabs.formatting import HEADING, NAVY, table_format
from sheets.limits import CHUNK_LENGTH, split_into_chunks
from sheets.tabs import (
    BOXES,
    CAREERS,
    CHARTS,
    DESK,
    HISTORY,
    HONORS,
    HOUSE_RULES,
    LOG,
    NEWS,
    PAST_BATTING,
    PAST_PITCHING,
    SEASONS,
    SETTINGS,
    STATE,
    UNDO,
    WORDING,
    is_live,
)

CHUNK, HONOURS, chunks, listing = CHUNK_LENGTH, HONORS, split_into_chunks, table_format

__all__ = [
    "BOXES",
    "CAREERS",
    "CHARTS",
    "CHUNK",
    "DESK",
    "HEADING",
    "HISTORY",
    "HONOURS",
    "HOUSE_RULES",
    "LOG",
    "NAVY",
    "NEWS",
    "PAST_BATTING",
    "PAST_PITCHING",
    "SEASONS",
    "SETTINGS",
    "STATE",
    "UNDO",
    "WORDING",
    "chunks",
    "is_live",
    "listing",
]
