"""The distinct solutions of a puzzle, simplest first."""

import gc
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from operator import attrgetter

import numpy as np

from make24.core.errors import InputError, TooManySolutions
from make24.core.expression import Expression
from make24.core.house import rules_named
from make24.core.operators import PRODUCT, SUM, Number
from make24.core.progress import OnProgress, ignore_progress, stretch
from make24.core.puzzle import MOST_NUMBERS, GivenCard, make_puzzle
from make24.core.rules import Rules
from make24.core.solver.listing.forms import Forms
from make24.core.solver.listing.padding import Entry
from make24.core.solver.listing.pruning import INFINITY, least_costs, normal_steps
from make24.core.solver.listing.roots import find_roots
from make24.core.solver.listing.solution import Solution
from make24.core.solver.search.arrays import Array
from make24.core.solver.search.graph import Graph, Steps
from make24.core.solver.search.nearest import nearest_value

FEW_STEPS = 100
"""So few steps are written out in less time than pruning them takes."""
MOST_STEPS = 380_000
"""The list from more steps than this could need over 1 GB."""
GROWTH = 3
"""Under a limit, each attempt takes this many times the steps of the one before."""


def solve(
    numbers: Iterable[GivenCard],
    target: int | None = None,
    rules: str | Rules = "24",
    *,
    limit: int | None = None,
    progress: OnProgress | None = None,
) -> list[Solution]:
    """Every distinct solution, simplest first, or only the first `limit` of them."""
    puzzle = make_puzzle(numbers, target, rules)
    if limit is not None and limit < 0:
        raise InputError("a limit can't be negative")
    progress = progress or ignore_progress
    listing = Listing(Graph(*puzzle, stretch(progress, 0.0, 0.5)))
    solutions = listing.all(stretch(progress, 0.5, 1.0)) if limit is None else listing.first(limit)
    progress(1.0)
    return solutions


def finish(values: Sequence[Number], target: int, rules: str | Rules) -> "Expression | None":
    """The simplest way to the target from cards of any worth, such as a player has merged."""
    if not 1 <= len(values) <= MOST_NUMBERS or min(values) < 0:
        raise InputError(f"there must be 1 to {MOST_NUMBERS} cards, and none negative")
    rules = rules_named(rules)
    if rules.least_step is not None and any(value.denominator > 1 for value in values):
        raise InputError(f"in {rules.title} every card is a whole number")
    found = Listing(Graph(values, target, rules)).first(1)
    return found[0].expression if found else None


def closest(
    numbers: Iterable[GivenCard], target: int | None = None, rules: str | Rules = "24"
) -> Solution:
    """The simplest way to the nearest value: the lower one, where two are as near."""
    puzzle = make_puzzle(numbers, target, rules)
    return Listing(Graph(puzzle.numbers, nearest_value(puzzle), puzzle.rules)).first(1)[0]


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
    def __init__(self, graph: Graph) -> None:
        self.graph, self.roots, self.steps = graph, find_roots(graph), graph.steps
        if self.roots and len(graph.steps.slot) > FEW_STEPS:
            self.steps = normal_steps(graph, self.roots)

    def all(self, progress: OnProgress = ignore_progress) -> list[Solution]:
        return self._sorted(self.steps, INFINITY, progress) if self.roots else []

    def first(self, limit: int) -> list[Solution]:
        """List up to a low cost, and raise that cost until there are enough solutions."""
        if self.roots and len(self.steps.slot) > FEW_STEPS:
            costs = np.sort(self._least_costs[self._least_costs < INFINITY])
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
            raise TooManySolutions(
                "there are too many solutions to list: ask for the first with --limit 1000"
            )
        by_cost = defaultdict(list)
        for cost, infix, rpn in self.entries(self.roots, steps, progress):
            if cost <= most_cost:
                by_cost[cost].append(Solution(infix, rpn))
        solutions: list[Solution] = []
        for cost in sorted(by_cost):
            solutions += sorted(by_cost[cost], key=attrgetter("infix"))
        return solutions
