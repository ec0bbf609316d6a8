"""The generator for the dice charts of When The Grass Was Real.

Start with `generate`, which writes each chart. `estimates` holds the figures that are taken as
given, `fit` solves for the rest, and `shares` has the arithmetic of a chart's column.
"""
