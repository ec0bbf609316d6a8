"""A book kept in an .xlsx file."""

from sheets.xlsx.book import XlsxBook

__all__ = ["XlsxBook"]
