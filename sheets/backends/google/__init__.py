"""The Google Sheets backend.

Start at `book.GoogleBook`. It parses replies with `reading` and `values`, builds requests with
`writing` and `formatting`, and guards each commit with `markers` and `last_save`. `echo` keeps
a commit's reply short, and `references` says which tabs must not be trimmed. `client` sends the
requests, with the help of `keys` and `errors`. `scratch` serves `commish doctor`.
"""

from sheets.backends.google.book import GoogleBook
from sheets.backends.google.client import Client, connect

__all__ = ["Client", "GoogleBook", "connect"]
