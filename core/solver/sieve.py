"""A quick way to rule out most results that are in no table. It never rules out one that is.

A value's float is off by under 2⁻⁵¹ of itself. So a sum, product or quotient is off by under 2⁻⁴⁹,
and a difference by under 2⁻²⁹ unless the two nearly cancel. Each tabulated value marks the slots of
all that lies within 2⁻²⁸ of it, and a near cancellation always passes.
"""

import numpy as np

from make24.core.solver.arrays import Array

SLACK, NEARLY_CANCELS = 2.0**-28, 2.0**-20
IGNORED_BITS = 27
"""Of a float's 52: a slot is wider than twice the slack, so its two ends mark all between."""
SCRAMBLE = np.uint64(0x9E3779B97F4A7C15)


class Sieve:
    def __init__(self, values: Array, groups: Array) -> None:
        bits = len(values).bit_length() + 6
        self._shift = np.uint64(64 - bits)
        self._marked = np.zeros(1 << bits, bool)
        self._marked[self._slots(np.outer((1 - SLACK, 1 + SLACK), values), groups)] = True

    def _slots(self, values: Array, groups: Array) -> Array:
        slots = values.view(np.uint64)
        slots >>= np.uint64(IGNORED_BITS)
        slots += (groups << 40).view(np.uint64)
        slots *= SCRAMBLE
        slots >>= self._shift
        return slots.view(np.int64)

    def passes(self, x: Array, y: Array, groups: Array) -> tuple[Array, Array]:
        """The pairs that may make a value of their group, and in which of the six ways."""
        results = np.empty((5, len(x)))
        with np.errstate(divide="ignore", invalid="ignore"):
            np.add(x, y, out=results[0])
            np.abs(x - y, out=results[1])
            np.multiply(x, y, out=results[2])
            np.divide(x, y, out=results[3])
            np.divide(y, x, out=results[4])
        unsure = results[1] < x * NEARLY_CANCELS
        passed = self._marked.take(self._slots(results, groups))
        passed[1] |= unsure
        pairs = np.flatnonzero(passed.any(axis=0))
        return pairs, passed.take(pairs, axis=1)[[0, 1, 1, 2, 3, 4]]
