"""Checks that a test runs briefly, and a benchmark runs at length.

| Module        | What it checks                                       | Benchmark     |
|---------------|------------------------------------------------------|---------------|
| `calibration` | Playoff odds agree with what then happens            | `calibration` |
| `drafts`      | Each kind of GM drafts the roster that it favors     | `draft`       |
| `faults`      | A league comes through any fault or kill unchanged   | `faults`      |
| `games`       | Each rule set's box scores, league rates and grades  | `games`       |
| `history`     | Every look-up works on a long history                | `history`     |
| `layouts`     | Each sample layout is written in its own formats     | `layouts`     |
| `news`        | Every message fits Discord, and headlines vary       | `news`        |
| `no_harm`     | Playing changes nothing but typed values             | `no_harm`     |
| `odd_rules`   | Any house rule is refused plainly, or plays on       | `seasons`     |
| `quota`       | Many leagues share one Google quota                  | `quota`       |
| `replay`      | A replayed season's statistics follow the real ones  | `replay`      |

`tick_process` is the part of `faults` that runs in a process of its own.
`drawn_layouts` is the part of `layouts` that reads layouts drawn at random.
"""
