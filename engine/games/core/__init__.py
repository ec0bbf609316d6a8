"""The rules of baseball itself, which every play-by-play rule set shares.

A rule set says what happened on a play; this package keeps the bases, the outs and the score.
Start with `game.play_ball`, then read `rules`, which is what a rule set has to provide.

- Playing: `game` (the loop and the scoring), `substitutions`, `state`, `teams`, `players`,
  `batting_order`, `earned_runs` and `dice`.
- Plays: `plays` checks and scores one, and `moves` builds the common ones.
- Managers: `choices` (the interface), `computer_manager`, `computer_bench` and `human_manager`.
- What comes out: `results` and `trace`.
- Cards and charts: `profiles`, `rates`, `workload`, `charts` and `own_cards`.
"""
