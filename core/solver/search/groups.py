"""The groups of cards in a hand, and the ways to split each group in two.

Equal cards are interchangeable, so all this depends only on the hand's shape: how many copies it
has of each distinct card. Groups are numbered by rising size, from 0 for the empty one.
"""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np

from make24.core.operators import Number
from make24.core.solver.search.arrays import Array


class Splits(NamedTuple):
    """Group numbers: each `whole` is its `small` side and its `large` side together."""

    whole: Array
    small: Array
    large: Array


class Groups:
    def __init__(self, shape: tuple[int, ...]) -> None:
        every_count = product(*(range(most + 1) for most in shape))
        self.copies = sorted(every_count, key=lambda copies: (sum(copies), copies[::-1]))
        """For each group, how many it has of each distinct card."""
        self.sizes = np.array([sum(copies) for copies in self.copies])
        self.whole_hand = len(self.copies) - 1
        self._splits = _all_splits(np.array(self.copies), shape)
        self._cache: dict[tuple[range, range], Splits] = {}

    def cards(self, group: int, distinct_cards: Sequence[Number]) -> tuple[Number, ...]:
        copies = zip(distinct_cards, self.copies[group], strict=True)
        return tuple(card for card, count in copies for _ in range(count))

    def splits(self, size: int) -> Splits:
        """The splits of the groups of this size."""
        return self.splits_among(range(size, size + 1), range(size))

    def splits_among(self, whole_sizes: range, large_sizes: range) -> Splits:
        key = whole_sizes, large_sizes
        if key not in self._cache:
            whole, _, large = self.sizes[self._splits]
            chosen = (whole_sizes.start <= whole) & (whole < whole_sizes.stop)
            chosen &= (large_sizes.start <= large) & (large < large_sizes.stop)
            self._cache[key] = Splits(*self._splits[:, chosen])
        return self._cache[key]


def _all_splits(copies: Array, shape: tuple[int, ...]) -> Array:
    small, large = np.triu_indices(len(copies))
    together = copies[small] + copies[large]
    fits = (together <= shape).all(axis=1) & (small > 0)
    group_with = np.zeros(np.add(shape, 1), int)
    group_with[tuple(copies.T)] = np.arange(len(copies))
    splits = np.array([group_with[tuple(together[fits].T)], small[fits], large[fits]])
    return splits[:, np.argsort(splits[0], kind="stable")]


_groups_of_shape = lru_cache(maxsize=64)(Groups)


def groups_of(cards: Sequence[Number]) -> tuple[list[Number], Groups]:
    """The distinct cards, rising, and the hand's groups. Group n is the nth of those cards."""
    distinct, shape = zip(*sorted(Counter(cards).items()), strict=True)
    return list(distinct), _groups_of_shape(shape)
