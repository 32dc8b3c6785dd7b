"""The distinct solutions under plain rules, simplest first. `api.py` has checked the input."""

from collections.abc import Sequence

from make24.core.expression import Expression
from make24.core.operators import Number
from make24.core.progress import OnProgress, stretch
from make24.core.puzzle import Hand, Puzzle
from make24.core.rules import Rules
from make24.core.solver.listing.solution import Solution
from make24.core.solver.listing.stages import Stages, latest_stages
from make24.core.solver.search.nearest import nearest_value


def solve(puzzle: Puzzle, limit: int | None, progress: OnProgress) -> list[Solution]:
    searching, writing = stretch(progress, 0.0, 0.3), stretch(progress, 0.3, 0.9)
    if limit is None:
        solutions = Stages(*puzzle).complete(searching).all(writing)
    else:
        solutions = latest_stages(puzzle.in_order).first(limit, searching)
    progress(1.0)
    return solutions


def finish(values: Sequence[Number], goal: Number, rules: Rules) -> "Expression | None":
    found = Stages(values, goal, rules).first(1)
    return found[0].expression if found else None


def closest(hand: Hand, target: int, rules: Rules) -> Solution:
    return Stages(hand, nearest_value(Puzzle(hand, target, rules)), rules).first(1)[0]
