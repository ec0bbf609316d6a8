"""Real players (Appendix B) and History Maker Baseball cards (Appendix C) as teams."""

from engine.imports.founding import Source, imported_league, imported_teams, uses_dh
from engine.imports.teams import Imported

__all__ = ["Imported", "Source", "imported_league", "imported_teams", "uses_dh"]
