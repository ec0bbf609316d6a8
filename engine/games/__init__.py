"""Playing a league's games, by Instant Results or at-bat by at-bat.

Start with `play`, which hands each game to `instant` or `play_by_play`. The second finds its rule
set in `registry`, picks its players with `squads` and `usage`, adds the box score to the season in
`scorebook`, and reports any `feats`.

`core` holds the rules of baseball itself. `deadball`, `grass`, `statis_pro` and `strat` are the
rule sets, and `deadball` is the simplest to read.
"""
