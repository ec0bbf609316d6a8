"""What general managers decide, and the roster moves that follow.

Start with `moves`, which puts a player on a roster or takes him off. The others build on it:

- `valuation`: what a team is worth to its GM, and where new players would fit
- `appraisals`, `depth_charts`, `candidates`: its parts, for a player's worth, for freeing a slot,
  and for looking through many players
- `prospects`: development and call-ups
- `market`, `shopping`: signing free agents
- `contracts`: re-signing players whose contracts end
- `payroll`: getting a team under its cap
- `managers`, `general_managers`: firing and hiring
- `trades`: consent, approval and the exchange of players
- `trade_judgment`, `trade_search`: whether a computer GM likes a trade, and finding one he does
- `trade_talks`, `proposals`: the trades of the deadline, and those that people offer
- `previews`: what a move would do to a team, for a person who is weighing it
"""
