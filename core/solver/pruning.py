"""Leaving out steps in bulk, before any solution is written out one by one."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import pairwise

import numpy as np

from make24.core.solver.arrays import Array
from make24.core.solver.graph import IDLE, Graph, Steps
from make24.core.solver.solution import FRACTION_COST, STEP_COSTS

NEVER = 10**9
FEW_STEPS = 100
"""So few are written out sooner than they are pruned."""
WIDENING = 3


def _levels(graph: Graph, steps: Steps) -> list[slice]:
    """The steps to nodes of two cards, then of three, and so on."""
    firsts = np.searchsorted(graph.sizes, np.arange(2, graph.size + 2))
    return [slice(*ends) for ends in pairwise(steps.slot.searchsorted(3 * firsts).tolist())]


def in_order(graph: Graph, roots: Iterable[int]) -> Steps:
    """Without the steps that can only be idle, or put a chain's members out of their order."""
    steps = graph.steps
    if len(steps.slot) <= FEW_STEPS:
        return steps
    steps = steps.only(steps.slot % 3 != IDLE)
    slot, (operator, left, right), levels = steps.slot, steps.rows.T, _levels(graph, steps)
    kind, rank = operator >> 1, right - (operator & 1) * steps.nodes
    begun, first, last = 3 * left + kind, 3 * left + 1 - kind, 3 * right + 1 - kind
    # Upwards: the highest rank that a node's chains of each kind can end on.
    highest = np.full(3 * steps.nodes, -NEVER)
    highest[: 3 * graph.sizes.count(1)] = 1 - NEVER
    possible = np.zeros(len(slot), bool)
    for level in levels:
        may_start = (highest[first[level]] > -NEVER) & (left[level] >= rank[level])
        may_follow = may_start | (highest[begun[level]] >= rank[level])
        possible[level] = kept = may_follow & (highest[last[level]] > -NEVER)
        np.maximum.at(highest, slot[level][kept], rank[level][kept])
    # Downwards: the lowest that they may end on, and still be of use.
    lowest = np.full(3 * steps.nodes, NEVER)
    lowest.reshape(-1, 3)[list(roots)] = -NEVER
    for level in reversed(levels):
        possible[level] &= rank[level] >= lowest[slot[level]]
        kept = possible[level].nonzero()[0] + level.start
        lowest[first[kept]] = lowest[last[kept]] = -NEVER
        np.minimum.at(lowest, begun[kept], rank[kept])
    return steps.only(possible)


def widening(graph: Graph, steps: Steps, roots: Mapping[int, int]) -> Iterator[tuple[Steps, int]]:
    """Ever more of the steps, each lot with a cost below which it holds every solution.

    `roots` gives the nodes to solve, each with what it costs besides its own steps.
    """
    if len(steps.slot) > FEW_STEPS:
        through = _least_through(graph, steps, roots)
        costs = np.sort(through[through < NEVER])
        count = FEW_STEPS
        while count < len(costs):
            chosen = through <= costs[count]
            yield steps.only(chosen), int(costs[count]) + 1
            count = WIDENING * int(chosen.sum())
    yield steps, NEVER


def _least_through(graph: Graph, steps: Steps, roots: Mapping[int, int]) -> Array:
    """For each step, a cost that no solution through it is under. Brackets aren't counted."""
    result, (operator, left, right), levels = steps.slot // 3, steps.rows.T, _levels(graph, steps)
    fraction = np.array([bottom > 1 for _, bottom in graph.ratios])
    own = np.take(STEP_COSTS, operator) + FRACTION_COST * fraction[result]
    below, above = np.where(np.equal(graph.sizes, 1), 0, NEVER), np.full(steps.nodes, NEVER)
    for level in levels:
        np.minimum.at(below, result[level], own[level] + below[left[level]] + below[right[level]])
    above[list(roots)] = list(roots.values())
    for level in reversed(levels):
        outside = above[result[level]] + own[level]
        np.minimum.at(above, left[level], outside + below[right[level]])
        np.minimum.at(above, right[level], outside + below[left[level]])
    through: Array = above[result] + own + below[left] + below[right]
    return through
