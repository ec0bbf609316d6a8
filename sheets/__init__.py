"""The spreadsheet: find a league in it, and write back what changed.

Start at `league.py`, which turns a `Grid` into a league, and a changed league into a `Batch`.
Each part imports only those before it:

- `grid`, `batch`, `book`, `tabs` and the other top-level modules: the basic types
- `backends`: Google Sheets and .xlsx files, which give grids and take batches
- `fields`: each field's name and headings, and how its cells are read and written
- `layout`: finds the tables and labeled boxes on a tab
- `reader`: turns what was found into a league
- `writer`: turns a changed league into the cells that change
- `league`: the two entry points, `read_league` and `write_league`
- `bot_tabs`: the bot's own tabs, such as Desk, Settings, State and the journals
- `imports`: real seasons and card sets, read from files
"""
