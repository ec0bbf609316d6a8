"""Layouts drawn at random from a seed, each with the map that describes it.

`words` has the headings and labels, `columns` draws the cell formats, and `book` arranges the
tabs. None of them uses the formats under test, so that a fault cannot cancel itself out.
"""
