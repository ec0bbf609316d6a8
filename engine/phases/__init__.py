"""The league's year (1.4), a module for each phase.

A phase is a tuple of `Stage`s: the `STAGES` of the module that is named after its line in
`config.steps.Step`, which also gives the order. `games` plays the regular season between the marks.

Start with `year.advance`, which runs whichever is next. `winter` is a short example of a phase.
"""
