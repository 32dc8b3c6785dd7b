"""Tables of exact values for groups of cards, built a whole size of group at a time."""

from collections.abc import Callable, Iterator, Sequence
from math import prod
from typing import NamedTuple, TypeAlias

import numpy as np

from make24.core.operators import Number
from make24.core.rules import Rules
from make24.core.solver.search.arithmetic import INT64_LIMIT, Values, all_results, integer_results
from make24.core.solver.search.arrays import Array, batch_bounds, expand_ranges, run_starts
from make24.core.solver.search.groups import groups_of
from make24.core.solver.search.keys import VALUE_BITS, VALUE_MASK, key_of, sort_by_key

PAIRS_AT_ONCE = 16_384
"""Few enough to stay in the processor's cache."""

Arithmetic: TypeAlias = Callable[[Values, Values, Array | bool], tuple[Array, Values]]


class Pairs(NamedTuple):
    """Rows x and y to be joined, and the group to which each result belongs."""

    x: Array
    y: Array
    group: Array

    def at(self, which: Array) -> "Pairs":
        return Pairs(self.x[which], self.y[which], self.group[which])


class Links(NamedTuple):
    """Records that one of the six operations on rows x and y gives row z."""

    operation: Array
    x: Array
    y: Array
    z: Array

    def at(self, which: Array) -> "Links":
        return Links(self.operation[which], self.x[which], self.y[which], self.z[which])


class Tables:
    """One row for each value of each group.

    `group` and `values` are the columns. Group g has `count[g]` rows, from row `start[g]` on.
    """

    def __init__(self, cards: Sequence[Number], rules: Rules, target: Number = 0) -> None:
        self.distinct_cards, self.groups = groups_of(cards)
        self.least_step, self._use_all = rules.least_step, rules.use_all
        self._arithmetic = all_results if rules.least_step is None else integer_results
        height = prod(sum(number.as_integer_ratio()) for number in (*cards, target))
        self._may_overflow = height >= INT64_LIMIT
        self.values = Values.of(self.distinct_cards)
        self.group = np.arange(1, len(self.distinct_cards) + 1)
        self.count = np.bincount(self.group, minlength=len(self.groups.sizes))
        self.start = np.arange(-1, len(self.count) - 1)

    def cards(self, group: int) -> tuple[Number, ...]:
        return self.groups.cards(group, self.distinct_cards)

    def rows(self, group: int) -> Array:
        return np.arange(self.count[group]) + int(self.start[group])

    def usable(self) -> Array:
        """The rows whose cards an answer may use."""
        return self.group >= (self.groups.whole_hand if self._use_all else 0)

    def add(self, group: Array, values: Values) -> Array:
        """Make a row for each distinct value of each group, and say which row each one got."""
        order, starts = sort_by_key(key_of(group, values), values)
        rows = np.empty(len(order), int)
        rows[order] = starts.cumsum() + (len(self.group) - 1)
        first = order[starts]
        self.append(group[first], values.at(first))
        return rows

    def add_quickly(self, group: Array, values: Values) -> None:
        """`add` without saying which row. Whole values can then be sorted as their keys alone."""
        if self.least_step is None or values.height() > VALUE_MASK:
            self.add(group, values)
        else:
            keys = np.sort(key_of(group, values))
            keys = keys.compress(run_starts(keys))
            self.append(keys >> VALUE_BITS, Values.whole(keys & VALUE_MASK))

    def append(self, group: Array, values: Values) -> None:
        """Make rows for groups that have none yet. The values are distinct, and sorted by group."""
        count = np.bincount(group, minlength=len(self.count))
        np.copyto(self.start, count.cumsum() - count + len(self.group), where=count > 0)
        self.count += count
        self.group = np.concatenate((self.group, group))
        self.values = self.values.followed_by(values)

    def pairs(self, xs: Array, ys: Array, zs: Array) -> Pairs:
        """Every row of each group in `xs` with every row of that in `ys`, for that in `zs`."""
        return self._cross_product(self.start[xs], self.count[xs], ys, zs)

    def _cross_product(self, start: Array, count: Array, ys: Array, zs: Array) -> Pairs:
        split, x = expand_ranges(start, count)
        ys = ys[split]
        pair, y = expand_ranges(self.start[ys], self.count[ys])
        return Pairs(x[pair], y, zs[split][pair])

    def batches(self, xs: Array, ys: Array, zs: Array) -> Iterator[tuple[float, Pairs]]:
        """The same pairs a few at a time, each batch with the share done before it."""
        if self.count[xs] @ self.count[ys] <= PAIRS_AT_ONCE:
            yield 0.0, self.pairs(xs, ys, zs)
            return
        # Cut each group of xs into pieces, so that no piece has many more pairs than a batch.
        most = PAIRS_AT_ONCE // self.count[ys].clip(1) + 1
        split, piece = expand_ranges(np.zeros_like(xs), -(-self.count[xs] // most))
        xs, ys, zs, most = xs[split], ys[split], zs[split], most[split]
        start, count = self.start[xs] + piece * most, most.clip(max=self.count[xs] - piece * most)
        ends = batch_bounds(count * self.count[ys], PAIRS_AT_ONCE)
        for done, batch in enumerate(map(slice, ends, ends[1:])):
            pairs = self._cross_product(start[batch], count[batch], ys[batch], zs[batch])
            yield done / len(ends), pairs

    def results(
        self, pairs: Pairs, tried: Array | bool = True, arithmetic: Arithmetic | None = None
    ) -> tuple[Array, Values]:
        """A mask of the operations that are legal on each pair, and their results."""
        x, y = self.values.at(pairs.x), self.values.at(pairs.y)
        arithmetic = arithmetic or self._arithmetic
        if not self._may_overflow or x.height() * y.height() < INT64_LIMIT:
            return arithmetic(x, y, tried)
        legal, values = arithmetic(x.astype(object), y.astype(object), tried)
        return legal, values.astype(np.int64) if values.height() < INT64_LIMIT else values

    def combine(self, pairs: Pairs, tried: Array | bool = True) -> tuple[Links, Values]:
        """The legal results and their links. Until the results have rows, z holds their groups."""
        legal, values = self.results(pairs, tried)
        operation, pair = np.divmod(legal.ravel().nonzero()[0], max(len(pairs.x), 1))
        links = Links(operation, *pairs.at(pair))
        if not self.least_step:
            return links, values
        kept = (values.numerator >= self.least_step).nonzero()[0]
        return links.at(kept), values.at(kept)

    def grow(self, size: int) -> Links:
        """Add every value that each group of this size can make."""
        whole, small, large = self.groups.splits(size)
        links, values = self.combine(self.pairs(small, large, whole))
        return Links(*links[:3], self.add(links.z, values))
