"""The distinct solutions of a puzzle, simplest first."""

import gc
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import lru_cache

from make24.core.errors import InputError
from make24.core.expression import Expression, Number, Rpn
from make24.core.puzzle import MOST_NUMBERS, Puzzle, make_puzzle
from make24.core.rules import Rules, rules_named
from make24.core.solver.forms import Forms
from make24.core.solver.graph import PRODUCT, SUM, Graph, Steps
from make24.core.solver.padding import Padding, paddings
from make24.core.solver.sameness import canonical, core
from make24.core.solver.pruning import NEVER, in_order, widening
from make24.core.solver.solution import CARD_COST, Solution
from make24.core.solver.subsets import Progress


def solve(
    numbers: Iterable[int],
    target: int | None = None,
    rules: str | Rules = "24",
    *,
    limit: int | None = None,
    progress: Progress | None = None,
) -> list[Solution]:
    """Every distinct solution, simplest first, or only the first `limit` of them."""
    puzzle = make_puzzle(numbers, target, rules)
    if limit is not None and limit < 0:
        raise InputError("a limit can't be negative")
    solutions = listing(*puzzle, limit, progress)
    if progress:
        progress(1.0)
    return solutions


def finish(values: Sequence[Number], target: int, rules: str | Rules) -> "Expression | None":
    """The simplest way to the target from cards of any worth, such as a player has merged."""
    if not 1 <= len(values) <= MOST_NUMBERS or min(values) < 0:
        raise InputError(f"there must be 1 to {MOST_NUMBERS} cards, and none negative")
    found = listing(values, target, rules_named(rules), limit=1)
    return found[0].expression if found else None


def position(rpn: Rpn, puzzle: Puzzle) -> int:
    """Which of the puzzle's listed solutions a right answer is, from 0."""
    return _positions(tuple(sorted(puzzle.numbers)), puzzle.target, puzzle.rules)[canonical(rpn)]


@lru_cache(maxsize=4)
def _positions(numbers: tuple[int, ...], target: int, rules: Rules) -> dict[str, int]:
    solutions = solve(numbers, target, rules)
    return {core(solution.expression).key: place for place, solution in enumerate(solutions)}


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
    progress: Progress | None = None,
) -> list[Solution]:
    graph = Graph(cards, target, rules, progress)
    if rules.use_all:
        roots = dict(paddings(graph))
    else:
        roots = {hit: Padding(CARD_COST * graph.sizes[hit]) for hit in graph.hits}
    costs = {root: padding.cost for root, padding in roots.items()}
    useful = in_order(graph, roots)
    for steps, sure in [(useful, NEVER)] if limit is None else widening(graph, useful, costs):
        found = _written_out(graph, steps, roots, sure)
        if limit is not None and len(found) >= limit:
            break
    return [Solution(infix, rpn) for _, infix, rpn in sorted(found)[:limit]]


def _written_out(
    graph: Graph, steps: Steps, roots: Mapping[int, Padding], below: int
) -> list[tuple[int, str, str]]:
    forms = Forms(graph, steps)
    return [
        (form[0] + padding.cost, *padding.pad(form, kind == PRODUCT))
        for root, padding in roots.items()
        for kind in ((SUM, PRODUCT) if graph.sizes[root] > 1 else (SUM,))
        for form in forms.finished(root, kind)
        if form[0] + padding.cost < below
    ]
