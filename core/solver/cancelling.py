"""Which next term or factor would cancel a group of those already in a chain.

These run for nearly every chain, so they work on pairs of integers instead of Fractions.
"""

from collections.abc import Iterable
from math import gcd
from typing import TypeAlias

Ratio: TypeAlias = tuple[int, int]
Run: TypeAlias = tuple[tuple[int, int, bool], ...]
"""A chain's values, each with whether it is subtracted or divides. The upright ones come first."""

RUNS_KEPT = 30_000


def _extended(found: Iterable[Ratio], member: tuple[int, int, bool], product: bool) -> list[Ratio]:
    top, bottom, inverse = member
    if product:
        top, bottom = (bottom, top) if inverse else (top, bottom)
        return [(n * top // (by := gcd(n * top, d * bottom)), d * bottom // by) for n, d in found]
    top = -top if inverse else top
    if bottom == 1:
        return [(n + top * d, d) for n, d in found]
    sums = [(n * bottom + top * d, d * bottom) for n, d in found]
    return [(n // (by := gcd(n, d)), d // by) for n, d in sums]


def totals(run: Run, product: bool) -> list[Ratio]:
    """What each group of a chain comes to, from the empty group to the whole."""
    found = [(int(product), 1)]
    for member in run:
        found += _extended(found, member, product)
    return found


class Cancellable(dict[Run, set[Ratio]]):
    """The totals of the groups that a chain could lose and still have something to begin with."""

    def __init__(self, product: bool) -> None:
        self.product = product

    def __missing__(self, run: Run) -> set[Ratio]:
        if run[-1][2]:
            earlier = self[run[:-1]]
            found = earlier.union(_extended(earlier, run[-1], self.product))
        elif len(run) == 2:
            found = {(int(self.product), 1), run[0][:2], run[1][:2]}
        else:
            found = set(totals(run, self.product)[:-1])
        if len(self) >= RUNS_KEPT:
            self.clear()
        self[run] = found
        return found


def holds_a_one(run: Run) -> bool:
    """Whether some group of these factors and divisors only writes 1."""
    if len(run) == 2:
        return run[0][:2] == (1, 1)
    return run[-1][2] and (1, 1) in totals(run, product=True)[1:]
