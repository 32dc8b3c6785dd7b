"""Exact arithmetic on whole arrays of values, none of them negative."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from make24.core.operators import Number
from make24.core.solver.arrays import Array

WORD = 2**62
"""What is kept in 64 bits stays under this. The rest is kept in Python's own integers."""


class Values(NamedTuple):
    """Numerators and denominators, in lowest terms."""

    top: Array
    bottom: Array

    def at(self, which: Array | slice) -> "Values":
        return Values(self.top[which], self.bottom[which])

    def height(self) -> int:
        """A bound on numerator plus denominator. A step's is at most its operands' multiplied."""
        return int(self.top.max(initial=0)) + int(self.bottom.max(initial=1))

    def as_type(self, kind: type) -> "Values":
        return Values(self.top.astype(kind), self.bottom.astype(kind))

    def narrowed(self) -> "Values":
        return self.as_type(np.int64) if self.height() < WORD else self

    def floats(self) -> Array:
        """Each value, to within 2⁻⁵¹ of itself."""
        floats: Array = (self.top / self.bottom).astype(float, copy=False)
        return floats


def values_of(numbers: Sequence[Number]) -> Values:
    ratios = [number.as_integer_ratio() for number in numbers]
    kind = np.int64 if max(map(sum, ratios), default=0) < WORD else object
    return Values(*np.array(ratios, kind).reshape(-1, 2).T)


def joined(first: Values, second: Values) -> Values:
    return Values(*map(np.concatenate, zip(first, second, strict=True)))


def any_results(x: Values, y: Values, ways: Array | bool) -> tuple[Array, Values]:
    """Which of x+y, x−y, y−x, x×y, x÷y and y÷x exist, in six rows, and what those come to."""
    legal, top, bottom = _unreduced(x, y, ways)
    top, bottom = top[legal], bottom[legal]
    divisor = np.gcd(top, bottom)
    return legal, Values(top // divisor, bottom // divisor)


def whole_results(x: Values, y: Values, ways: Array | bool) -> tuple[Array, Values]:
    """The same, but only those that are whole."""
    legal, top, bottom = _unreduced(x, y, ways)
    legal &= top % np.maximum(bottom, 1) == 0
    return legal, wholes(top[legal] // bottom[legal])


def whole_steps(x: Values, y: Values, ways: Array | bool) -> tuple[Array, Values]:
    """The same again, and much sooner, where x and y are whole as well."""
    a, b = x.top, y.top
    high, low = np.maximum(a, b), np.minimum(a, b)
    quotient = high // np.maximum(low, 1) * (low > 0)
    divides, falls, rises = (quotient * low == high) & (low > 0), a >= b, a <= b
    legal = np.ones((6, len(a)), bool)
    legal[1], legal[2] = falls, rises
    legal[4], legal[5] = (
        (divides & falls) | ((a == 0) > falls),
        (divides & rises) | ((b == 0) > rises),
    )
    legal &= ways
    top = np.array((a + b, high - low, high - low, a * b, quotient, quotient))
    return legal, wholes(top.take(np.flatnonzero(legal)))


def wholes(top: Array) -> Values:
    return Values(top, np.ones(len(top), top.dtype))


def _unreduced(x: Values, y: Values, ways: Array | bool) -> tuple[Array, Array, Array]:
    left, right, common = x.top * y.bottom, y.top * x.bottom, x.bottom * y.bottom
    top = np.array((left + right, left - right, right - left, x.top * y.top, left, right))
    bottom = np.array((common, common, common, common, right, left))
    return (top >= 0) & (bottom > 0) & ways, top, bottom
