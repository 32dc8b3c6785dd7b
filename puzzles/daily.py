"""The daily hands. The schedule is frozen, so that a new model never changes a date's hands."""

from datetime import date
from functools import cache

from make24.core.coach.grade import Graded
from make24.core.puzzle import make_puzzle, read_numbers
from make24.core.rules import TWENTY_FOUR
from make24.puzzles.bank import DATA, grades

SCHEDULE = DATA / "daily.tsv"
"""A line for each day of a cycle that is longer than a year and holds no hand twice."""


def daily_hands(day: date) -> tuple[Graded, Graded, Graded]:
    """The day's three hands, easy to hard."""
    days = _schedule()
    cells = days[day.toordinal() % len(days)].split("\t")
    puzzles = (make_puzzle(read_numbers(cell)) for cell in cells)
    easy, medium, hard = (Graded(puzzle, grades(TWENTY_FOUR)[puzzle]) for puzzle in puzzles)
    return easy, medium, hard


@cache
def _schedule() -> list[str]:
    return SCHEDULE.read_text(encoding="utf-8").splitlines()
