"""A book kept in a Google Sheet."""

from sheets.google.book import GoogleBook
from sheets.google.client import Client, connect

__all__ = ["Client", "GoogleBook", "connect"]
