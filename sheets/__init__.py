"""The spreadsheet: finding a league in it, and writing back what changed."""
