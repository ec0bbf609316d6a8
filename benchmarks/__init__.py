"""Runs that are too long for the test suite. Start one with `python -m benchmarks.NAME`.

Speed and memory, whose figures are in docs/development/performance.md:

- `yardstick`: the unit of CPU speed that the targets are ratios to.
- `seasons`, `games`: whole years, and each play-by-play game.
- `interfaces`: each feature through the terminal, the scheduler and slash commands.
- `endurance`, `history`: `serve` left running for a century, and look-ups in one.

Reliability:

- `faults`, `quota`: a fault in every run, and many leagues under one Google quota.
- `books`, `no_harm`: a book agrees with memory, and keeps the commissioner's own work.
- `layouts`: sample and drawn layouts are read, and written in their own formats.
- `desk_year`: a year by the Desk, direct messages and `tick` alone, with its count of actions.
- `news`: every message fits Discord.

Realism:

- `calibration`, `draft`, `imports`: playoff odds, drafted rosters, and imported seasons.
- `replay`: a replayed season's statistics, beside the real ones.
- `front_office`: computer GMs judge well, and no kind of GM is sure to win.

Each one's docstring gives its options. A check that the tests also run, more briefly, is in
`testing.checks`. `harness` has what the timed benchmarks share.
"""
