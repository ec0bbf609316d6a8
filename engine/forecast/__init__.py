"""Playoff and title odds, from many simulations of the rest of the season.

Every game is decided by the Instant Results table (A.2), from today's rosters. The injured come
back when they are due (`strength`), and `roster_drift` allows for the moves and injuries to come.
The league's own dice are never used, so the odds tell nothing of what they will roll.

Start with `odds`, which sums up the seasons that `simulator` plays. Both load numpy. `what_if`
builds the league after a trade or a signing, and `season_end` says when nothing is left to play.
`expectations` gives the wins that a season's preview predicts, with no simulation.
"""
