"""Guessing, which proposes entries for whatever the layout map does not cover yet.

Nothing here reads a league. A guess that the evidence does not settle becomes a `Doubt`.

- `evidence` gathers the values under each heading, from every table that has those headings.
- `player_columns` says what they mean. Start here. It goes `by_headings`, then `by_values`, and
  last has `questions`. They use `ratings`, `contracts`, `splitting` for several facts in one cell,
  and `roles` for columns that hitters and pitchers share.
- `other_tables` does the same for teams, `game_columns` for games, and `labels` for boxes.
- `clues` finds what may be a team's fact among any cell's words.
- `blocks` finds rows of players whose headings are all unknown.
- `own_words` finds the commissioner's own words for values, and `notes` any key to them.
"""
