"""Meet in the middle: small groups are tabulated, and the target is carried back to them.

The rows of a group of up to half the hand are the values that it makes. The rows of a larger
group are the values wanted of it, given the target and what the other cards make.
"""

from collections.abc import Iterator, Sequence

import numpy as np

from make24.core.expression import Number
from make24.core.rules import Rules
from make24.core.solver.sieve import Sieve
from make24.core.solver.subsets import Array, Progress, only
from make24.core.solver.tables import Links, Tables, bound, select

WORTH_SIEVING = 300
"""Pairs. Fewer are worked out exactly sooner than a sieve is set up."""


class Search:
    def __init__(
        self,
        cards: Sequence[Number],
        targets: Sequence[Number],
        rules: Rules,
        progress: Progress | None = None,
    ) -> None:
        size = len(cards)
        self.half = (size + 1) // 2
        self.large = range(self.half + 1, size + 1)
        wanted = bound(cards, max(size - self.half - 1, 1)) * max(bound([t], 1) for t in targets)
        self.tables = Tables(cards, rules, max(bound(cards, self.half), wanted))
        self.made = [self.tables.grow(size) for size in range(2, self.half + 1)]
        self.tabulated = len(self.tables.key)
        # A part of the hand that makes 0 can be multiplied by the rest.
        whole_hand = rules.use_all and 0 not in targets
        self.wanted = [
            self._carry_back(part, targets if part == size or not whole_hand else ())
            for part in reversed(self.large)
        ]
        self.wanted.append(Links(*map(np.concatenate, zip(*self._meet(progress), strict=True))))
        self.reached = np.arange(len(self.tables.key)) < self.tabulated
        for links in reversed(self.wanted):
            self.reached[links.x[self.reached[links.z]]] = True

    def _carry_back(self, size: int, targets: Sequence[Number]) -> Links:
        tables = self.tables
        splits = tables.subsets.splits(self.large, only(size))
        groups = (tables.subsets.sizes == size).nonzero()[0].tolist()
        legal = [target for target in targets if target >= (tables.least_step or 0)]
        roots = tables.keys_of((group, target) for group in groups for target in legal)
        if not len(splits.whole):
            return Links(*[tables.add(roots)[:0]] * 4)
        return tables.add_steps(self._undo(*tables.pairs(*splits)), also=roots)

    def _undo(self, x: Array, y: Array, group: Array, ways: Array | None = None) -> Links:
        """What a group must make, to give the wanted x together with y."""
        if ways is None:
            ways = np.ones((6, len(y)), bool)
        # Multiplying by 0 can't be undone. What it makes is reached with the 0 on the other side.
        ways[3:] &= self.tables.top[y] > 0
        return self.tables.combine(x, y, group, ways)

    def _meet(self, progress: Progress | None) -> Iterator[Links]:
        """Look up what is wanted of the tabulated groups."""
        tables = self.tables
        keys, floats, sieve = tables.key[: self.tabulated], tables.floats(), None
        splits = tables.subsets.splits(self.large, range(self.half + 1))
        for share, x, y, group in tables.batches(*splits):
            if progress:
                progress(share)
            ways = None
            if len(x) > WORTH_SIEVING:
                sieve = sieve or Sieve(floats[: len(keys)], tables.subset[: len(keys)])
                pairs, ways = sieve.passes(floats[x], floats[y], group)
                x, y, group = x[pairs], y[pairs], group[pairs]
            way, x, y, key = self._undo(x, y, group, ways)
            row = keys.searchsorted(key)
            yield select(Links(way, x, y, row), keys.take(row, mode="clip") == key)

    def rows_worth(self, value: Number) -> Array:
        tables = self.tables
        return (tables.top == value.numerator) & (tables.bottom == value.denominator) & self.reached
