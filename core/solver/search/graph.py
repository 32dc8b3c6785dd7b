"""What the search hands to the listing: the values that lead to the target, and their steps."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import cache
from typing import NamedTuple

import numpy as np

from make24.core.operators import ADD, BASIC, DIVIDE, MULTIPLY, PRODUCT, SUBTRACT, Number
from make24.core.progress import OnProgress, ignore_progress
from make24.core.rules import Rules
from make24.core.solver.search.arithmetic import OPERATIONS
from make24.core.solver.search.arrays import Array, run_starts
from make24.core.solver.search.meeting import Search

STEP_OPERATORS = BASIC
"""In an array, an operator is its index here."""
PRECEDENCE = np.array([operator.precedence for operator in STEP_OPERATORS])
IS_INVERSE = np.array([operator.is_inverse for operator in STEP_OPERATORS])

IDLE, KINDS = 0, 3
"""A step's kind is SUM, PRODUCT or IDLE. An idle step works on a 0, or scales by a 1."""

# The step for each of the six operations: of a forward link, and then of a backward one, which it
# undoes. Operations y − x and y ÷ x have their operands swapped, and undo themselves.
_FORWARD = (ADD, SUBTRACT, SUBTRACT, MULTIPLY, DIVIDE, DIVIDE)
_BACKWARD = (SUBTRACT, ADD, SUBTRACT, DIVIDE, MULTIPLY, DIVIDE)
_OPERATOR = np.array([STEP_OPERATORS.index(operator) for operator in _FORWARD + _BACKWARD])
_SWAPPED = np.array([False, False, True] * 4)


class Steps(NamedTuple):
    """Steps in order of slot, which is KINDS × the resulting node + the step's kind."""

    slot: Array
    rows: Array
    """For each step: its operator, left node and right node."""

    def only(self, chosen: Array) -> "Steps":
        return Steps(self.slot[chosen], self.rows.compress(chosen, axis=0))

    def to(self, node: int) -> list[list[int]]:
        first, last = self.slot.searchsorted((KINDS * node, KINDS * (node + 1)))
        rows: list[list[int]] = self.rows[first:last].tolist()
        return rows


class Graph(NamedTuple):
    """A node is a value of a group. Nodes are numbered by size of group, then by value."""

    rules: Rules
    target: Number
    hand_size: int
    sizes: list[int]
    ratios: list[tuple[int, int]]
    hits: list[int]
    """The nodes that are worth the target, whatever cards they leave over."""
    steps: Steps
    cards: Callable[[int], tuple[Number, ...]]
    """Those of a node, rising."""

    def value(self, node: int) -> Number:
        numerator, denominator = self.ratios[node]
        return numerator if denominator == 1 else Fraction(numerator, denominator)

    def answers(self) -> list[int]:
        """The hits that use as many cards as the rules ask for."""
        fewest = self.hand_size if self.rules.use_all else 1
        return [hit for hit in self.hits if self.sizes[hit] >= fewest]


def search_graph(
    cards: Sequence[Number], target: Number, rules: Rules, progress: OnProgress = ignore_progress
) -> Graph:
    search = Search(cards, [target], rules, progress)
    tables = search.tables
    hits = search.made & tables.values.equal_to(target)
    # Zeros are kept too, since a 0 times anything has no step of its own.
    used = hits | (search.made & (tables.values.numerator == 0))
    links = np.concatenate(list(_used_links(search, used)), axis=1)
    rows = used.nonzero()[0]
    sizes = tables.groups.sizes[tables.group[rows]]
    order = np.lexsort((tables.values.at(rows).floats(), sizes))
    rows = rows[order]
    numerator, denominator = tables.values.at(rows)
    node_of = np.empty(len(used), int)
    node_of[rows] = np.arange(len(rows))
    groups, cards_in = tables.group[rows].tolist(), cache(tables.cards)
    return Graph(
        rules,
        target,
        hand_size=len(cards),
        sizes=sizes[order].tolist(),
        ratios=list(zip(numerator.tolist(), denominator.tolist(), strict=True)),
        hits=hits[rows].nonzero()[0].tolist(),
        steps=_steps(links[0], node_of[links[1:]], numerator == 0, numerator == denominator),
        cards=lambda node: cards_in(groups[node]),
    )


def _used_links(search: Search, used: Array) -> Iterator[Array]:
    """Each link's operation, result and operands, from the target down. Marks their rows used."""
    for links in search.backward_links:
        operation, x, y, z = links.at(search.made[links.z])
        used[x] = used[y] = used[z] = True
        yield np.array((operation + OPERATIONS, x, z, y))
    for links in reversed(search.forward_links):
        operation, x, y, z = links.at(used[links.z])
        used[x] = used[y] = True
        yield np.array((operation, z, x, y))


def _steps(operation: Array, nodes: Array, is_zero: Array, is_one: Array) -> Steps:
    """The links as steps. In + and ×, the higher node goes on the left."""
    result, first, second = nodes
    operator = _OPERATOR[operation]
    kind, inverse = PRECEDENCE[operator], IS_INVERSE[operator]
    swapped = np.where(inverse, _SWAPPED[operation], first < second)
    left, right = np.where(swapped, (second, first), (first, second))
    by_one = (kind == PRODUCT) & (is_one[right] | (is_one[left] & ~inverse))
    slot = KINDS * result + np.where(is_zero[left] | is_zero[right] | by_one, IDLE, kind)
    # Sort and drop repeats: a group that splits into two equal halves gives each step twice.
    count = len(is_zero) + 1
    shape = (KINDS * count, len(STEP_OPERATORS), count, count)
    packed = np.sort(np.ravel_multi_index((slot, operator, left, right), shape))
    slot, *columns = np.unravel_index(packed[run_starts(packed)], shape)
    return Steps(slot, np.array(columns).T)
