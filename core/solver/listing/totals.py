"""What the subsets of a chain's members come to. A subset that cancels out is idle.

These run for nearly every chain, so they work on pairs of integers instead of Fractions.
"""

from collections.abc import Iterable
from functools import lru_cache
from math import gcd
from typing import TypeAlias

from make24.core.arithmetic import Ratio
from make24.core.chains import CHAIN_OPERATORS
from make24.core.operators import PRODUCT

MemberValue: TypeAlias = tuple[int, int, bool]
"""A member's numerator and denominator, and whether the member is inverse."""
ChainValues: TypeAlias = tuple[MemberValue, ...]
"""The direct members come first."""

ZERO, ONE = (0, 1), (1, 1)
CACHE_SIZE = 30_000


def _with_member(totals: Iterable[Ratio], member: MemberValue, kind: int) -> list[Ratio]:
    """Each total n/d, joined with the member a/b."""
    a, b, inverse = member
    if kind == PRODUCT:
        a, b = (b, a) if inverse else (a, b)
        return [(n * a // (common := gcd(n * a, d * b)), d * b // common) for n, d in totals]
    a = -a if inverse else a
    if b == 1:
        return [(n + a * d, d) for n, d in totals]
    sums = [(n * b + a * d, d * b) for n, d in totals]
    return [(n // (common := gcd(n, d)), d // common) for n, d in sums]


def subset_totals(values: ChainValues, kind: int) -> list[Ratio]:
    """The total of each subset, from the empty one to the whole chain."""
    totals = [(CHAIN_OPERATORS[kind][0].identity, 1)]
    for member in values:
        totals += _with_member(totals, member, kind)
    return totals


class DroppableTotals(dict[ChainValues, set[Ratio]]):
    """A cache: for a chain, the totals of the subsets that leave it a direct member if dropped."""

    def __init__(self, kind: int) -> None:
        self.kind = kind

    def __missing__(self, values: ChainValues) -> set[Ratio]:
        _, _, ends_inverse = values[-1]
        if ends_inverse:
            earlier = self[values[:-1]]
            totals = earlier.union(_with_member(earlier, values[-1], self.kind))
        elif len(values) == 2:
            totals = {ONE if self.kind == PRODUCT else ZERO, values[0][:2], values[1][:2]}
        else:
            totals = set(subset_totals(values, self.kind)[:-1])
        if len(self) >= CACHE_SIZE:
            self.clear()
        self[values] = totals
        return totals


@lru_cache(CACHE_SIZE)
def has_numerator_of_one(factors: ChainValues) -> bool:
    """Whether some subset of a product comes to 1. With nothing idle, that is its numerator."""
    if len(factors) == 2:
        return factors[0][:2] == ONE
    _, _, ends_inverse = factors[-1]
    return ends_inverse and ONE in subset_totals(factors, PRODUCT)[1:]
