"""Meet in the middle: small groups are tabulated, and the target is carried back to them.

The rows of a group of up to half the hand are the values that it makes. The rows of a larger
group are the values wanted of it, given the target and what the other cards make.
"""

from collections.abc import Iterator, Sequence

import numpy as np

from make24.core.operators import Number
from make24.core.progress import OnProgress, ignore_progress
from make24.core.rules import Rules
from make24.core.solver.arithmetic import joined, values_of
from make24.core.solver.arrays import Array
from make24.core.solver.keys import key_of, look_up
from make24.core.solver.sieve import Sieve
from make24.core.solver.subsets import only
from make24.core.solver.tables import Links, Pairs, Tables

WORTH_SIEVING = 300
"""Pairs. Fewer are worked out exactly sooner than a sieve is set up."""
EXACT_AT_ONCE = 2_000


def halves(size: int) -> tuple[range, range]:
    """The sizes of group that are tabulated, and the sizes of which values are wanted."""
    half = max((size + 1) // 2, 2)
    return range(2, half + 1), range(half + 1, size + 1)


class Search:
    def __init__(
        self,
        cards: Sequence[Number],
        targets: Sequence[Number],
        rules: Rules,
        progress: OnProgress = ignore_progress,
    ) -> None:
        small, self._large = halves(len(cards))
        self.tables = Tables(cards, rules, max(targets, key=lambda t: sum(t.as_integer_ratio())))
        self.made = [self.tables.grow(size) for size in small]
        self._tabulated = len(self.tables.group)
        # A part of the hand that makes 0 can be multiplied by the rest.
        any_part = not rules.use_all or 0 in targets
        targets = [target for target in targets if target >= (rules.least_step or 0)]
        self.wanted: list[Links] = []
        for size in reversed(self._large):
            self._carry_back(size, targets if any_part or size == len(cards) else [])
        self._splits = self.tables.subsets.splits(self._large, range(self._large.start))
        count = self.tables.count
        self.work = int(count[self._splits.whole] @ count[self._splits.small])
        """How many pairs of a wanted row and a tabulated one there are to try."""
        self.wanted += self._meet(progress)
        self.reached = np.arange(len(self.tables.group)) < self._tabulated
        for links in reversed(self.wanted):
            self.reached[links.x[self.reached[links.z]]] = True

    def rows_worth(self, value: Number) -> Array:
        top, bottom = self.tables.values
        rows: Array = (top == value.numerator) & (bottom == value.denominator) & self.reached
        return rows

    def _carry_back(self, size: int, targets: Sequence[Number]) -> None:
        """Make rows for what is wanted of the groups of this size: the targets, and more."""
        tables = self.tables
        if size == self._large[-1]:
            tables.append(np.full(len(targets), tables.subsets.everything), values_of(targets))
            return
        pairs = tables.pairs(*tables.subsets.splits(self._large, only(size)))
        links, values = tables.legal_steps(*tables.combine(pairs, self._undoable(pairs)))
        group = links.z
        if targets:
            groups = (tables.subsets.sizes == size).nonzero()[0]
            group = np.concatenate((group, groups.repeat(len(targets))))
            values = joined(values, values_of(list(targets) * len(groups)))
        self.wanted.append(Links(*links[:3], tables.add(group, values)[: len(links.z)]))

    def _undoable(self, pairs: Pairs, ways: Array | None = None) -> Array:
        """Times 0 can't be undone. What it makes is reached with the 0 on the other side."""
        if ways is None:
            ways = np.ones((6, len(pairs.y)), bool)
        ways[3:] &= self.tables.values.top[pairs.y] > 0
        return ways

    def _meet(self, progress: OnProgress) -> Iterator[Links]:
        """Look up what is wanted of the tabulated groups."""
        tables, rows = self.tables, slice(self._tabulated)
        keys = key_of(tables.group[rows], tables.values.at(rows))
        for pairs, ways in self._sieved(progress):
            links, values = tables.combine(pairs, self._undoable(pairs, ways))
            found, row = look_up(keys, tables.values, links.z, values)
            yield Links(links.way[found], links.x[found], links.y[found], row)

    def _sieved(self, progress: OnProgress) -> Iterator[tuple[Pairs, Array | None]]:
        """The pairs of a wanted row and a tabulated one that may lead somewhere, in lots."""
        tables, splits = self.tables, self._splits
        if self.work <= WORTH_SIEVING:
            yield tables.pairs(*splits), None
            return
        floats = tables.values.floats()
        sieve = Sieve(floats[: self._tabulated], tables.group[: self._tabulated])
        lot: list[tuple[Array, ...]] = []
        for share, pairs in tables.batches(*splits):
            progress(share)
            if sum(len(batch[0]) for batch in lot) > EXACT_AT_ONCE:
                yield _gathered(lot)
                lot = []
            passed, ways = sieve.passes(floats[pairs.x], floats[pairs.y], pairs.group)
            lot.append((*pairs.at(passed), ways))
        yield _gathered(lot)


def _gathered(lot: list[tuple[Array, ...]]) -> tuple[Pairs, Array]:
    x, y, group, ways = (np.concatenate(column, axis=-1) for column in zip(*lot, strict=True))
    return Pairs(x, y, group), ways
