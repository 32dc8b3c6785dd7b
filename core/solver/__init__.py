"""Every way to make a target. How it works is told in docs/solver.md."""

from make24.core.solver.listing import finish, solve
from make24.core.solver.nearest import closest
from make24.core.solver.placing import position
from make24.core.solver.reach import best_hand, targets, unbroken_run
from make24.core.solver.rearrangements import every
from make24.core.solver.sameness import canonical
from make24.core.solver.solution import Solution

__all__ = [
    "Solution",
    "best_hand",
    "canonical",
    "closest",
    "every",
    "finish",
    "position",
    "solve",
    "targets",
    "unbroken_run",
]
