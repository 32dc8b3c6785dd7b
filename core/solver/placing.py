"""Which listed solution a player has found."""

from bisect import bisect_left
from functools import lru_cache

from make24.core.errors import InputError
from make24.core.expression import Rpn, from_rpn, to_infix
from make24.core.puzzle import Puzzle
from make24.core.solver.listing import solve
from make24.core.solver.sameness import core
from make24.core.solver.solution import Solution
from make24.core.solver.tidy import expression_of, tidy


def position(rpn: Rpn, puzzle: Puzzle) -> int:
    """The place of a right answer in `solve`'s list, from 0."""
    listed = _alphabetical(puzzle.in_order)
    found = core(from_rpn(rpn))
    # Tidied, an answer nearly always reads as its listed twin begins: look there first.
    guess = bisect_left(listed, to_infix(tidy(expression_of(found))), key=lambda at: at[0].infix)
    for index in sorted(range(len(listed)), key=lambda index: abs(index - guess)):
        solution, place = listed[index]
        if core(solution.expression).key == found.key:
            return place
    raise InputError(f"that is no solution of {puzzle}")


@lru_cache(maxsize=2)
def _alphabetical(puzzle: Puzzle) -> list[tuple[Solution, int]]:
    return sorted((solution, place) for place, solution in enumerate(solve(*puzzle)))
