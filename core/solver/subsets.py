"""The groups of cards in a hand, and the ways to split each in two.

Equal cards are interchangeable, so all this depends only on the hand's shape: how many copies
it has of each different card. Groups are numbered by rising size, from 0 for the empty one.
"""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np

from make24.core.operators import Number
from make24.core.solver.arrays import Array


class Splits(NamedTuple):
    whole: Array
    small: Array
    large: Array


class Subsets:
    def __init__(self, shape: tuple[int, ...]) -> None:
        self.copies = sorted(product(*(range(most + 1) for most in shape)), key=_by_size)
        self.sizes = np.array([sum(copies) for copies in self.copies])
        self.everything = len(self.copies) - 1
        self._splits = _all_splits(np.array(self.copies), shape)
        self._chosen: dict[tuple[range, range], Splits] = {}

    def splits(self, whole: range, large: range = range(99)) -> Splits:
        """The splits in which the group and its larger side have these sizes."""
        if (whole, large) not in self._chosen:
            wholes, _, larges = self.sizes[self._splits]
            chosen = (whole.start <= wholes) & (wholes < whole.stop)
            chosen &= (large.start <= larges) & (larges < large.stop)
            self._chosen[whole, large] = Splits(*self._splits[:, chosen])
        return self._chosen[whole, large]

    def cards(self, subset: int, different: Sequence[Number]) -> list[Number]:
        copies = zip(different, self.copies[subset], strict=True)
        return [card for card, count in copies for _ in range(count)]


def _by_size(copies: tuple[int, ...]) -> tuple[int, tuple[int, ...]]:
    return sum(copies), copies[::-1]


def _all_splits(copies: Array, shape: tuple[int, ...]) -> Array:
    small, large = np.triu_indices(len(copies))
    joined = copies[small] + copies[large]
    fits = (joined <= shape).all(axis=1) & (small > 0)
    numbered = np.zeros(np.add(shape, 1), int)
    numbered[tuple(copies.T)] = np.arange(len(copies))
    splits = np.array([numbered[tuple(joined[fits].T)], small[fits], large[fits]])
    return splits[:, np.argsort(splits[0], kind="stable")]


_subsets = lru_cache(maxsize=64)(Subsets)


def subsets_of(cards: Sequence[Number]) -> tuple[list[Number], Subsets]:
    """The different cards, rising, and their groups. Group n is the nth of those cards alone."""
    different, shape = zip(*sorted(Counter(cards).items()), strict=True)
    return list(different), _subsets(shape)


def only(size: int) -> range:
    return range(size, size + 1)
