"""Ruling out steps in bulk, with arrays, before any form is written out."""

from collections.abc import Iterable, Mapping
from itertools import pairwise

import numpy as np

from make24.core.operators import PRODUCT, SUM
from make24.core.solver.listing.solution import FRACTION_COST, OPERATOR_COSTS
from make24.core.solver.search.arrays import Array
from make24.core.solver.search.graph import (
    IDLE,
    IS_INVERSE,
    KINDS,
    PRECEDENCE,
    STEP_OPERATORS,
    Graph,
    Steps,
)

INFINITY = 10**9
_COSTS = np.array([OPERATOR_COSTS[operator.symbol] for operator in STEP_OPERATORS])


def _by_size(graph: Graph, steps: Steps) -> list[slice]:
    """The steps to nodes of two cards, then those to nodes of three, and so on."""
    first_nodes = np.searchsorted(graph.sizes, np.arange(2, graph.hand_size + 2))
    return [
        slice(*ends) for ends in pairwise(steps.slot.searchsorted(KINDS * first_nodes).tolist())
    ]


def normal_steps(graph: Graph, roots: Iterable[int]) -> Steps:
    """Without the steps that are idle, or could only put a chain's members out of order.

    Ranks here are rougher than those of forms: they tell nodes apart, but not a node's forms.
    """
    steps, nodes = graph.steps.only(graph.steps.slot % KINDS != IDLE), len(graph.sizes)
    slot, (operator, left, right), sizes = steps.slot, steps.rows.T, _by_size(graph, steps)
    kind, rank = PRECEDENCE[operator], right - IS_INVERSE[operator] * nodes
    # A step adds a member to a chain of its own kind, or to a first member. Members are cards,
    # or chains of the other kind.
    left_chain, other_kind = KINDS * left + kind, SUM + PRODUCT - kind
    left_member, right_member = KINDS * left + other_kind, KINDS * right + other_kind
    # From the cards up: the highest rank on which the chains of each slot can end.
    highest = np.full(KINDS * nodes, -INFINITY)
    highest[: KINDS * graph.sizes.count(1)] = 1 - INFINITY  # A card exists, but ends no chain.
    possible = np.zeros(len(slot), bool)
    for size in sizes:
        starts = (highest[left_member[size]] > -INFINITY) & (left[size] >= rank[size])
        extends = highest[left_chain[size]] >= rank[size]
        possible[size] = kept = (starts | extends) & (highest[right_member[size]] > -INFINITY)
        np.maximum.at(highest, slot[size][kept], rank[size][kept])
    # From the roots down: the lowest rank on which they may end and still be of use.
    lowest = np.full(KINDS * nodes, INFINITY)
    lowest.reshape(-1, KINDS)[list(roots)] = -INFINITY
    for size in reversed(sizes):
        possible[size] &= rank[size] >= lowest[slot[size]]
        kept = possible[size].nonzero()[0] + size.start
        lowest[left_member[kept]] = lowest[right_member[kept]] = -INFINITY
        np.minimum.at(lowest, left_chain[kept], rank[kept])
    return steps.only(possible)


def least_costs(graph: Graph, steps: Steps, padding_costs: Mapping[int, int]) -> Array:
    """For each step, a lower bound on the cost of any solution that uses it."""
    result, (operator, left, right) = steps.slot // KINDS, steps.rows.T
    is_fraction = np.array([denominator > 1 for _, denominator in graph.ratios])
    own, sizes = _COSTS[operator] + FRACTION_COST * is_fraction[result], _by_size(graph, steps)
    # The least cost from the cards up to each node, and from each node on up to a root.
    below = np.where(np.equal(graph.sizes, 1), 0, INFINITY)
    for size in sizes:
        np.minimum.at(below, result[size], own[size] + below[left[size]] + below[right[size]])
    above = np.full(len(graph.sizes), INFINITY)
    above[list(padding_costs)] = list(padding_costs.values())
    for size in reversed(sizes):
        onwards = above[result[size]] + own[size]
        np.minimum.at(above, left[size], onwards + below[right[size]])
        np.minimum.at(above, right[size], onwards + below[left[size]])
    least: Array = above[result] + own + below[left] + below[right]
    return least
