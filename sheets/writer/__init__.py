"""Turn a changed league into the cells that change.

Start at `writing.LeagueWriter`. It adds any missing tabs from `template`, finds each player a row
with `placement`, and then calls `games`, `teams`, `statistics` and `players`. They write the
commissioner's cells through `cells.CellWriter`, and the bot's lists through `list_tabs`.
"""
