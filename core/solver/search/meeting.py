"""Meet in the middle: small groups work forwards, and the target is carried backwards to them.

The rows of a small group, of up to half the hand, are the values that it makes. The rows of a
large group are the values wanted of it, given the target and what the other cards make.
"""

from collections.abc import Iterator, Sequence

import numpy as np

from make24.core.operators import Number
from make24.core.progress import OnProgress, ignore_progress
from make24.core.rules import Rules
from make24.core.solver.search.arithmetic import OPERATIONS, PRODUCTS_AND_QUOTIENTS, Values
from make24.core.solver.search.arrays import Array
from make24.core.solver.search.keys import key_of, look_up
from make24.core.solver.search.sieve import Sieve
from make24.core.solver.search.tables import Links, Pairs, Tables

WORTH_SIEVING = 300
"""Fewer pairs than this are worked out exactly in less time than a sieve takes to set up."""
EXACT_AT_ONCE = 2_000
"""The pairs that pass the sieve are worked out exactly in batches of about this many."""


def small_and_large_sizes(hand_size: int) -> tuple[range, range]:
    half = max((hand_size + 1) // 2, 2)
    return range(2, half + 1), range(half + 1, hand_size + 1)


class Search:
    """In a backward link, row x is wanted and row y is made, so row z is wanted of the rest."""

    def __init__(
        self,
        cards: Sequence[Number],
        targets: Sequence[Number],
        rules: Rules,
        progress: OnProgress = ignore_progress,
    ) -> None:
        small, self._large = small_and_large_sizes(len(cards))
        self.tables = Tables(cards, rules, max(targets, key=lambda t: sum(t.as_integer_ratio())))
        self.forward_links = [self.tables.grow(size) for size in small]
        self._small_rows = len(self.tables.group)
        # A group that makes 0 solves a target of 0, since the other cards can multiply it.
        any_group = not rules.use_all or 0 in targets
        targets = [target for target in targets if target >= (rules.least_step or 0)]
        self.backward_links: list[Links] = []
        for size in reversed(self._large):
            self._carry_back(size, targets if any_group or size == len(cards) else [])
        self._last_splits = self.tables.groups.splits_among(self._large, range(self._large.start))
        count = self.tables.count
        self.pairs_tried = int(count[self._last_splits.whole] @ count[self._last_splits.small])
        self.backward_links += self._meet(progress)
        self.made = np.arange(len(self.tables.group)) < self._small_rows
        """True for each row whose group does make its value."""
        for links in reversed(self.backward_links):
            self.made[links.x[self.made[links.z]]] = True

    def _carry_back(self, size: int, targets: Sequence[Number]) -> None:
        """Add what larger groups want of the groups of this size, and these targets too."""
        tables = self.tables
        if size == self._large[-1]:
            tables.append(np.full(len(targets), tables.groups.whole_hand), Values.of(targets))
            return
        pairs = tables.pairs(*tables.groups.splits_among(self._large, range(size, size + 1)))
        links, values = tables.combine(pairs, self._undoable(pairs))
        group = links.z
        if targets:
            groups = (tables.groups.sizes == size).nonzero()[0]
            group = np.concatenate((group, groups.repeat(len(targets))))
            values = values.followed_by(Values.of(list(targets) * len(groups)))
        self.backward_links.append(Links(*links[:3], tables.add(group, values)[: len(links.z)]))

    def _undoable(self, pairs: Pairs, tried: Array | None = None) -> Array:
        """Multiplying by 0 can't be undone. Such a product is found from its other side."""
        if tried is None:
            tried = np.ones((OPERATIONS, len(pairs.y)), bool)
        tried[PRODUCTS_AND_QUOTIENTS] &= self.tables.values.numerator[pairs.y] > 0
        return tried

    def _meet(self, progress: OnProgress) -> Iterator[Links]:
        """Where both sides of a split are small, look up what is wanted of the second."""
        tables, rows = self.tables, slice(self._small_rows)
        keys = key_of(tables.group[rows], tables.values.at(rows))
        for pairs, tried in self._sieved(progress):
            links, values = tables.combine(pairs, self._undoable(pairs, tried))
            found, row = look_up(keys, tables.values, links.z, values)
            yield Links(links.operation[found], links.x[found], links.y[found], row)

    def _sieved(self, progress: OnProgress) -> Iterator[tuple[Pairs, Array | None]]:
        """Batches of the pairs that pass the sieve, each with the operations worth trying."""
        tables = self.tables
        if self.pairs_tried <= WORTH_SIEVING:
            yield tables.pairs(*self._last_splits), None
            return
        floats = tables.values.floats()
        sieve = Sieve(floats[: self._small_rows], tables.group[: self._small_rows])
        waiting: list[tuple[Array, ...]] = []
        for share, pairs in tables.batches(*self._last_splits):
            progress(share)
            if sum(len(batch[0]) for batch in waiting) > EXACT_AT_ONCE:
                yield _concatenated(waiting)
                waiting = []
            passed, tried = sieve.passes(floats[pairs.x], floats[pairs.y], pairs.group)
            waiting.append((*pairs.at(passed), tried))
        yield _concatenated(waiting)


def _concatenated(batches: list[tuple[Array, ...]]) -> tuple[Pairs, Array]:
    x, y, group, tried = (np.concatenate(each, axis=-1) for each in zip(*batches, strict=True))
    return Pairs(x, y, group), tried


def reached_among(cards: Sequence[Number], targets: Sequence[int], rules: Rules) -> list[int]:
    """Those of the targets that the cards can make, in the order given."""
    search = Search(cards, targets, rules)
    values = search.tables.values.at(search.made & search.tables.usable())
    made = set(values.numerator[values.denominator == 1].tolist())
    return [target for target in targets if target in made]
