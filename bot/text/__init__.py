"""Plain English for everything the bot says.

`grammar` formats numbers and lists, `names` names teams and players, and `scores` formats results.
`templates` fills one line of wording, and `wording` chooses the lines, which are shipped in
config/news. Start with `templates`.
"""
