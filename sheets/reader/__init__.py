"""Turn what `sheets.layout` found into a league, and record where each fact came from.

Start at `reading.LeagueReader.read`, which calls the other modules in order. `sources` holds the
record that the writer uses to put changes back in the same cells.
"""
