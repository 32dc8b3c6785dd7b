"""The part of a search that leads to the target: values of groups, and the steps between them."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

import numpy as np

from make24.core.operators import Number
from make24.core.progress import OnProgress, ignore_progress
from make24.core.rules import Rules
from make24.core.solver.arrays import Array, changes
from make24.core.solver.search import Search

SUM, PRODUCT, IDLE = range(3)
"""Kinds of step. An idle one works on a 0, or multiplies or divides by 1."""

# The six ways of a link, forwards and then backwards, each as a step from two rows to a third.
_OPERATOR = np.array([0, 1, 1, 2, 3, 3, 1, 0, 1, 3, 2, 3])
_SWAPPED = np.array([0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1], bool)


class Steps:
    """Rows of operator, left node and right node. A row's slot is 3 × its result + its kind."""

    def __init__(self, slot: Array, rows: Array, nodes: int) -> None:
        self.slot, self.rows, self.nodes = slot, rows, nodes

    def only(self, chosen: Array) -> "Steps":
        return Steps(self.slot[chosen], self.rows.compress(chosen, axis=0), self.nodes)

    def to(self, node: int) -> list[list[int]]:
        first, last = self.slot.searchsorted((3 * node, 3 * node + 3))
        rows: list[list[int]] = self.rows[first:last].tolist()
        return rows

    def firsts(self) -> Array:
        """Where each slot's rows begin, and at last where all end."""
        return np.bincount(self.slot + 1, minlength=3 * self.nodes + 1).cumsum()


class Graph:
    """A node is a value of a group. Nodes are numbered by size of group, then by value."""

    def __init__(
        self,
        cards: Sequence[Number],
        target: Number,
        rules: Rules,
        progress: OnProgress = ignore_progress,
    ) -> None:
        search = Search(cards, [target], rules, progress)
        self.rules, self.target, self.size = rules, target, len(cards)
        self._tables = tables = search.tables
        hits = search.rows_worth(target)
        used = hits | search.rows_worth(0)
        links = np.concatenate(list(_used_links(search, used)), axis=1)
        rows = used.nonzero()[0]
        sizes = tables.subsets.sizes[tables.group[rows]]
        order = np.lexsort((tables.values.at(rows).floats(), sizes))
        rows = rows[order]
        top, bottom = tables.values.at(rows)
        self._subset = tables.group[rows]
        self.sizes: list[int] = sizes[order].tolist()
        self.ratios: list[tuple[int, int]] = list(zip(top.tolist(), bottom.tolist(), strict=True))
        self.hits: list[int] = hits[rows].nonzero()[0].tolist()
        """The nodes that are worth the target, whatever cards they leave over."""
        node = np.empty(len(used), int)
        node[rows] = np.arange(len(rows))
        self.steps = _steps(links[0], node[links[1:]], top == 0, top == bottom)

    def value(self, node: int) -> Number:
        top, bottom = self.ratios[node]
        return top if bottom == 1 else Fraction(top, bottom)

    def cards(self, node: int) -> list[Number]:
        return self._tables.subsets.cards(int(self._subset[node]), self._tables.different)

    def answers(self) -> list[int]:
        """The hits that use as many cards as the rules ask for."""
        return [hit for hit in self.hits if self.sizes[hit] == self.size or not self.rules.use_all]


def _used_links(search: Search, used: Array) -> Iterator[Array]:
    """Rows of way, result and two operands, from the top down. Marks each row met as used."""
    for links in search.wanted:
        way, x, y, z = links.at(search.reached[links.z])
        used[x] = used[y] = used[z] = True
        yield np.array((way + 6, x, z, y))
    for links in reversed(search.made):
        way, x, y, z = links.at(used[links.z])
        used[x] = used[y] = True
        yield np.array((way, z, x, y))


def _steps(way: Array, nodes: Array, zero: Array, one: Array) -> Steps:
    result, first, second = nodes
    operator = _OPERATOR[way]
    swapped = np.where(operator & 1, _SWAPPED[way], first < second)
    left, right = np.where(swapped, (second, first), (first, second))
    idle = zero[left] | zero[right] | (one[right] & (operator > 1)) | (one[left] & (operator == 2))
    shape = (3 * len(zero) + 1, 4, len(zero) + 1, len(zero) + 1)
    slot = 3 * result + np.where(idle, IDLE, operator >> 1)
    packed = np.sort(np.ravel_multi_index((slot, operator, left, right), shape))
    # A group that splits into two equal halves yields each of its steps twice.
    slot, *row = np.unravel_index(packed[changes(packed)], shape)
    return Steps(slot, np.array(row).T, len(zero))
