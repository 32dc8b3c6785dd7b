"""The value nearest to a target, found in an ever wider window round it."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from itertools import product
from math import inf, prod

import numpy as np

from make24.core.arithmetic import Number, Ratio, distance, divide
from make24.core.operators import FACTORIAL
from make24.core.solver.general.hand import Group, splits
from make24.core.solver.general.ratios import ZERO, exponent_of, factorials
from make24.core.solver.general.search import Search
from make24.core.solver.general.tables import Tables

RADII = [16.0**exponent for exponent in range(-10, 30)]
"""The last is more than any hand can make."""
MARGIN = 1e-13
"""Far more than floats can be out by. They only choose which values are worked out exactly."""


def nearest_value(search: Search, target: int) -> Number | None:
    """The lower one, where two are as near. None if the rules allow no expression at all."""
    tables = search.tables
    # The windows below cover only a last step of + − × ÷, so all other results come first.
    found = {ZERO, *factorials().values()}
    for group in search.usable:
        found |= tables.of_leaves(group)
        for small, large in splits(group):
            found |= tables.with_unary(tables.powers(tables[small], tables[large]))
    sides = {large: _BySize(tables[large]) for group in search.usable for _, large in splits(group)}
    for radius in RADII:
        for group, window in product(search.usable, _windows(tables, abs(target), radius)):
            found.update(*_values_in(tables, group, window, sides))
        near = [divide(*each) for each in found if abs(each[0] / each[1] - target) <= radius + 1e-9]
        for value in sorted(near, key=lambda value: (distance(value, target), value)):
            if distance(value, target) <= radius and search.reaches(value.as_integer_ratio()):
                return value
    return None


class _BySize:
    def __init__(self, values: set[Ratio]) -> None:
        listed = list(values)
        sizes = np.array([*map(_size, listed)])
        order = sizes.argsort()
        self._values, self._sizes = [listed[at] for at in order.tolist()], sizes[order].tolist()

    def between(self, low: float, high: float) -> list[Ratio]:
        return self._values[bisect_left(self._sizes, low) : bisect_right(self._sizes, high)]


def _size(value: Ratio) -> float:
    return abs(value[0]) / value[1]


def _windows(tables: Tables, middle: int, radius: float) -> Iterator[tuple[float, float]]:
    """The sizes that come this near, as they are or under squares, cubes and roots."""
    exponents = [(1, 1), *(exponent_of(each) for each in tables.unary if each is not FACTORIAL)]
    stacks = product(exponents, repeat=tables.rules.most_nested)
    for undo in {prod(low / top for top, low in stack) for stack in stacks}:
        low, high = max(middle - radius, 0) ** undo, (middle + radius) ** undo
        yield low * (1 - MARGIN), high * (1 + MARGIN)


def _values_in(
    tables: Tables, group: Group, window: tuple[float, float], sides: dict[Group, _BySize]
) -> Iterator[set[Ratio]]:
    """Those whose last + − × or ÷ gives a size in the window, and some others."""
    low, high = window
    for small, large in splits(group):
        for x in tables[small]:
            size = _size(x)
            slack = size * MARGIN
            spans = [(low + shift - slack, high + shift + slack) for shift in (size, -size)]
            spans.append((size - high - slack, size - low + slack))
            if size:
                spans += (low / size, high / size), (low * size, high * size)
                spans.append((size / high, size / low if low else inf))
            if ys := [y for span in spans for y in sides[large].between(*span)]:
                yield tables.with_unary(tables.basic_results([x], ys))
