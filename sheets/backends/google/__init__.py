"""The Google Sheets backend. Start at `book.GoogleBook`.

- `fetching`, `ranges`: what is asked for, and in what form.
- `reading`, `values`: the parsing of replies.
- `committing`, `writing`, `formatting`, `moves`: the requests of a commit.
- `markers`, `last_save`, `save_record`, `late_edits`: what guards each commit.
- `echo`: what a commit's reply need not show.
- `trimming`, `references`: what can be cut from our own tabs.
- `client`, `keys`, `errors`: the sending of requests.
- `scratch`: a tab for `commish doctor`.
"""

from sheets.backends.google.book import GoogleBook
from sheets.backends.google.client import Client, connect

__all__ = ["Client", "GoogleBook", "connect"]
