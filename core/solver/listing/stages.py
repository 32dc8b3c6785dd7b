"""The head of a large hand's list comes from a quicker search, in whole steps alone.

One step that makes a fraction costs more than any solution without one. So the solutions in whole
steps come first, and fractions are searched only for a caller who reads past them.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache

from make24.core.operators import Number
from make24.core.progress import OnProgress, ignore_progress
from make24.core.puzzle import Puzzle
from make24.core.rules import Rules
from make24.core.solver.listing.listing import Listing
from make24.core.solver.listing.padding import TimesOne
from make24.core.solver.listing.roots import find_roots
from make24.core.solver.listing.solution import FRACTION_COST, Solution
from make24.core.solver.search.graph import search_graph
from make24.core.solver.search.meeting import reached_among
from make24.core.solver.search.small import SMALL_HAND, small_graph

LARGE_HAND = 7
FEWEST_FOR_FRACTIONAL_ZERO = 5
"""Fewer cards than this make 0 in whole steps or not at all. Five have 1 / 2 + 3 / 6 − 1."""


class Stages:
    def __init__(self, cards: Sequence[Number], target: Number, rules: Rules) -> None:
        self._cards, self._target, self._rules = cards, target, rules
        self._complete: Listing | None = None
        self.head: list[Solution] = []
        """As much of the list as `first` has given."""

    def listings(self, progress: OnProgress = ignore_progress) -> Iterator[Listing]:
        """Ever longer heads of the list, each searched for only when it is reached."""
        is_large = len(self._cards) >= LARGE_HAND and self._rules.least_step is None
        if is_large and all(each.denominator == 1 for each in (*self._cards, self._target)):
            yield self._in_whole_steps
        yield self.complete(progress)

    def first(self, limit: int, progress: OnProgress = ignore_progress) -> list[Solution]:
        for listing in self.listings(progress):
            if len(self.head) < limit:
                self.head = max(self.head, listing.first(limit), key=len)
            if len(self.head) >= limit:
                break
        return self.head[:limit]

    def complete(self, progress: OnProgress) -> Listing:
        if self._complete is None:
            question = self._cards, self._target, self._rules
            is_small = len(self._cards) <= SMALL_HAND
            graph = small_graph(*question) if is_small else search_graph(*question, progress)
            self._complete = Listing(graph, find_roots(graph))
        return self._complete

    @cached_property
    def _in_whole_steps(self) -> Listing:
        graph = search_graph(self._cards, self._target, replace(self._rules, least_step=0))
        # Leftover cards are padded on as a 0 if they can make one, even if that takes a fraction.
        roots = {
            root: padding
            for root, padding in find_roots(graph).items()
            if not (isinstance(padding, TimesOne) and self._rest_makes_zero(graph.cards(root)))
        }
        return Listing(graph, roots, FRACTION_COST - 1)

    def _rest_makes_zero(self, used: Sequence[Number]) -> bool:
        rest = list((Counter(self._cards) - Counter(used)).elements())
        return len(rest) >= FEWEST_FOR_FRACTIONAL_ZERO and 0 in reached_among(
            rest, [0], self._rules
        )


@lru_cache(maxsize=1)
def latest_stages(puzzle: Puzzle) -> Stages:
    """The last puzzle's searches are kept: its first solutions and their places share them."""
    return Stages(*puzzle)
