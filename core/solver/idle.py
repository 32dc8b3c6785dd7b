"""Which leftover cards can be made to do nothing, and the simplest way."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from make24.core.expression import Expression, combine, value_of
from make24.core.solver.graph import Graph
from make24.core.solver.padding import AddZero, Padding, TimesOne, TimesRest
from make24.core.solver.solution import (
    BRACKET_COST,
    CARD_COST,
    FRACTION_COST,
    STEP_COSTS,
    SYMBOLS,
)
from make24.core.solver.tidy import tidy


def paddings(graph: Graph) -> dict[int, Padding]:
    """The nodes that solve the puzzle, each with what becomes of the cards that it leaves."""
    if not graph.rules.use_all:
        return {hit: Padding(CARD_COST * graph.sizes[hit]) for hit in graph.hits}
    if not graph.answers():
        return {}
    *parts, whole = graph.hits
    found = {whole: Padding(0)}
    if parts and graph.target == 0:
        hand = Counter(graph.cards(whole))
        found |= {hit: TimesRest((hand - Counter(graph.cards(hit))).elements()) for hit in parts}
    elif parts:
        found |= _added_or_multiplied(graph, whole)
    return found


def _added_or_multiplied(graph: Graph, whole: int) -> Iterator[tuple[int, Padding]]:
    rests: dict[int, int] = {}
    # Sums come first, so a rest that can make either 0 or 1 is added.
    for operator, left, right in sorted(graph.steps.to(whole)):
        for hit, rest in ((left, right), (right, left)):
            if SYMBOLS[operator] in "+*" and graph.ratios[hit] == graph.ratios[whole]:
                rests.setdefault(hit, rest)
    simplest = _Simplest(graph)
    for hit, rest in rests.items():
        idle = tidy(simplest.expression(rest))
        yield hit, (TimesOne if value_of(idle) else AddZero)(idle)


class _Way(NamedTuple):
    cost: int
    operator: str = ""
    left: int = 0
    right: int = 0


class _Simplest:
    """The cheapest way to a node, idle steps and all."""

    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self._ways = {card: _Way(0) for card in range(graph.sizes.count(1))}

    def way(self, node: int) -> _Way:
        if node not in self._ways:
            cost, *step = min([self._through(*step) for step in self._graph.steps.to(node)])
            fraction = FRACTION_COST if self._graph.ratios[node][1] > 1 else 0
            self._ways[node] = _Way(cost + fraction, SYMBOLS[step[0]], step[1], step[2])
        return self._ways[node]

    def _through(self, operator: int, left: int, right: int) -> tuple[int, int, int, int]:
        first, second = self.way(left), self.way(right)
        cost = first.cost + second.cost + STEP_COSTS[operator]
        if SYMBOLS[operator] in "*/":
            cost += BRACKET_COST * (
                (first.operator in ("+", "-")) + (second.operator in ("+", "-"))
            )
        return cost, operator, left, right

    def expression(self, node: int) -> Expression:
        _, operator, left, right = self.way(node)
        if not operator:
            return self._graph.value(node)
        return combine(operator, self.expression(left), self.expression(right))
