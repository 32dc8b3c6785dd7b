"""Smaller hands, easier than any in the bank. `generate` writes them."""

from functools import cache

from make24.core.coach.grade import STARTER, Grade, Graded
from make24.core.puzzle import Puzzle
from make24.core.rules import Rules
from make24.puzzles.bank import from_line, read_lines


@cache
def starters(rules: Rules) -> tuple[Graded, ...]:
    """Easiest first, each with its numbers in rising order."""
    _header, *lines = read_lines(rules, "starters")
    hands = (from_line(line, rules) for line in lines)
    return tuple(Graded(puzzle, grade._replace(level=STARTER)) for puzzle, grade in hands)


def starter_grade(puzzle: Puzzle) -> Grade | None:
    """None unless it is one of them."""
    numbers, _, rules = puzzle
    if rules.changed_from or len(numbers) >= rules.hand_size:
        return None
    return _grades(rules).get(puzzle.in_order)


@cache
def _grades(rules: Rules) -> dict[Puzzle, Grade]:
    return dict(starters(rules))
