"""The daily hands. The schedules are frozen, so that a new model never changes a date's hands.

A schedule has a line for each day of a cycle that is longer than a year and holds no hand twice.
"""

from datetime import date
from functools import cache

from make24.core.coach.grade import Graded
from make24.core.puzzle import read_puzzle
from make24.core.rule_sets import TWENTY_FOUR
from make24.core.rules import Rules
from make24.puzzles.bank import graded, read_lines


def daily_hands(day: date, rules: Rules = TWENTY_FOUR) -> list[Graded]:
    """The day's three hands, easy to hard."""
    days = _schedule(rules)
    cells = days[day.toordinal() % len(days)].split("\t")
    return list(filter(None, (graded(read_puzzle(cell, None, rules.name)) for cell in cells)))


@cache
def _schedule(rules: Rules) -> list[str]:
    return read_lines(rules, "daily")
