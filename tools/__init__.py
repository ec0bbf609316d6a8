"""Programs for developers, which are not installed with Commish.

`charts` generates the derived charts in config/games.
"""
