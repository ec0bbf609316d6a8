"""Instant Results (A.2): a winner and a score from the two Team Grades."""

from engine.dice import Dice
from engine.model.grades import Grade
from engine.rules import Rules
from engine.tables import D66_ROLLS, FACES

_SUMS = tuple(map(sum, FACES))


def instant_result(
    away: Grade, home: Grade, rules: Rules, dice: Dice
) -> tuple[tuple[int, int], str]:
    """Return the score, visitors first, and a note of the dice."""
    tables = rules.instant
    chance, win_roll = tables.home_wins[home][away], dice.below(36)
    row, column = _SUMS[dice.below(36)], _SUMS[dice.below(36)]
    score = tables.score[row][column - 2] or _roll_starred_score(dice)  # the winner's runs first
    rolled = (
        f"{away.label} at {home.label}: {D66_ROLLS[win_roll]} on {chance.label}; {row}, {column}"
    )
    return score[::-1] if chance.hits[win_roll] else score, rolled


def _roll_starred_score(dice: Dice) -> tuple[int, int]:
    """Roll the winner's and loser's runs, for a starred cell of the score table."""
    while True:
        winner, loser = sum(dice.d6() for _ in range(5)), dice.d6() - 1
        if winner > loser:
            return winner, loser
