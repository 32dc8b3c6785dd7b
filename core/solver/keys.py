"""One integer for a value of a group, to sort and look up by. It never decides equality."""

import numpy as np

from make24.core.solver.arithmetic import Values
from make24.core.solver.arrays import Array, changes, spread

VALUE_BITS = 55
VALUE_MASK = 2**VALUE_BITS - 1
STRIDE = 0x1BBCDCBFA53E0B
"""Any large odd number."""


def key_of(group: Array, values: Values) -> Array:
    """Keys that sort by group. The low bits of a whole number's key are that number's own."""
    scrambled = (values.top + (values.bottom - 1) * STRIDE) & VALUE_MASK
    keys: Array = group << VALUE_BITS | scrambled.astype(np.int64, copy=False)
    return keys


def sorted_apart(keys: Array, values: Values) -> tuple[Array, Array]:
    """An order by key that brings equal values together, and where each new one begins."""
    order = keys.argsort()
    new = changes(keys[order])
    if (_new_values(values, order) > new).any():
        order = np.lexsort((*values, keys))
        new |= _new_values(values, order)
    return order, new


def _new_values(values: Values, order: Array) -> Array:
    return changes(values.top[order]) | changes(values.bottom[order])


def look_up(keys: Array, held: Values, group: Array, values: Values) -> tuple[Array, Array]:
    """Which of these values are held under the sorted keys, and where."""
    sought = key_of(group, values)
    first = keys.searchsorted(sought)
    found, row = spread(first, keys.searchsorted(sought, "right") - first)
    same = (values.top[found] == held.top[row]) & (values.bottom[found] == held.bottom[row])
    return found[same], row[same]
