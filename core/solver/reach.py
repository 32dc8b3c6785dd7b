"""The whole targets that a hand reaches."""

from collections.abc import Iterable
from itertools import combinations, count

from make24.core.puzzle import LARGEST_TARGET, Hand, make_hand
from make24.core.rules import Rules, rules_named
from make24.core.solver.subsets import Progress
from make24.core.solver.tables import Tables, bound


def targets(
    numbers: Iterable[int],
    rules: str | Rules = "24",
    *,
    within: range | None = None,
    progress: Progress | None = None,
) -> list[int]:
    hand, rules = make_hand(numbers), rules_named(rules)
    within = range(LARGEST_TARGET + 1) if within is None else within
    tables = Tables(hand, rules, bound(hand, len(hand)))
    for size in range(2, len(hand) + 1):
        tables.grow(size)
    rows = (tables.bottom == 1) & (
        (tables.subset == tables.subsets.everything) | (not rules.use_all)
    )
    return sorted(value for value in set(tables.top[rows].tolist()) if value in within)


def unbroken_run(reachable: Iterable[int]) -> int:
    """The last of 1, 2, 3, … before the first that is missing."""
    reached = set(reachable)
    return next(target for target in count(1) if target not in reached) - 1


def best_hand(
    size: int, among: range, rules: str | Rules = "24", *, progress: Progress | None = None
) -> tuple[Hand, int]:
    runs = ((hand, unbroken_run(targets(hand, rules))) for hand in combinations(among, size))
    return max(runs, key=lambda run: run[1])
