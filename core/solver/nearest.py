"""The value nearest to a target that a hand can make."""

from collections.abc import Iterable
from fractions import Fraction

from make24.core.puzzle import make_puzzle
from make24.core.rules import Rules
from make24.core.solver.listing import listing
from make24.core.solver.solution import Solution
from make24.core.solver.tables import Tables, bound


def closest(
    numbers: Iterable[int], target: int | None = None, rules: str | Rules = "24"
) -> Solution | None:
    hand, target, rules = make_puzzle(numbers, target, rules)
    tables = Tables(hand, rules, bound(hand, len(hand)))
    for size in range(2, len(hand) + 1):
        tables.grow(size)
    rows = (tables.subset == tables.subsets.everything) | (not rules.use_all)
    values = map(Fraction, tables.top[rows].tolist(), tables.bottom[rows].tolist())
    return listing(hand, min(values, key=lambda v: (abs(v - target), v)), rules, limit=1)[0]
