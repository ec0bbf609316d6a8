"""Commit markers, which make each write apply exactly once.

Each commit leaves a marker whose id is its number, and Google refuses a batch that repeats an id.

Its value is a token that only its writer knows, who can thus tell whether a write was applied.
The token also tells the next run whether the league's tabs had formulas.
"""

from collections.abc import Mapping

from sheets.backends.google.errors import Json

KEY = "commish.commit"
KEPT = 100  # markers of commits older than this many are deleted
FIRST_TRIAL = 2_000_000_000  # numbers from here on are no commit's. They still fit an int32
NO_FORMULAS = "."  # at the end of a token
MASK = "developerMetadata(metadataId,metadataKey,metadataValue)"


def parse(spreadsheet: Json) -> dict[int, str]:
    """Return each marker's token, by its number."""
    return {
        each["metadataId"]: each.get("metadataValue", "")
        for each in spreadsheet.get("developerMetadata", ())
        if each["metadataKey"] == KEY
    }


def last_commit(markers: Mapping[int, str]) -> int:
    """Return the number of the latest commit that has left one of these markers."""
    return max((number for number in markers if number < FIRST_TRIAL), default=0)


def saw_no_formulas(markers: Mapping[int, str]) -> bool:
    """Return whether the latest commit found no formula in the tabs that it read."""
    return markers.get(last_commit(markers), "").endswith(NO_FORMULAS)


def open_commit(
    markers: Mapping[int, str], number: int, token: str
) -> tuple[list[Json], dict[int, str]]:
    """Return the requests with which a commit opens, and those of the markers that it keeps."""
    # Markers that were already ahead of the counter come from a past that was rolled back.
    ahead = {n: old for n, old in markers.items() if n >= number}
    aged = {n: old for n, old in markers.items() if n < number - KEPT}
    kept = {n: old for n, old in markers.items() if n not in ahead and n not in aged}
    return [*delete(ahead), create(number, token), *delete(aged)], kept


def create(number: int, token: str) -> Json:
    """Return the request that creates a marker."""
    place = {"location": {"spreadsheet": True}, "visibility": "DOCUMENT"}
    return {"createDeveloperMetadata": {"developerMetadata": _marker(number, token) | place}}


def delete(markers: Mapping[int, str]) -> list[Json]:
    """Return the requests that delete these markers.

    They match the token too, to spare a marker that someone has since put in the same place.
    """
    return [
        {"deleteDeveloperMetadata": {"dataFilter": {"developerMetadataLookup": _marker(*each)}}}
        for each in sorted(markers.items())
    ]


def _marker(number: int, token: str) -> Json:
    return {"metadataId": number, "metadataKey": KEY, "metadataValue": token}
