"""A stand-in for Google Sheets on loopback, which the real gspread and google-auth talk to.

    with SheetsStandIn() as google:              # in a test, take the `google` fixture
        sheet = google.upload("league.xlsx")     # or google.blank()
        book = google.book(sheet)                # or give a command sheet.url and google.environ
        google.fail(Fault.REPLY_LOST, on="write")
        google.before(lambda: sheet.edit("Owls", "D12", 31), on="read", skip=1)

It works out no formulas: each keeps the result that it came with. It is no evidence about Google,
except where a test holds it to Google's recordings.
"""

from testing.stand_ins.sheets.service import Fault, SheetsStandIn
from testing.stand_ins.sheets.spreadsheet import Access, Spreadsheet

__all__ = ["Access", "Fault", "SheetsStandIn", "Spreadsheet"]
