"""The .xlsx backend.

Start at `book.XlsxBook`. `reading` parses the file. A commit loads it with `saving`, applies the
batch with `editing` and replaces the file with `disk`, unless `losses` finds that something would
be lost. The other modules work around openpyxl.
"""

from sheets.backends.xlsx.book import XlsxBook

__all__ = ["XlsxBook"]
