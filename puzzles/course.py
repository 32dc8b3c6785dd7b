"""The hands of each unit of a course. `generate_course.py` writes them."""

from functools import cache
from pathlib import Path

from make24.core.coach.grade import Graded
from make24.core.rules import Rules
from make24.puzzles.bank import DATA, _from_line


def course_file(rules: Rules) -> Path:
    return DATA / f"{rules.name}-course.tsv"


@cache
def course_hands(rules: Rules, unit: str, part: str) -> tuple[Graded, ...]:
    lines, start = course_file(rules).read_text(encoding="utf-8").splitlines(), f"{unit}\t{part}\t"
    cells = (line.removeprefix(start) for line in lines if line.startswith(start))
    return tuple(_from_line(each, rules) for each in cells)
