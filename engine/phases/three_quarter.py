"""The three-quarter mark (1.4), which runs just as the quarter mark does."""

from engine.phases import quarter

STAGES = quarter.STAGES
