"""Read schedules that are not lists: team logs, a matrix, a grid or weekly blocks.

They are known by their teams' names, and so can be looked for only once the teams are known.

- `choosing` looks for them, keeps their lines in the layout map, and picks. Start here.
- `page` splits a tab's cells into tokens, in which `logs`, `grids` and `blocks` find listings.
- `patterns` reads a tab by the commissioner's own pattern instead.
- `result_style` guesses how `result_cells` are written, and `results` reads them.
- `pairing` makes one game of its listings, and gives it a day.
- `leftovers` finds what looks like games and was not read, for `choosing` to ask about.
"""
