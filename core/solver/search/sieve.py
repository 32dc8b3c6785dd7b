"""A filter in floats that rules out most results that are in no table, and never one that is.

A value's float has a relative error under 2⁻⁵¹. So that of a sum, product or quotient is under
2⁻⁴⁹, and that of a difference under 2⁻²⁹ unless the two nearly cancel. Each value in the tables
marks the hash buckets of all floats within 2⁻²⁸ of it, and a near cancellation always passes.
"""

import numpy as np

from make24.core.solver.search.arrays import Array

TOLERANCE, NEARLY_CANCELS = 2.0**-28, 2.0**-20
IGNORED_BITS = 27
"""Of a float's 52. A bucket is then over twice the tolerance wide, so a value marks two at most."""
HASH_MULTIPLIER = np.uint64(0x9E3779B97F4A7C15)


class Sieve:
    def __init__(self, values: Array, groups: Array) -> None:
        bits = len(values).bit_length() + 6
        self._shift = np.uint64(64 - bits)
        self._marked = np.zeros(1 << bits, bool)
        self._marked[self._buckets(np.outer((1 - TOLERANCE, 1 + TOLERANCE), values), groups)] = True

    def _buckets(self, values: Array, groups: Array) -> Array:
        """Hashes the floats in place."""
        buckets = values.view(np.uint64)
        buckets >>= np.uint64(IGNORED_BITS)
        buckets += (groups << 40).view(np.uint64)
        buckets *= HASH_MULTIPLIER
        buckets >>= self._shift
        return buckets.view(np.int64)

    def passes(self, x: Array, y: Array, groups: Array) -> tuple[Array, Array]:
        """The pairs that may make a value of their group, and a mask of the operations that may."""
        results = np.empty((5, len(x)))  # One row stands for both differences.
        with np.errstate(divide="ignore", invalid="ignore"):
            np.add(x, y, out=results[0])
            np.abs(x - y, out=results[1])
            np.multiply(x, y, out=results[2])
            np.divide(x, y, out=results[3])
            np.divide(y, x, out=results[4])
        nearly_cancels = results[1] < x * NEARLY_CANCELS
        passed = self._marked.take(self._buckets(results, groups))
        passed[1] |= nearly_cancels
        pairs = np.flatnonzero(passed.any(axis=0))
        return pairs, passed.take(pairs, axis=1)[[0, 1, 1, 2, 3, 4]]
