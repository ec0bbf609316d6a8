"""The errors that Google can cause, each with its remedy."""

from typing import Any

from gspread.exceptions import APIError

from config.errors import CommishError
from sheets.book import BookFullError

Json = dict[str, Any]

_FULL = (
    "The Sheet is full, and Commish's own tabs have no more room to give. Google counts blank "
    "cells too, so delete the blank rows and columns of your largest tabs, or move those that the "
    "league does not use to another spreadsheet. If you have added to a journal or draw on it, "
    "Commish leaves it whole: keep a copy of the Sheet, and then delete that journal's oldest rows."
)


class NoKeyError(CommishError):
    """COMMISH_GOOGLE_KEY is not set."""


class BadKeyError(CommishError):
    """The key cannot be read, is not a service account's, or is refused by Google."""

    def __init__(self, fault: str) -> None:
        self.fault = fault
        super().__init__(
            f"{fault} Set COMMISH_GOOGLE_KEY to the path of a service account's key file, or to "
            "all of its text. To get one, open the service account in the Google Cloud console "
            "and choose Keys > Add key > JSON."
        )


class NotSharedError(CommishError):
    """The service account may not see the Sheet."""


class ViewOnlyError(CommishError):
    """The service account may see the Sheet, but not change it."""


class ApiOffError(CommishError):
    """The key's project has not switched the Sheets API on."""


class ExcelOnDriveError(CommishError):
    """The id is that of an .xlsx file kept on Drive."""


class WrongIdError(CommishError):
    """No spreadsheet has that id."""


class NotEmptyError(CommishError):
    """A new league was to be built in a Sheet that holds something."""


class RefusedError(CommishError):
    """Google would not do what was asked, for a reason of its own. Nothing was written."""


class SheetFullError(RefusedError, BookFullError):
    """The write would have taken the Sheet past Google's limit on cells."""


def translate_error(error: APIError, account: str, *, writing: bool) -> CommishError:
    """Turn an API error into one that tells the user what to do.

    It branches on codes, because Google's wording drifts.
    """
    code, status = error.response.status_code, error.error.get("status")
    reasons = {detail.get("reason") for detail in error.error.get("details", ())}
    if code == 401:
        return BadKeyError(f"Google does not accept the key of {account}.")
    if "SERVICE_DISABLED" in reasons:
        return ApiOffError(
            f"The Google Sheets API is switched off in the project of {account}. Choose that "
            "project at https://console.cloud.google.com/apis/library/sheets.googleapis.com, "
            "press Enable, and try again in a few minutes."
        )
    if status == "PERMISSION_DENIED" and writing:
        return ViewOnlyError(
            f"Commish may look at the Sheet but not change it. Press Share in the Sheet, and make "
            f"{account} an Editor. Nothing was written."
        )
    if status == "PERMISSION_DENIED":
        return NotSharedError(
            f"The Sheet is not shared with Commish. Press Share in the Sheet, and add {account} "
            "as an Editor."
        )
    if code == 404:
        return WrongIdError(
            "Google has no spreadsheet at that address. Open the Sheet, and copy the whole "
            "address from the browser's bar."
        )
    if status == "FAILED_PRECONDITION":
        return ExcelOnDriveError(
            "That is an Excel file kept on Google Drive, not a Google Sheet. Open it, choose "
            "File > Save as Google Sheets, then share the new Sheet and use its address."
        )
    message = error.error["message"] if error.code == code else f"error {code}"  # else it is a page
    refusal = f'Google refused, saying "{message}". Nothing was written.'
    if not writing:
        return RefusedError(f"{refusal} Try again.")
    if "number of cells" in message:  # a protected cell has the same code
        return SheetFullError(f"{refusal} {_FULL}")
    return RefusedError(
        f"{refusal} If those cells are protected, let {account} edit them in Data > Protect sheets "
        "and ranges. Otherwise try again."
    )
