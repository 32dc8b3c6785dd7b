"""Smaller hands, easier than any in the bank. `generate` writes them."""

from functools import cache

from make24.core.coach.grade import STARTER, Graded
from make24.core.puzzle import Puzzle
from make24.core.rules import Rules
from make24.puzzles.bank import from_line, read_lines


@cache
def starters(rules: Rules) -> tuple[Graded, ...]:
    """Easiest first, each with its numbers in rising order."""
    _header, *lines = read_lines(rules, "starters")
    hands = (from_line(line, rules) for line in lines)
    return tuple(Graded(puzzle, grade._replace(level=STARTER)) for puzzle, grade in hands)


def is_starter(puzzle: Puzzle) -> bool:
    numbers, _, rules = puzzle
    may_be = len(numbers) < rules.hand_size and not rules.changed_from
    return may_be and puzzle.in_order in _puzzles(rules)


@cache
def _puzzles(rules: Rules) -> set[Puzzle]:
    return {hand.puzzle for hand in starters(rules)}
