"""Smaller hands, easier than any in the bank. `generate_starters.py` writes them."""

from functools import cache
from pathlib import Path

from make24.core.coach.grade import STARTER, Graded
from make24.core.rules import Rules
from make24.puzzles.bank import DATA, _from_line


def starters_file(rules: Rules) -> Path:
    return DATA / f"{rules.name}-starters.tsv"


@cache
def starters(rules: Rules) -> tuple[Graded, ...]:
    """Easiest first, each with its numbers in rising order."""
    _header, *lines = starters_file(rules).read_text(encoding="utf-8").splitlines()
    hands = (_from_line(line, rules) for line in lines)
    return tuple(Graded(puzzle, grade._replace(level=STARTER)) for puzzle, grade in hands)
