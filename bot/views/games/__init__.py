"""Play-by-play games as people see them.

- A league's results: `scores` finds box scores, `box_scores` lays them out, and `leaders` ranks
  the players. Start with `scores`.
- An exhibition: `matchup` picks the teams, `commentary` describes each play, and `prompts` words a
  manager's choices. The last two take their sentences from `phrases`.
- A game at the table: `matchup` again, and `table_card`.
- A rule set's data: `cards` and `charts`.
"""
