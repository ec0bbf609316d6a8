"""A book kept in a Google Sheet."""

from sheets.backends.google.book import GoogleBook
from sheets.backends.google.client import Client, connect

__all__ = ["Client", "GoogleBook", "connect"]
