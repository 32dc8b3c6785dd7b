"""The hands of each unit of a course. `generate` writes them."""

from functools import cache

from make24.core.coach.grade import Graded
from make24.core.rules import Rules
from make24.puzzles.bank import from_line, read_lines


@cache
def course_hands(rules: Rules, unit: str, part: str) -> tuple[Graded, ...]:
    lines, start = read_lines(rules, "course"), f"{unit}\t{part}\t"
    cells = (line.removeprefix(start) for line in lines if line.startswith(start))
    return tuple(from_line(each, rules) for each in cells)
