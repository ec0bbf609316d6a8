"""The tabs of ours that hold part of the league."""

from sheets.grid import OURS

PLAYERS = f"{OURS}Players"
CLUBS = f"{OURS}Clubs"
SCHEDULE = f"{OURS}Schedule"
STANDINGS = f"{OURS}Standings"
FREE_AGENTS = f"{OURS}Free Agents"
PLAYOFFS = f"{OURS}Playoffs"
RESERVES = f"{OURS}Reserves"
BATTING = f"{OURS}Batting"
PITCHING = f"{OURS}Pitching"

LEAGUE_TABS = (
    PLAYERS, CLUBS, SCHEDULE, STANDINGS, FREE_AGENTS, PLAYOFFS, RESERVES, BATTING, PITCHING,
)  # fmt: skip
