"""Each field of a sheet, declared once: its name, its headings, and how its cells are read.

A *value* is what a cell holds, such as "$4.5M". A *fact* is what it means, such as 4.5.

Start at `field.Field` and `kinds.ValueKind`, which converts between the two. `players`, `teams`,
`games` and `statistics` declare the fields. `meanings` lists what the layout map can say that a
column holds, and `formats` reads and writes cells that share or spread fields. `player_kinds`,
`team_kinds`, `money`, `injuries`, `totals` and `game_text` parse the values, and `shapes` knows one
by its look alone. `words` normalizes text, and `name_matching` matches names.
"""
