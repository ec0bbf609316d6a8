"""Who plays in a play-by-play game, where a team has more than the handbook's twenty players.

- `bench`: an ordinary league's days off, platoons, cover for injuries and extra relievers.
- A replay follows real playing time instead. `pace` sets a season so far against the real one,
  `real_lineup` and `real_staff` pick the players who are furthest behind it, and `replay_manager`
  keeps each pitcher in for about as long as he really stayed.
"""
