"""Programs for developers, which are not installed with Commish.

`charts` generates the derived charts in config/games.
`manual` generates the manual's reference tables, its pictures and its sample of the news.
"""
