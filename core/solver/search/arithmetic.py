"""Exact arithmetic on arrays of fractions, none of them negative.

Two values x and y can be joined by six operations, always numbered in this order:
x + y, x − y, y − x, x × y, x ÷ y and y ÷ x. Each `..._results` function takes a mask of the
operations to try. It gives a mask of those that are legal, a row for each, and then their results.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from make24.core.operators import Number
from make24.core.solver.search.arrays import Array

OPERATIONS = 6
PRODUCTS_AND_QUOTIENTS = slice(3, 6)
INT64_LIMIT = 2**62
"""Numbers under this are kept in 64 bits, and the rest as Python's own integers."""


class Values(NamedTuple):
    """Fractions in lowest terms."""

    numerator: Array
    denominator: Array

    @staticmethod
    def of(numbers: Sequence[Number]) -> "Values":
        ratios = [number.as_integer_ratio() for number in numbers]
        dtype = np.int64 if max(map(sum, ratios), default=0) < INT64_LIMIT else object
        return Values(*np.array(ratios, dtype).reshape(-1, 2).T)

    @staticmethod
    def whole(numbers: Array) -> "Values":
        return Values(numbers, np.ones(len(numbers), numbers.dtype))

    def at(self, which: Array | slice) -> "Values":
        return Values(self.numerator[which], self.denominator[which])

    def followed_by(self, more: "Values") -> "Values":
        return Values(*map(np.concatenate, zip(self, more, strict=True)))

    def equal_to(self, number: Number) -> Array:
        same: Array = self.numerator == number.numerator
        same &= self.denominator == number.denominator
        return same

    def height(self) -> int:
        """A bound on numerator plus denominator. A result's is at most its operands' product."""
        return int(self.numerator.max(initial=0)) + int(self.denominator.max(initial=1))

    def astype(self, dtype: type) -> "Values":
        return Values(self.numerator.astype(dtype), self.denominator.astype(dtype))

    def floats(self) -> Array:
        """Each value, with a relative error under 2⁻⁵¹."""
        floats: Array = (self.numerator / self.denominator).astype(float, copy=False)
        return floats


def all_results(x: Values, y: Values, tried: Array | bool) -> tuple[Array, Values]:
    legal, numerator, denominator = _unreduced(x, y, tried)
    kept = np.flatnonzero(legal)
    numerator, denominator = numerator.take(kept), denominator.take(kept)
    divisor = np.gcd(numerator, denominator)
    return legal, Values(numerator // divisor, denominator // divisor)


def whole_results(x: Values, y: Values, tried: Array | bool) -> tuple[Array, Values]:
    """Only the results that are whole."""
    legal, numerator, denominator = _unreduced(x, y, tried)
    legal &= numerator % np.maximum(denominator, 1) == 0
    return legal, Values.whole(numerator[legal] // denominator[legal])


def integer_results(x: Values, y: Values, tried: Array | bool) -> tuple[Array, Values]:
    """A much quicker `whole_results`, for operands that are whole too."""
    a, b = x.numerator, y.numerator
    high, low = np.maximum(a, b), np.minimum(a, b)
    quotient = high // np.maximum(low, 1) * (low > 0)
    divides, x_high, y_high = (quotient * low == high) & (low > 0), a >= b, a <= b
    legal = np.ones((OPERATIONS, len(a)), bool)
    legal[1], legal[2] = x_high, y_high
    legal[4] = (divides & x_high) | ((a == 0) & ~x_high)
    legal[5] = (divides & y_high) | ((b == 0) & ~y_high)
    legal &= tried
    results = np.array((a + b, high - low, high - low, a * b, quotient, quotient))
    return legal, Values.whole(results.take(np.flatnonzero(legal)))


def _unreduced(x: Values, y: Values, tried: Array | bool) -> tuple[Array, Array, Array]:
    a, b = x.numerator * y.denominator, y.numerator * x.denominator
    common = x.denominator * y.denominator
    numerator = np.array((a + b, a - b, b - a, x.numerator * y.numerator, a, b))
    denominator = np.array((common, common, common, common, b, a))
    return (numerator >= 0) & (denominator > 0) & tried, numerator, denominator
