"""Read the files that teams are imported from, for `engine.imports` to turn into teams.

There is one reader for each source: `lahman`, `bbref`, `hmb` and `deadball`, which finds its
tables by a layout map (`deadball_layout`). Start with `tables`, with which the others
find a table by its headings, and `rows`, which parses its cells. `positions`, `qualities`
and `validation` deal with particular cells. `report` puts an import's notes into words, and
`template` makes an empty table for cards.

This package loads pandas, which is slow.
"""

from sheets.imports.bbref import read_bbref
from sheets.imports.deadball import read_deadball
from sheets.imports.hmb import read_hmb
from sheets.imports.lahman import read_lahman

__all__ = ["read_bbref", "read_deadball", "read_hmb", "read_lahman"]
