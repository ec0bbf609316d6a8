"""The steps of a league's year (1.4), in the order in which they come."""

from enum import StrEnum


class Step(StrEnum):
    """One step of the year. Its value is stored in books and typed in commands.

    Every step but GAMES is a phase. A line here registers one: the module of the same name in
    `engine/phases` runs as soon as the phase above it has. Games are played before each mark and
    before the playoffs, wherever GAMES stands.
    """

    PIPELINE = "pipeline"
    SPRING = "spring"
    MARKET = "market"
    GAMES = "games"
    QUARTER = "quarter"
    HALF = "half"
    THREE_QUARTER = "three-quarter"
    PLAYOFFS = "playoffs"
    WINTER = "winter"
    DEVELOPMENT = "development"
    DRAFT = "draft"  # once, before a new league's first pipeline


PHASES = tuple(step for step in Step if step not in (Step.GAMES, Step.DRAFT))  # of every year
MARKS = (Step.QUARTER, Step.HALF, Step.THREE_QUARTER)


def next_phase(phase: Step) -> Step:
    """Return the phase that follows this one, going round to the next year."""
    return PHASES[0] if phase in (Step.DRAFT, PHASES[-1]) else PHASES[PHASES.index(phase) + 1]


def _phases(first: Step, last: Step) -> tuple[Step, ...]:
    return PHASES[PHASES.index(first) : PHASES.index(last) + 1]


# Parts of the year, by the phase that a league has next. A new phase falls into them by its place.
BEFORE_FIRST_MARK = _phases(PHASES[0], Step.QUARTER)
IN_SEASON = _phases(Step.QUARTER, Step.PLAYOFFS)
SECOND_HALF = _phases(next_phase(Step.HALF), Step.PLAYOFFS)
AFTER_PLAYOFFS = _phases(next_phase(Step.PLAYOFFS), Step.DEVELOPMENT)
