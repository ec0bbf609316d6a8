"""The kinds of play, which games, events and news all speak of."""

from enum import StrEnum


class PlayKind(StrEnum):
    """What a play was, in a scorer's words. The values are wording keys and JSON values."""

    SINGLE = "single"
    DOUBLE = "double"
    TRIPLE = "triple"
    HOME_RUN = "home run"
    WALK = "walk"
    INTENTIONAL_WALK = "intentional walk"
    HIT_BY_PITCH = "hit by pitch"
    INTERFERENCE = "interference"
    STRIKEOUT = "strikeout"
    GROUND_BALL = "ground ball"  # an out, a fielder's choice or a double play
    BUNT = "bunt"  # likewise; a bunt hit is a single
    FLY_OUT = "fly out"
    LINE_OUT = "line out"
    POP_OUT = "pop out"
    FOUL_OUT = "foul out"
    ERROR = "error"
    # After these the same batter is still up.
    STEAL = "steal"
    PICKOFF = "pickoff"
    WILD_PITCH = "wild pitch"
    PASSED_BALL = "passed ball"
    BALK = "balk"
    INDIFFERENCE = "indifference"
    NO_PLAY = "no play"  # a ball, a strike, a runner who gets no jump
