"""Turn a step's events into ranked stories, posts and rows for the Log.

Start with `edition.write_edition`. It asks `topics` for outlines (`stories`), has `ranking` choose
among them and `writing` word them, and has `pages` pack them into posts that end with the embeds
from `closing`. `log` makes the Log's rows from the same outlines.

`context` is what they all know of the league. That includes its `chronicle` of `past` events, which
`recording` adds to, and from which `backstories`, `team_history` and the topics recall earlier
news. The other modules each work out or word one thing that several topics need.
"""
