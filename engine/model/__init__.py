"""What a league is made of, and what can be worked out from it without the handbook's tables.

- State: `league`, `teams`, `players` and `decisions`.
- Vocabulary: `grades`, `positions` and `colors`.
- The season: `schedule`, `standings`, `race` and `bracket`.
- Numbers: `stat_lines`, `box_scores`, `statistics`, `leaders` and `totals`.

Start with `league.League`.
"""
