"""The solutions in a graph: all of them in order, or only the first."""

import gc
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property
from operator import attrgetter

import numpy as np

from make24.core.errors import TooManySolutions
from make24.core.operators import PRODUCT, SUM
from make24.core.progress import OnProgress, ignore_progress
from make24.core.solver.listing.forms import Forms
from make24.core.solver.listing.padding import Entry, Padding
from make24.core.solver.listing.pruning import INFINITY, least_costs, normal_steps
from make24.core.solver.listing.solution import Solution
from make24.core.solver.search.arrays import Array
from make24.core.solver.search.graph import Graph, Steps

FEW_STEPS = 100
"""So few steps are written out in less time than pruning them takes."""
MOST_STEPS = 380_000
"""The list from more steps than this could need over 1 GB."""
GROWTH = 3
"""Under a limit, each attempt takes this many times the steps of the one before."""


@contextmanager
def _cycle_collector_paused() -> Iterator[None]:
    """A long list is a million objects and no cycle. Scanning them would take a fifth longer."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


class Listing:
    """The solutions of these roots, as far as those that cost `most_cost`."""

    def __init__(self, graph: Graph, roots: dict[int, Padding], most_cost: int = INFINITY) -> None:
        self.graph, self.roots, self.most_cost, self.steps = graph, roots, most_cost, graph.steps
        if roots and len(graph.steps.slot) > FEW_STEPS:
            self.steps = normal_steps(graph, roots)

    def all(self, progress: OnProgress = ignore_progress) -> list[Solution]:
        return self._sorted(self.steps, self.most_cost, progress) if self.roots else []

    def first(self, limit: int) -> list[Solution]:
        """List up to a low cost, and raise that cost until there are enough solutions."""
        if self.roots and len(self.steps.slot) > FEW_STEPS:
            costs = np.sort(self._least_costs[self._least_costs < self.most_cost])
            # A step gives a solution or two, so a large limit skips the small attempts.
            count = max(FEW_STEPS, limit)
            while GROWTH * count < len(costs):
                cost = int(costs[count])
                steps = self.steps_up_to(cost)
                if len(found := self._sorted(steps, cost)) >= limit:
                    return found[:limit]
                count = GROWTH * len(steps.slot)
        return self.all()[:limit]

    def steps_up_to(self, cost: int) -> Steps:
        """Enough of the steps for every solution of this cost or less."""
        return self.steps.only(self._least_costs <= cost)

    @cached_property
    def _least_costs(self) -> Array:
        padding_costs = {root: padding.cost for root, padding in self.roots.items()}
        return least_costs(self.graph, self.steps, padding_costs)

    def entries(
        self, roots: Iterable[int], steps: Steps, progress: OnProgress = ignore_progress
    ) -> Iterator[Entry]:
        """The solutions of these roots that use only these steps, in no particular order."""
        forms = Forms(self.graph, steps, progress)
        for root in roots:
            pad = self.roots[root].pad
            for kind in (SUM, PRODUCT) if self.graph.sizes[root] > 1 else (SUM,):
                for form in forms.distinct(root, kind):
                    yield pad(form, kind)

    @_cycle_collector_paused()
    def _sorted(
        self, steps: Steps, most_cost: int, progress: OnProgress = ignore_progress
    ) -> list[Solution]:
        if len(steps.slot) > MOST_STEPS:
            raise TooManySolutions
        by_cost = defaultdict(list)
        for cost, infix, rpn in self.entries(self.roots, steps, progress):
            if cost <= most_cost:
                by_cost[cost].append(Solution(infix, rpn))
        solutions: list[Solution] = []
        for cost in sorted(by_cost):
            solutions += sorted(by_cost[cost], key=attrgetter("infix"))
        return solutions
