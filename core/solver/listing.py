"""The distinct solutions of a puzzle, simplest first."""

import gc
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from operator import itemgetter

from make24.core.errors import InputError
from make24.core.expression import Expression
from make24.core.operators import Number
from make24.core.progress import OnProgress, ignore_progress, stretch
from make24.core.puzzle import MOST_NUMBERS, make_puzzle
from make24.core.rules import Rules, rules_named
from make24.core.solver.forms import Forms
from make24.core.solver.graph import PRODUCT, SUM, Graph, Steps
from make24.core.solver.idle import paddings
from make24.core.solver.padding import Entry, Padding
from make24.core.solver.pruning import NEVER, in_order, widening
from make24.core.solver.solution import Solution


def solve(
    numbers: Iterable[int],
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
    solutions = listing(*puzzle, limit, progress)
    progress(1.0)
    return solutions


def finish(values: Sequence[Number], target: int, rules: str | Rules) -> "Expression | None":
    """The simplest way to the target from cards of any worth, such as a player has merged."""
    if not 1 <= len(values) <= MOST_NUMBERS or min(values) < 0:
        raise InputError(f"there must be 1 to {MOST_NUMBERS} cards, and none negative")
    rules = rules_named(rules)
    if rules.least_step is not None and any(value.denominator > 1 for value in values):
        raise InputError(f"in {rules.title} every card is a whole number")
    found = listing(values, target, rules, limit=1)
    return found[0].expression if found else None


@contextmanager
def _without_collecting() -> Iterator[None]:
    """A listing makes a million tuples and no cycle. Looking for one would take a third longer."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if collecting:
            gc.enable()


@_without_collecting()
def listing(
    cards: Sequence[Number],
    target: Number,
    rules: Rules,
    limit: int | None = None,
    progress: OnProgress = ignore_progress,
) -> list[Solution]:
    graph = Graph(cards, target, rules, stretch(progress, 0.0, 0.5))
    roots = paddings(graph)
    if not roots:
        return []
    costs = {root: padding.cost for root, padding in roots.items()}
    writing = stretch(progress, 0.5, 1.0) if limit is None else ignore_progress
    useful = in_order(graph, roots)
    for steps, sure in [(useful, NEVER)] if limit is None else widening(graph, useful, costs):
        found = _written_out(graph, steps, roots, sure, writing)
        if limit is not None and len(found) >= limit:
            break
    # Two sorts on plain keys take half as long as one on tuples.
    found.sort(key=itemgetter(1))
    found.sort(key=itemgetter(0))
    return [Solution(infix, rpn) for _, infix, rpn in found[:limit]]


def _written_out(
    graph: Graph, steps: Steps, roots: Mapping[int, Padding], below: int, progress: OnProgress
) -> list[Entry]:
    forms = Forms(graph, steps, progress)
    return [
        entry
        for root, padding in roots.items()
        for kind in ((SUM, PRODUCT) if graph.sizes[root] > 1 else (SUM,))
        for form in forms.finished(root, kind)
        if (entry := padding.pad(form, kind == PRODUCT))[0] < below
    ]
