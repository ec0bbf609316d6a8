"""Major-league figures that more than one generator aims at.

Per-game figures are those of 2024-25 in the Lahman database. The base-running rates are from
eliwitz34-dev/baseball-simulation-model.
"""

from engine.games.core.rates import league_chart

# A team's, in a game.
PLATE_APPEARANCES = 37.6
ERRORS = 0.515
WILD_PITCHES = 0.29

STEALS_SAFE = league_chart().steals_safe
DOUBLE_PLAYS = 0.385  # of ground balls with a runner on first
HOME_ON_A_FLY = 0.635
RUNNERS_ON = 0.44  # of plate appearances; an estimate
