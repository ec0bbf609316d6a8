"""A book kept in an .xlsx file."""

from sheets.backends.xlsx.book import XlsxBook

__all__ = ["XlsxBook"]
