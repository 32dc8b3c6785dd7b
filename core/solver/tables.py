"""Tables of exact values for groups of cards, built a whole size of group at a time.

A value is never negative: signs can always be turned. It is a numerator and a denominator in
lowest terms, whose sum is at most the product of the same sums for the cards that made it.
That bound decides beforehand whether 64 bits will do, or Python's own integers are needed.
"""

from collections.abc import Iterable, Iterator, Sequence
from math import prod
from typing import NamedTuple

import numpy as np

from make24.core.expression import Number
from make24.core.rules import Rules
from make24.core.solver.subsets import Array, only, subsets_of

PAIRS_AT_ONCE = 8_192
"""Few enough to stay in the processor's cache."""


class Links(NamedTuple):
    """Rows z that come of rows x and y. Ways 0 to 5 are x+y, x−y, y−x, x×y, x÷y and y÷x."""

    way: Array
    x: Array
    y: Array
    z: Array


def bound(values: Iterable[Number], count: int) -> int:
    """More than any numerator or denominator that so many of these values can make."""
    return prod(sorted(value.numerator + value.denominator for value in values)[-count:]) + 1


class Tables:
    """One row for each value of each group. A group's rows lie together."""

    def __init__(self, cards: Sequence[Number], rules: Rules, radix: int) -> None:
        self.different, self.subsets = subsets_of(cards)
        self.least_step, self.radix = rules.least_step, radix
        groups = len(self.subsets.sizes)
        self.integer = np.int64 if groups * radix**2 < 2**63 else object
        self.start, self.count = np.zeros(groups, int), np.zeros(groups, int)
        self.subset = np.empty(0, int)
        self.key = self.top = self.bottom = np.empty(0, self.integer)
        self.add(self.keys_of(enumerate(self.different, 1)))

    def keys_of(self, entries: Iterable[tuple[int, Number]]) -> Array:
        """A key is a group and a value, packed without loss into one integer."""
        radix = self.radix
        keys = [(group * radix + v.numerator) * radix + v.denominator for group, v in entries]
        return np.array(keys, self.integer)

    def add(self, keys: Array) -> Array:
        """Make a row for each different key, and say which row each key got."""
        order = keys.argsort()
        keys = keys[order]
        new = np.ones(len(keys), bool)
        new[1:] = keys[1:] != keys[:-1]
        rows = np.empty(len(keys), int)
        rows[order] = new.cumsum() + (len(self.key) - 1)
        self._append(keys[new])
        return rows

    def _append(self, keys: Array) -> None:
        rest = keys // self.radix
        subset = (rest // self.radix).astype(int, copy=False)
        count = np.bincount(subset, minlength=len(self.count))
        np.copyto(self.start, count.cumsum() - count + len(self.key), where=count > 0)
        self.count += count
        self.key = np.concatenate((self.key, keys))
        self.subset = np.concatenate((self.subset, subset))
        self.top = np.concatenate((self.top, rest % self.radix))
        self.bottom = np.concatenate((self.bottom, keys % self.radix))

    def floats(self) -> Array:
        """Each value, correctly rounded."""
        return (self.top / self.bottom).astype(float, copy=False)

    def pairs(self, xs: Array, ys: Array, zs: Array) -> tuple[Array, Array, Array]:
        """For each three groups: every row of the first, with every row of the second."""
        split, x = spread(self.start[xs], self.count[xs])
        ys = ys[split]
        pair, y = spread(self.start[ys], self.count[ys])
        return x[pair], y, zs[split][pair]

    def batches(
        self, xs: Array, ys: Array, zs: Array
    ) -> Iterator[tuple[float, Array, Array, Array]]:
        """The same pairs a few at a time, each batch after the share that came before it."""
        counts = self.count[xs] * self.count[ys]
        before = counts.cumsum() - counts
        edges = [0, *(np.diff(before // PAIRS_AT_ONCE).nonzero()[0] + 1).tolist(), len(xs)]
        for first, last in zip(edges, edges[1:], strict=False):
            share = before[first] / counts.sum() if first else 0.0
            yield share, *self.pairs(xs[first:last], ys[first:last], zs[first:last])

    def combine(self, x: Array, y: Array, group: Array, ways: Array | bool = True) -> Links:
        """What pairs of rows make in each way, as keys for the groups given."""
        x_top, x_bottom, y_top, y_bottom = self.top[x], self.bottom[x], self.top[y], self.bottom[y]
        left, right, common = x_top * y_bottom, y_top * x_bottom, x_bottom * y_bottom
        top = np.array((left + right, left - right, right - left, x_top * y_top, left, right))
        bottom = np.array((common, common, common, common, right, left))
        legal = (top >= 0) & (bottom > 0) & ways
        top, bottom = top[legal], bottom[legal]
        divisor = np.gcd(top, bottom)
        top //= divisor
        bottom //= divisor
        way, pair = legal.nonzero()
        keep = (top < self.radix) & (bottom < (self.radix if self.least_step is None else 2))
        if not keep.all():
            way, pair, top, bottom = way[keep], pair[keep], top[keep], bottom[keep]
        packed = group[pair].astype(self.integer, copy=False) * self.radix + top
        return Links(way, x[pair], y[pair], packed * self.radix + bottom)

    def add_steps(self, links: Links, also: Array | None = None) -> Links:
        """Make rows for the results that the rules allow of a step."""
        if self.least_step:
            links = select(links, links.z // self.radix % self.radix >= self.least_step)
        rows = self.add(links.z if also is None else np.concatenate((links.z, also)))
        return Links(links.way, links.x, links.y, rows[: len(links.z)])

    def grow(self, size: int) -> Links:
        """Tabulate all that each group of this size can make."""
        whole, small, large = self.subsets.splits(only(size))
        return self.add_steps(self.combine(*self.pairs(small, large, whole)))


def select(links: Links, which: Array) -> Links:
    way, x, y, z = links
    return Links(way[which], x[which], y[which], z[which])


def spread(start: Array, count: Array) -> tuple[Array, Array]:
    """Ranges laid end to end: which range each place belongs to, and the number there."""
    which = np.arange(len(count)).repeat(count)
    return which, np.arange(len(which)) + (start - count.cumsum() + count)[which]
