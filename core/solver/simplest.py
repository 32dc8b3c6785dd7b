"""Narrowing a graph to the steps that the simplest solutions can use."""

from collections.abc import Iterator, Mapping

import numpy as np

from make24.core.solver.graph import IDLE, Graph, Steps
from make24.core.solver.solution import FRACTION_COST, STEP_COSTS
from make24.core.solver.subsets import Array

NEVER = 10**9
FEW_STEPS, WIDENING = 100, 3


def widening(graph: Graph, roots: Mapping[int, int]) -> Iterator[tuple[Steps, int]]:
    """Ever more steps, each lot with a cost below which it holds every solution.

    `roots` gives the nodes to solve, each with what it costs besides its own steps.
    """
    steps = graph.steps
    if len(steps.slot) > FEW_STEPS:
        through = _least_through(graph, roots)
        costs = np.sort(through[through < NEVER])
        count = FEW_STEPS
        while count < len(costs):
            chosen = through <= costs[count]
            yield Steps(steps.slot[chosen], steps.rows[chosen], steps.nodes), int(costs[count]) + 1
            count = WIDENING * int(chosen.sum())
    yield steps, NEVER


def _least_through(graph: Graph, roots: Mapping[int, int]) -> Array:
    """For each step, a cost that no solution through it is under. Brackets aren't counted."""
    (result, kind), (operator, left, right) = np.divmod(graph.steps.slot, 3), graph.steps.rows.T
    sizes, fraction = np.array(graph.sizes), np.array([ratio[1] > 1 for ratio in graph.ratios])
    own = np.take(STEP_COSTS, operator) + FRACTION_COST * fraction[result] + NEVER * (kind == IDLE)
    ends = sizes[result].searchsorted(np.arange(2, graph.size + 2))
    levels = list(map(slice, ends, ends[1:]))
    below, above = np.where(sizes == 1, 0, NEVER), np.full(len(sizes), NEVER)
    for level in levels:
        np.minimum.at(below, result[level], own[level] + below[left[level]] + below[right[level]])
    above[list(roots)] = list(roots.values())
    for level in reversed(levels):
        outside = above[result[level]] + own[level]
        np.minimum.at(above, left[level], outside + below[right[level]])
        np.minimum.at(above, right[level], outside + below[left[level]])
    through: Array = above[result] + own + below[left] + below[right]
    return through
