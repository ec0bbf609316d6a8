"""Turn a step's events into ranked stories, posts and rows for the Log.

Start with `edition.write_edition`. It asks `topics` for each event's outlines (`stories`), ranks
and words them, and has `pages` pack them into posts that end with the embeds from `closing`.
`context` is what they all know of the league, and `changes` has the sentences about ratings and
injuries that they share.
"""
