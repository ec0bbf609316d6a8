"""What the benchmarks that time Commish share. Nothing here is a benchmark itself.

- `aged_leagues`: a league of any size and age, in any book.
- `processes`: start one of the next two in a process of its own.
- `run_command`, `run_scheduler`: a command, and `serve` with no waiting.
- `usage`: how those two report their CPU time and memory.
- `sim_speed`: `commish sim`, timed against the yardstick.
"""
