"""Where a player's answer stands in the list, found without writing out the whole list."""

from collections.abc import Iterator, Sequence
from itertools import combinations, product
from typing import TypeAlias, TypeVar

import numpy as np

from make24.core.errors import InputError
from make24.core.expression import Rpn, from_rpn
from make24.core.operators import PRODUCT, SUM, Number
from make24.core.puzzle import Puzzle
from make24.core.solver.listing.listing import Listing
from make24.core.solver.listing.padding import Entry
from make24.core.solver.listing.sameness import Core, cards_of, core_of
from make24.core.solver.listing.solution import Solution
from make24.core.solver.listing.stages import latest_stages
from make24.core.solver.search.graph import KINDS, Steps

T = TypeVar("T")
Outline: TypeAlias = tuple[tuple[Number, ...], int, tuple[int, int] | None]
"""A chain's cards, its kind, and its value as a ratio if that is known."""


def position(rpn: Rpn, puzzle: Puzzle) -> int:
    """The place of a right answer in `solve`'s list, from 0."""
    core, stages = core_of(from_rpn(rpn)), latest_stages(puzzle.in_order)
    for listing in stages.listings():
        if entry := _as_listed(core, listing):
            cost, *text = entry
            if (solution := Solution(*text)) in stages.head:
                return stages.head.index(solution)
            return sum(e < entry for e in listing.entries(listing.roots, listing.steps_up_to(cost)))
    raise InputError(f"that is no solution of {puzzle}")


def _as_listed(core: Core, listing: Listing) -> Entry | None:
    """How this listing writes the solution, if it has it."""
    roots = [root for root in listing.roots if listing.graph.cards(root) == core.cards]
    for cost, infix, rpn in listing.entries(roots, _steps_like(core, listing)):
        if cost <= listing.most_cost and core_of(Solution(infix, rpn).expression).key == core.key:
            return cost, infix, rpn
    return None


def _steps_like(core: Core, listing: Listing) -> Steps:
    """The few steps that could be part of a solution with this core."""
    graph, outlines = listing.graph, set(_outlines(core))
    nodes = [(graph.cards(node), ratio) for node, ratio in enumerate(graph.ratios)]
    fits = np.zeros((len(graph.sizes), KINDS), bool)
    for kind in (SUM, PRODUCT):
        fits[:, kind] = [
            (cards, kind, None) in outlines or (cards, kind, ratio) in outlines
            for cards, ratio in nodes
        ]
    return listing.steps.only(fits.ravel()[listing.steps.slot])


def _outlines(core: Core) -> Iterator[Outline]:
    """Each chain in the core, and each part of one. Rule 4 lets a 1 be written in any way."""
    yield core.cards, core.kind, core.value.as_integer_ratio()
    for members, free in product(_subsets(core.members), _subsets(cards_of(core.one))):
        cards = tuple(sorted(cards_of(members) + free))
        if cards != core.cards:
            yield cards, core.kind, None
            if not members:
                yield cards, SUM, None
    for member in core.members:
        yield from _outlines(member.core)


def _subsets(items: Sequence[T]) -> list[tuple[T, ...]]:
    return [subset for size in range(len(items) + 1) for subset in combinations(items, size)]
