"""Real players (Appendix B) and History Maker Baseball cards (Appendix C) as teams.

Start with `founding`, which takes what `sheets.imports` has read from files. A real season
(`season_stats`) goes through `real_season`, which picks rosters with `roster_selection` and grades
them with `grading`. A set of cards goes through `cards`, and a Deadball league's rosters through
`deadball`, both by way of `listed_players`. They look up `tables`, build the results with `players`
and `teams`, and say what they assumed in `notes`. `real_stats` keeps a player's record for his
cards. `replays` arranges a real season's leagues and playoffs, for a league that plays it again.
"""

from engine.imports.founding import (
    ImportSource,
    import_league,
    import_replay,
    import_teams,
    uses_dh,
)
from engine.imports.replays import replay_settings
from engine.imports.teams import ImportResult

__all__ = [
    "ImportResult",
    "ImportSource",
    "import_league",
    "import_replay",
    "import_teams",
    "replay_settings",
    "uses_dh",
]
