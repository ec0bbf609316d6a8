"""Views of a league's past, for the terminal and for Discord.

Start with `LeagueHistory`, which every view takes. The views are in `teams`, `players` and `staff`.
`wording` formats statistics and career totals, for the news and the tabs as well.
"""
