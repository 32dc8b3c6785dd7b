"""Every expression that makes the target, in each order and bracketing."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import combinations
from typing import TypeAlias

from make24.core.expression import Expression, Step, combine, value_of
from make24.core.operators import Number
from make24.core.puzzle import make_puzzle
from make24.core.rules import Rules
from make24.core.solver.graph import Graph
from make24.core.solver.sameness import CHAIN
from make24.core.solver.solution import SYMBOLS, Solution, written

Cards: TypeAlias = tuple[Number, ...]
KEPT_SIZE = 3
"""The expressions of groups up to this size are kept, and the rest are made again when needed."""


def every(
    numbers: Iterable[int], target: int | None = None, rules: str | Rules = "24"
) -> Iterator[Solution]:
    """A stream of all the expressions that the rules allow, negative steps included."""
    puzzle = make_puzzle(numbers, target, rules)
    graph = Graph(*puzzle)
    trees = _Trees(graph)
    either_sign = (tree for answer in graph.answers() for tree in trees.of(answer))
    return (written(tree) for tree in either_sign if value_of(tree) == puzzle.target)


class _Trees:
    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self._kept: dict[int, list[Expression]] = {}
        zeros = [node for node, (top, _) in enumerate(graph.ratios) if top == 0]
        self._zeros = {tuple(graph.cards(node)): node for node in zeros}

    def of(self, node: int) -> Iterable[Expression]:
        """The expressions on a node's cards that make its value, or minus that."""
        if self._graph.sizes[node] > KEPT_SIZE:
            return self._make(node)
        if node not in self._kept:
            self._kept[node] = list(self._make(node))
        return self._kept[node]

    def _make(self, node: int) -> Iterator[Expression]:
        graph, value = self._graph, self._graph.value(node)
        if graph.sizes[node] == 1:
            yield value
            return
        joins = {
            (CHAIN[SYMBOLS[operator]], max(operands), min(operands))
            for operator, *operands in graph.steps.to(node)
        }
        for operators, large, small in sorted(joins):
            if value or operators == "+-":
                yield from (
                    s for s in self._joined(operators, large, small) if abs(s.value) == value
                )
        if value == 0:
            yield from self._zero_products(tuple(graph.cards(node)))

    def _joined(self, operators: str, large: int, small: int) -> Iterator[Step]:
        for first in self.of(large):
            for second in self.of(small):
                yield from self._steps(operators, first, second)
                if large != small:
                    yield from self._steps(operators, second, first)

    def _zero_products(self, cards: Cards) -> Iterator[Step]:
        """0 times anything, which no graph spells out."""
        for some, others in _splits(cards):
            for zero in self.of(self._zeros[some]) if some in self._zeros else ():
                for anything in self._anything(others):
                    yield from self._steps("*/", zero, anything)
                    if value_of(anything):
                        yield from self._steps("*", anything, zero)

    def _anything(self, cards: Cards) -> Iterator[Expression]:
        if len(cards) == 1:
            yield cards[0]
        for some, others in _splits(cards):
            for left in self._anything(some):
                for right in self._anything(others):
                    yield from self._steps("+-*/", left, right)

    def _steps(self, operators: str, left: Expression, right: Expression) -> Iterator[Step]:
        least = self._graph.rules.least_step
        for operator in operators if value_of(right) else operators.rstrip("/"):
            step = combine(operator, left, right)
            if least is None or (step.value.denominator == 1 and step.value >= least):
                yield step


def _splits(cards: Cards) -> Iterator[tuple[Cards, Cards]]:
    for size in range(1, len(cards)):
        for some in dict.fromkeys(combinations(cards, size)):
            yield some, tuple((Counter(cards) - Counter(some)).elements())
