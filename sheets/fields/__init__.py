"""Each field of a sheet, declared once: its name, its headings, and how its cells are read.

A *value* is what a cell holds, such as "$4.5M". A *fact* is what it means, such as 4.5.

Start at `field.Field` and `kinds.ValueKind`, which converts between the two. `players`, `teams`,
`games` and `statistics` declare the fields. `money`, `injuries` and `totals` parse the harder
values, and `words` normalizes text.
"""
