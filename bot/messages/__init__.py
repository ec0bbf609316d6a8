"""The messages that Commish shows, in a form that belongs to no one interface.

Start with `posts`, which defines them. `embeds` turns them into Discord's JSON within its limits,
`post_ids` hides their ids in them, and `button_ids` builds the ids of their buttons. Nothing here
imports discord.py.
"""
