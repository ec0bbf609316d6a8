"""The handbook's rules. A league, tables and dice go in; events come out.

The engine does no I/O, reads no clock and writes no prose. From the bottom up:

- `dice` and `tables`: named rolls, and the kinds of table that they are read against.
- `model`: what a league is made of.
- `rules`: the handbook's tables, and the calculations that need nothing else.
- `events`: the facts that a step reports.
- `step_context`: what a step works with while it runs.
- `ratings`, `careers`, `injuries`, `games`, `front_office`, `draft` and `honors`: what happens
  to players and teams.
- `phases`: the year in order.
- `founding`, `franchises`, `imports`, `simulation` and `forecast`: making, growing and
  projecting whole leagues.

Start with `model.league.League` and `phases.year.advance`.
"""
