"""The .xlsx backend.

Start at `book.XlsxBook`. `reading` parses the file's `content`, with `streaming` and `strings`. A
commit changes only the XML that it must: `editing` applies the batch to a `Workbook`, which is made
of `sheet`, `styles`, `package` and `archive`, and `disk` replaces the file. `formatting`, `growth`,
`moves` and `results` each do one part of the editing.

openpyxl takes longer to import than most files take to read. It is loaded only for what few have:
formulas to trace, and a tab's color from the old palette.
"""

from sheets.backends.xlsx.book import XlsxBook

__all__ = ["XlsxBook"]
