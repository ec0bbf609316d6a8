"""The tabs that hold everything except the league itself.

`state` is what the bot remembers between runs, and the place to start. People type in `desk`,
`settings` and `house_rules`. `journals` and `box_scores` record what happened; `history_rows` and
`history_index` serve look-ups in the journals, whose oldest rows `journal_trimming` moves into
`journal_packs`. `undo` stores each step's changes, and `reversal` takes them back. `late_edits`
puts back what a save wrote over, with the help of `cell_owners`. All titles are in `sheets.tabs`.
"""
