"""Which next term or factor would cancel a group of those already in a chain.

These run for nearly every chain, so they work on pairs of integers instead of Fractions.
"""

from math import gcd
from typing import TypeAlias

Ratio: TypeAlias = tuple[int, int]
Run: TypeAlias = tuple[tuple[int, int, bool], ...]
"""A chain's values, each with whether it is subtracted or divides. The upright ones come first."""


def totals(run: Run, product: bool) -> list[Ratio]:
    """What each group of a chain comes to. The bits of a place say who is in its group."""
    found = [(int(product), 1)]
    for top, bottom, inverse in run:
        if product:
            top, bottom = (bottom, top) if inverse else (top, bottom)
            found += [(n * top, d * bottom) for n, d in found]
        else:
            top = -top if inverse else top
            found += [(n * bottom + top * d, d * bottom) for n, d in found]
    return [(n, 1) if d == 1 else (n // (by := gcd(n, d)), d // by) for n, d in found]


def _uprights(run: Run) -> int:
    return (1 << sum(not inverse for _, _, inverse in run)) - 1


class Cancellable(dict[Run, set[Ratio]]):
    """The totals of the groups that a chain could lose and still have something to begin with."""

    def __init__(self, product: bool) -> None:
        self.product = product

    def __missing__(self, run: Run) -> set[Ratio]:
        uprights = _uprights(run)
        groups = enumerate(totals(run, self.product))
        found = self[run] = {total for group, total in groups if group & uprights != uprights}
        return found


def holds_a_one(run: Run) -> bool:
    """Whether some group of these factors only writes 1."""
    if len(run) == 2:
        return run[0][:2] == (1, 1)
    return run[-1][2] and (1, 1) in totals(run, product=True)[1:]
