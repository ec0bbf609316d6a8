"""A stand-in for Google Sheets on loopback, which the real gspread and google-auth talk to.

    with SheetsStandIn() as google:              # in a test, take the `google` fixture
        sheet = google.upload("league.xlsx")     # or google.blank()
        book = google.book(sheet)                # or give a command sheet.url and google.environ
        google.fail(SheetsFault.REPLY_LOST, on="write")
        google.before(lambda: sheet.edit("Owls", "D12", 31), on="read", skip=1)

It works out no formulas: each keeps the result that it came with. It is no evidence about Google,
except where a test holds it to Google's recordings.

Start at `service`, which takes each request from `server` and hands it to `tokens` or `calls`.
`updates` and `masks` apply a call to a `spreadsheet`, and `uploading` makes one from a file.
`discovery` checks requests against Google's schema, and `errors` has the error replies.
"""

from testing.stand_ins.sheets.service import SheetsFault, SheetsStandIn
from testing.stand_ins.sheets.spreadsheet import Access, Spreadsheet

__all__ = ["Access", "SheetsFault", "SheetsStandIn", "Spreadsheet"]
