"""What the fit takes as given: our own estimates, checked against league rates in play."""

from engine.games.core.rates import Rates
from tools.charts.grass.shares import CELLS

# The leading grade decides a rating, and the rest split the players who share that grade.
SCORES = {
    "batting": {"hitting": 10, "walks": -3, "strikeouts": 1},
    "discipline": {"walks": 10, "hitting": 6},
    "coverage": {"strikeouts": -10, "hitting": 3},
    "slugging": {"power": 10, "hitting": 1},
    "bunting": {"bunting": 10, "strikeouts": -1},
    "speed": {"speed": 10, "walks": 1},
    "fielding": {"defense": 10, "arm": 1},
    "arm": {"arm": 10, "defense": 1},
    "presence": {"clutch": 10},
    "conditioning": {"durability": 10, "speed": 1},
    "pitching": {"grade": 10, "walks": 3, "strikeouts": -1},
    "command": {"walks": -10, "grade": 7},
    "movement": {"strikeouts": 10, "grade": 7},
    "home_runs": {"hr_control": 10, "grade": 1},
    "durability": {"stamina": 10, "durability": 1},
}

# What the chain leaves out, measured in play: fatigue, bunts, steals and intentional walks.
IN_PLAY = Rates(
    walk=1, hit_by_pitch=1, strikeout=0.977, single=1.005, double=1.012, triple=1, home_run=1.025
)

# Estimates. Places are a right-handed batter's, who pulls his grounders and his deep flies.
KEY_PITCHES = {"HBP?": 4 / CELLS, "BB?": 29 / CELLS, "K?": 62 / CELLS, "WP/PB?": 6 / CELLS}
HIT_BY_PITCH = 0.41  # of rolls on HBP?
FIXED = KEY_PITCHES | {"FOUL?": 8 / CELLS, "SOFT? [2]": 2 / CELLS}
LONG_FLIES = 12, 13, 14, 15, 16  # cells, by column
SHARP = {"HARD?": 0.36, "LINE?": 0.34, "FLARE?": 0.30}
WEAK = {"POP": 0.13, "SOFT?": 0.19, "GB": 0.41, "FB": 0.27}
PLACES = {
    "SOFT?": {"5": 0.3, "6": 0.2, "1": 0.2, "4": 0.15, "3": 0.15},
    "GB": {"6": 0.34, "5": 0.26, "4": 0.25, "3": 0.1, "1": 0.05},
    "HARD?": {"5/7": 0.25, "6/7": 0.2, "6/8": 0.15, "4/8": 0.15, "4/9": 0.13, "3/9": 0.12},
    "LINE?": {"5/7": 0.2, "6/7": 0.2, "6/8": 0.18, "4/8": 0.15, "4/9": 0.15, "3/9": 0.12},
    "FLARE?": {"7": 0.27, "8": 0.35, "9": 0.38},
    "FB": {"7": 0.24, "8": 0.38, "9": 0.38},
    "DRIVE?": {"7/LF": 0.3, "7/LCF": 0.15, "8/CF": 0.2, "8/RCF": 0.15, "9/RF": 0.2},
    "FLY?": {"7/LF": 0.34, "8/LCF": 0.24, "8/CF": 0.2, "9/RCF": 0.12, "9/RF": 0.1},
}
MIRROR = str.maketrans("3456" + "79" + "LR", "5634" + "97" + "RL")
FEET = range(280, 471, 5)  # the distances on FLY?
SPREAD = 32  # their standard deviation

GLOVE_HITS, GLOVE_ERRORS = (0.92, 1, 1.08, 1.22), (0.5, 1, 1.6, 3)  # from SLICK to NONE
DRAWN_IN = 1.35  # times the hits
# An average fielder's share of each result. The rest are outs.
SOFT = {"E": 0.028, "BOBBLE?": 0.037, "CLOSE?": 0.14, "SINGLE": 0.07}
CATCHER = {"E2 ADV 2": 0.02, "E2 ADV 1": 0.02, "CLOSE?": 0.12, "FOUL": 0.45}
HARD = {"E + RISK": 0.028, "BOBBLE?": 0.047, "CLOSE?": 0.047, "SINGLE+": 0.48}
FLARE = {"E": 0.009, "1B + E": 0.009, "SINGLE": 0.36, "1B + RISK": 0.12, "DOUBLE": 0.056}
MUFFS = {"E": 0.009, "2B + E": 0.009}
# By column.
CLOSE_SAFE, CLOSE_ERROR = (0.25, 0.37, 0.49, 0.61, 0.73), 0.05
FOUL_OUTS = 0.25, 0.35, 0.45
RISK_SAFE = 0.52, 0.66, 0.77, 0.86, 0.94
STEAL_SAFE = 0.64, 0.71, 0.78, 0.84, 0.9
GETS_AWAY = 0.2, 0.28, 0.37, 0.48, 0.6
GOES = {"second": (0.37, 0.13, 0.04), "third": (0.06, 0.02, 0.005)}
PICKOFFS = 0.009, 0.005, 0.005

ERRORS = {"E", "BOBBLE?", "E2 ADV 2", "E2 ADV 1", "E + RISK", "1B + E", "2B + E"}
