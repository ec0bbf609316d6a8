"""The league's year (1.4), a module for each phase.

A phase is a tuple of `Stage`s, its module's `STAGES`. In order they are `pipeline`, `spring`,
`market`, the three `marks`, `playoffs`, `winter` and `development`. `games` plays the regular
season between them, and `draft` comes once, in a new league that asks for it.

Start with `year.advance`, which runs whichever is next.
"""
