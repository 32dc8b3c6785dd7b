"""Ruling out steps in bulk, with arrays, before any form is written out."""

from collections.abc import Iterable, Mapping
from itertools import pairwise

import numpy as np

from make24.core.operators import PRODUCT, SUM
from make24.core.solver.listing.solution import BRACKET_COST, FRACTION_COST, OPERATOR_COSTS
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


def _operand_slots(steps: Steps) -> tuple[Array, Array, Array]:
    """A step adds a member to a chain of its own kind, or to a first member.

    These are the slots of that chain, the first member and the added one. A member is a card, or a
    chain of the other kind.
    """
    operator, left, right = steps.rows.T
    kind = PRECEDENCE[operator]
    other_kind = SUM + PRODUCT - kind
    return KINDS * left + kind, KINDS * left + other_kind, KINDS * right + other_kind


def normal_steps(graph: Graph, roots: Iterable[int]) -> Steps:
    """Without the steps that are idle, or could only put a chain's members out of order.

    Ranks here are rougher than those of forms: they tell nodes apart, but not a node's forms.
    """
    steps, nodes = graph.steps.only(graph.steps.slot % KINDS != IDLE), len(graph.sizes)
    slot, (operator, left, right), sizes = steps.slot, steps.rows.T, _by_size(graph, steps)
    rank = right - IS_INVERSE[operator] * nodes
    left_chain, left_member, right_member = _operand_slots(steps)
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
    slot, (operator, left, right), sizes = steps.slot, steps.rows.T, _by_size(graph, steps)
    left_chain, left_member, right_member = _operand_slots(steps)
    is_fraction = np.array([denominator > 1 for _, denominator in graph.ratios])
    cards, bracket = graph.sizes.count(1), BRACKET_COST * (PRECEDENCE[operator] == PRODUCT)
    left_bracket = bracket * (left >= cards)
    own = _COSTS[operator] + FRACTION_COST * is_fraction[slot // KINDS] + bracket * (right >= cards)
    # From the cards up: the least cost of a chain in each slot, and of each step's left side.
    below, start = np.full(KINDS * len(graph.sizes), INFINITY), np.empty_like(own)
    below[: KINDS * cards] = 0
    for size in sizes:
        as_member = below[left_member[size]] + left_bracket[size]
        start[size] = np.minimum(as_member, below[left_chain[size]])
        np.minimum.at(below, slot[size], own[size] + start[size] + below[right_member[size]])
    # From the roots down: the least that a solution costs beyond a chain in each slot.
    above, last = np.full(len(below), INFINITY), below[right_member]
    above.reshape(-1, KINDS).T[:, list(padding_costs)] = list(padding_costs.values())
    for size in reversed(sizes):
        onwards = above[slot[size]] + own[size]
        np.minimum.at(above, left_chain[size], onwards + last[size])
        np.minimum.at(above, left_member[size], onwards + last[size] + left_bracket[size])
        np.minimum.at(above, right_member[size], onwards + start[size])
    least: Array = above[slot] + own + start + last
    return least
