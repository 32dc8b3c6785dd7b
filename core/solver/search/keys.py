"""A hash of a group and a value, to sort and look up by. The values themselves decide equality."""

import numpy as np

from make24.core.solver.search.arithmetic import Values
from make24.core.solver.search.arrays import Array, expand_ranges, run_starts

VALUE_BITS = 55
VALUE_MASK = 2**VALUE_BITS - 1
STRIDE = 0x1BBCDCBFA53E0B
"""Any large odd number would do."""


def key_of(group: Array, values: Values) -> Array:
    """The group in the high bits, and the value's hash in the low. A whole number is its own."""
    hashed = (values.numerator + (values.denominator - 1) * STRIDE) & VALUE_MASK
    keys: Array = group << VALUE_BITS | hashed.astype(np.int64, copy=False)
    return keys


def sort_by_key(keys: Array, values: Values) -> tuple[Array, Array]:
    """An order by key that brings equal values together, and where in it each new value starts."""
    order = keys.argsort()
    starts = run_starts(keys[order])
    if (_value_starts(values, order) & ~starts).any():  # Two different values share a key.
        order = np.lexsort((*values, keys))
        starts |= _value_starts(values, order)
    return order, starts


def _value_starts(values: Values, order: Array) -> Array:
    return run_starts(values.numerator[order]) | run_starts(values.denominator[order])


def look_up(keys: Array, table: Values, group: Array, values: Values) -> tuple[Array, Array]:
    """Which of the values are in a table with these sorted keys, and in which rows."""
    sought = key_of(group, values)
    first = keys.searchsorted(sought)
    found, row = expand_ranges(first, keys.searchsorted(sought, "right") - first)
    same = values.numerator[found] == table.numerator[row]
    same &= values.denominator[found] == table.denominator[row]
    return found[same], row[same]
