"""Playoff and title odds, from many simulated finishes to the season.

Every game is decided by the Instant Results table (A.2), from today's rosters. The injured come
back when they are due, and `form` allows for the moves and injuries to come. The league's own dice
are never used, so the odds tell nothing of what they will roll.
"""
