"""Every expression that makes the target, in each order and bracketing."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import combinations
from typing import TypeAlias

from make24.core.chains import CHAIN_OPERATORS
from make24.core.expression import Expression, Step, combine, value_of
from make24.core.operators import DIVIDE, MULTIPLY, PRODUCT, SUM, Number, Operator
from make24.core.puzzle import Puzzle
from make24.core.solver.listing.solution import Solution, write_out
from make24.core.solver.search.graph import STEP_OPERATORS, Graph, search_graph

Cards: TypeAlias = tuple[Number, ...]
CACHED_SIZE = 3
"""The expressions of nodes up to this size are kept, and the rest are made again when needed."""


def every(puzzle: Puzzle) -> Iterator[Solution]:
    """A stream of all the expressions that the rules allow, negative steps included."""
    graph = search_graph(*puzzle)
    expressions = _Expressions(graph)
    either_sign = (each for answer in graph.answers() for each in expressions.of(answer))
    return (write_out(each) for each in either_sign if value_of(each) == graph.target)


class _Expressions:
    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self._cache: dict[int, list[Expression]] = {}
        zeros = [node for node, (numerator, _) in enumerate(graph.ratios) if numerator == 0]
        self._zero_node = {graph.cards(node): node for node in zeros}

    def of(self, node: int) -> Iterable[Expression]:
        """The expressions on a node's cards that make its value, or minus that."""
        if self._graph.sizes[node] > CACHED_SIZE:
            return self._make(node)
        if node not in self._cache:
            self._cache[node] = list(self._make(node))
        return self._cache[node]

    def _make(self, node: int) -> Iterator[Expression]:
        graph, value = self._graph, self._graph.value(node)
        if graph.sizes[node] == 1:
            yield value
            return
        steps = graph.steps.to(node)
        for kind in (PRODUCT, SUM) if value else (SUM,):
            operands = {
                (max(left, right), min(left, right))
                for operator, left, right in steps
                if STEP_OPERATORS[operator].precedence == kind
            }
            for high, low in sorted(operands):
                joined = self._either_way_round(CHAIN_OPERATORS[kind], high, low)
                yield from (step for step in joined if abs(step.value) == value)
        if value == 0:
            yield from self._zero_products(graph.cards(node))

    def _either_way_round(self, operators: Iterable[Operator], a: int, b: int) -> Iterator[Step]:
        for first in self.of(a):
            for second in self.of(b):
                yield from self._legal_steps(operators, first, second)
                if a != b:
                    yield from self._legal_steps(operators, second, first)

    def _zero_products(self, cards: Cards) -> Iterator[Step]:
        """0 times anything. The graph leaves these out, since the other side may be any value."""
        for some, others in _splits(cards):
            for zero in self.of(self._zero_node[some]) if some in self._zero_node else ():
                for anything in self._anything(others):
                    yield from self._legal_steps(CHAIN_OPERATORS[PRODUCT], zero, anything)
                    if value_of(anything):
                        yield from self._legal_steps([MULTIPLY], anything, zero)

    def _anything(self, cards: Cards) -> Iterator[Expression]:
        if len(cards) == 1:
            yield cards[0]
        for some, others in _splits(cards):
            for left in self._anything(some):
                for right in self._anything(others):
                    yield from self._legal_steps(STEP_OPERATORS, left, right)

    def _legal_steps(
        self, operators: Iterable[Operator], left: Expression, right: Expression
    ) -> Iterator[Step]:
        least = self._graph.rules.least_step
        for operator in operators:
            if operator is not DIVIDE or value_of(right):
                step = combine(operator.symbol, left, right)
                if least is None or (step.value.denominator == 1 and step.value >= least):
                    yield step


def _splits(cards: Cards) -> Iterator[tuple[Cards, Cards]]:
    for size in range(1, len(cards)):
        for some in dict.fromkeys(combinations(cards, size)):
            yield some, tuple((Counter(cards) - Counter(some)).elements())
