"""Tables of exact values for groups of cards, built a whole size of group at a time."""

from collections.abc import Callable, Iterator, Sequence
from math import prod
from typing import NamedTuple, TypeAlias

import numpy as np

from make24.core.operators import Number
from make24.core.rules import Rules
from make24.core.solver.arithmetic import (
    WORD,
    Values,
    any_results,
    joined,
    values_of,
    whole_steps,
    wholes,
)
from make24.core.solver.arrays import Array, changes, lots, spread
from make24.core.solver.keys import VALUE_BITS, VALUE_MASK, key_of, sorted_apart
from make24.core.solver.subsets import only, subsets_of

PAIRS_AT_ONCE = 8_192
"""Few enough to stay in the processor's cache."""

Arithmetic: TypeAlias = Callable[[Values, Values, Array | bool], tuple[Array, Values]]


class Pairs(NamedTuple):
    """Two rows, and the group whose value they give."""

    x: Array
    y: Array
    group: Array

    def at(self, which: Array) -> "Pairs":
        return Pairs(self.x[which], self.y[which], self.group[which])


class Links(NamedTuple):
    """Rows z that come of rows x and y. Ways 0 to 5 are x+y, x−y, y−x, x×y, x÷y and y÷x."""

    way: Array
    x: Array
    y: Array
    z: Array

    def at(self, which: Array) -> "Links":
        return Links(self.way[which], self.x[which], self.y[which], self.z[which])


class Tables:
    """One row for each value of each group. A group's rows lie together."""

    def __init__(self, cards: Sequence[Number], rules: Rules, target: Number = 0) -> None:
        self.different, self.subsets = subsets_of(cards)
        self.least_step, self._use_all = rules.least_step, rules.use_all
        self._arithmetic = any_results if rules.least_step is None else whole_steps
        self._may_overflow = prod(sum(n.as_integer_ratio()) for n in (*cards, target)) >= WORD
        self.values = values_of(self.different)
        self.group = np.arange(1, len(self.different) + 1)
        self.count = np.bincount(self.group, minlength=len(self.subsets.sizes))
        self.start = np.arange(-1, len(self.count) - 1)

    def usable(self) -> Array:
        """The rows whose cards an answer may use."""
        return self.group >= (self.subsets.everything if self._use_all else 0)

    def add(self, group: Array, values: Values) -> Array:
        """Make a row for each different value of each group, and say which row each one got."""
        order, new = sorted_apart(key_of(group, values), values)
        rows = np.empty(len(order), int)
        rows[order] = new.cumsum() + (len(self.group) - 1)
        first = order[new]
        self.append(group[first], values.at(first))
        return rows

    def add_unlinked(self, group: Array, values: Values) -> None:
        """The same without the rows, which is much quicker where a key is the value itself."""
        if self.least_step is None or values.height() > VALUE_MASK:
            self.add(group, values)
        else:
            keys = np.sort(key_of(group, values))
            keys = keys.compress(changes(keys))
            self.append(keys >> VALUE_BITS, wholes(keys & VALUE_MASK))

    def append(self, group: Array, values: Values) -> None:
        """Make rows for groups that have none yet. The values differ, and come group by group."""
        count = np.bincount(group, minlength=len(self.count))
        np.copyto(self.start, count.cumsum() - count + len(self.group), where=count > 0)
        self.count += count
        self.group = np.concatenate((self.group, group))
        self.values = joined(self.values, values)

    def pairs(self, xs: Array, ys: Array, zs: Array) -> Pairs:
        """For each three groups: every row of the first, with every row of the second."""
        return self._crossed(self.start[xs], self.count[xs], ys, zs)

    def _crossed(self, start: Array, count: Array, ys: Array, zs: Array) -> Pairs:
        split, x = spread(start, count)
        ys = ys[split]
        pair, y = spread(self.start[ys], self.count[ys])
        return Pairs(x[pair], y, zs[split][pair])

    def batches(self, xs: Array, ys: Array, zs: Array) -> Iterator[tuple[float, Pairs]]:
        """The same pairs a few at a time, each batch with the share that came before it."""
        if self.count[xs] @ self.count[ys] <= PAIRS_AT_ONCE:
            yield 0.0, self.pairs(xs, ys, zs)
            return
        most = PAIRS_AT_ONCE // self.count[ys].clip(1) + 1
        split, piece = spread(np.zeros_like(xs), -(-self.count[xs] // most))
        xs, ys, zs, most = xs[split], ys[split], zs[split], most[split]
        start, count = self.start[xs] + piece * most, most.clip(max=self.count[xs] - piece * most)
        ends = lots(count * self.count[ys], PAIRS_AT_ONCE)
        for done, batch in enumerate(map(slice, ends, ends[1:])):
            yield done / len(ends), self._crossed(start[batch], count[batch], ys[batch], zs[batch])

    def results(
        self, pairs: Pairs, ways: Array | bool = True, arithmetic: Arithmetic | None = None
    ) -> tuple[Array, Values]:
        """In which of the six ways each pair makes a value, and those values."""
        x, y = self.values.at(pairs.x), self.values.at(pairs.y)
        arithmetic = arithmetic or self._arithmetic
        if not self._may_overflow or x.height() * y.height() < WORD:
            return arithmetic(x, y, ways)
        legal, values = arithmetic(x.as_type(object), y.as_type(object), ways)
        return legal, values.narrowed()

    def combine(self, pairs: Pairs, ways: Array | bool = True) -> tuple[Links, Values]:
        """The results as links, whose z is so far only a group."""
        legal, values = self.results(pairs, ways)
        way, pair = np.divmod(legal.ravel().nonzero()[0], max(len(pairs.x), 1))
        return Links(way, *pairs.at(pair)), values

    def legal_steps(self, links: Links, values: Values) -> tuple[Links, Values]:
        if not self.least_step:
            return links, values
        legal = (values.top >= self.least_step).nonzero()[0]
        return links.at(legal), values.at(legal)

    def grow(self, size: int) -> Links:
        """Tabulate all that each group of this size can make."""
        whole, small, large = self.subsets.splits(only(size))
        links, values = self.legal_steps(*self.combine(self.pairs(small, large, whole)))
        return Links(*links[:3], self.add(links.z, values))
