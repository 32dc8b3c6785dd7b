"""What the difficulty model says of a puzzle, apart from the model so that it is cheap to load."""

from bisect import bisect_right
from typing import NamedTuple

from make24.core.puzzle import Puzzle
from make24.core.rule_sets import TWENTY_FOUR
from make24.core.rules import Rules

LEVELS = ("easy", "medium", "hard", "expert")
STARTER = "starter"
"""The level of the smaller hands that are easier than any in the bank."""


class Grade(NamedTuple):
    par: float
    """Seconds where `has_par` holds. Elsewhere it only orders hands, on about the same scale."""
    level: str
    techniques: tuple[str, ...]
    """Those of the solution that people most likely find, the most telling first."""
    needs: tuple[str, ...]
    """Those that every solution uses; in Krypto, Countdown and Exponents, the taught solution's."""
    solutions: int
    """How many distinct ones there are, counted no further than 100, or 25 with extra operators."""


class Graded(NamedTuple):
    puzzle: Puzzle
    grade: Grade


def level_of(par: float, rules: Rules) -> str:
    return LEVELS[bisect_right(rules.levels, par)]


def has_par(puzzle: Puzzle) -> bool:
    """Whether people were timed on puzzles like this one: four playing cards that make 24."""
    numbers, target, rules = puzzle
    return (
        rules is TWENTY_FOUR
        and target == rules.fixed_target
        and len(numbers) == rules.hand_size
        and all(number in rules.deck for number in numbers)
    )
