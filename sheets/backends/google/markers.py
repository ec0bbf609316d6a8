"""Each commit leaves a marker whose id is its number. Google refuses a batch that repeats an id.

Its value is a token that only its writer knows, who can thus tell whether a write landed.
"""

from collections.abc import Mapping

from sheets.backends.google.errors import Json

KEY = "commish.commit"
KEPT = 100
MASK = "developerMetadata(metadataId,metadataKey,metadataValue)"


def found_in(spreadsheet: Json) -> dict[int, str]:
    """Each marker's number and token."""
    return {
        each["metadataId"]: each.get("metadataValue", "")
        for each in spreadsheet.get("developerMetadata", ())
        if each["metadataKey"] == KEY
    }


def claim(number: int, token: str) -> Json:
    place = {"location": {"spreadsheet": True}, "visibility": "DOCUMENT"}
    return {"createDeveloperMetadata": {"developerMetadata": _marker(number, token) | place}}


def delete(markers: Mapping[int, str]) -> list[Json]:
    """By token too, so as to spare a marker that someone has since put in the same place."""
    return [
        {"deleteDeveloperMetadata": {"dataFilter": {"developerMetadataLookup": _marker(*each)}}}
        for each in sorted(markers.items())
    ]


def _marker(number: int, token: str) -> Json:
    return {"metadataId": number, "metadataKey": KEY, "metadataValue": token}
