"""The graded hands that games deal from. `generate` writes them."""

from functools import cache
from pathlib import Path

from make24 import core
from make24.core.cards import read_card
from make24.core.coach.grade import Grade, Graded, level_of
from make24.core.errors import InputError
from make24.core.puzzle import Puzzle, spell
from make24.core.rules import Rules

DATA = Path(__file__).with_name("data")
HEADER = "numbers\ttarget\tpar\ttechniques\tneeds\tsolutions\tlarge"
_read_card = cache(read_card)


def hands_file(rules: Rules, kind: str) -> Path:
    return DATA / f"{rules.name}-{kind}.tsv"


def read_lines(rules: Rules, kind: str) -> list[str]:
    try:
        return hands_file(rules, kind).read_text(encoding="utf-8").splitlines()
    except FileNotFoundError:
        command = f"python -m make24.puzzles.generate {rules.name}"
        raise InputError(f"{rules.title} has no hands yet: run {command}") from None


@cache
def bank(rules: Rules, large: int | None = None) -> tuple[Graded, ...]:
    """Solvable hands, easiest first, each with its numbers in rising order.

    Given a count of large tiles, only those hands: reading the rest would slow the launch.
    """
    _header, *lines = read_lines(rules, "bank")
    ending = "" if large is None else f"\t{large}"
    return tuple([from_line(line, rules) for line in lines if line.endswith(ending)])


@cache
def grades(rules: Rules) -> dict[Puzzle, Grade]:
    """House rules have no bank."""
    return {} if rules.changed_from else dict(bank(rules))


def graded(puzzle: Puzzle) -> Graded | None:
    """Any puzzle with its grade, from the bank if it is there. None if it has no solution."""
    found = grades(puzzle.rules).get(puzzle.in_order)
    if found is None:
        found = core.grade(puzzle)
    return found and Graded(puzzle, found)


def from_line(line: str, rules: Rules) -> Graded:
    numbers, target, par, techniques, needs, solutions, _large = line.split("\t")
    seconds, read = float(par), _read_card if rules.has_fraction_cards else int
    return Graded(
        Puzzle(tuple(map(read, numbers.split())), int(target), rules),
        Grade(seconds, level_of(seconds, rules), _keys(techniques), _keys(needs), int(solutions)),
    )


@cache
def _keys(cell: str) -> tuple[str, ...]:
    return () if cell == "-" else tuple(cell.split())


def to_line(hand: Graded) -> str:
    puzzle, grade = hand
    keys = (" ".join(each) or "-" for each in (grade.techniques, grade.needs))
    cells = (spell(puzzle.numbers), puzzle.target, f"{grade.par:.2f}", *keys, grade.solutions)
    return "\t".join(map(str, (*cells, puzzle.large_tiles)))
