"""The roots: the nodes whose forms solve the puzzle, once any leftover cards are used up."""

from collections import Counter
from typing import NamedTuple

from make24.core.chains import in_normal_order
from make24.core.expression import Expression, combine, value_of
from make24.core.solver.listing.padding import AddZero, Padding, TimesOne, TimesRest
from make24.core.solver.listing.solution import (
    BRACKET_COST,
    CARD_COST,
    FRACTION_COST,
    OPERATOR_COSTS,
)
from make24.core.solver.search.graph import STEP_OPERATORS, Graph


def find_roots(graph: Graph) -> dict[int, Padding]:
    """Each root, with the padding for the cards that it leaves over."""
    if not graph.rules.use_all:
        return {hit: Padding(CARD_COST * graph.sizes[hit]) for hit in graph.hits}
    if not graph.answers():
        return {}
    *smaller, whole = graph.hits
    roots = {whole: Padding(0)}
    if smaller and graph.target == 0:
        hand = Counter(graph.cards(whole))
        roots |= {hit: TimesRest((hand - Counter(graph.cards(hit))).elements()) for hit in smaller}
    elif smaller:
        cheapest = _CheapestSteps(graph)
        for hit, rest in _idle_leftovers(graph, whole).items():
            idle = in_normal_order(cheapest.expression(rest))
            roots[hit] = (TimesOne if value_of(idle) else AddZero)(idle, graph.target)
    return roots


def _idle_leftovers(graph: Graph, whole: int) -> dict[int, int]:
    """For each hit whose leftover cards make 0 or 1, the node that does so: 0 if they make both."""
    leftovers: dict[int, int] = {}
    hits = set(graph.hits)
    on_hits = [step for step in graph.steps.to(whole) if step[1] in hits or step[2] in hits]
    for operator, left, right in sorted(on_hits):
        for hit, rest in ((left, right), (right, left)):
            if hit in hits and not STEP_OPERATORS[operator].is_inverse:
                leftovers.setdefault(hit, rest)
    return leftovers


class _LastStep(NamedTuple):
    total_cost: int
    operator: int
    left: int
    right: int


class _CheapestSteps(dict[int, _LastStep]):
    """For a node of two cards or more, the last step of the cheapest way to it, idle or not."""

    def __init__(self, graph: Graph) -> None:
        self._graph = graph

    def __missing__(self, node: int) -> _LastStep:
        fraction_cost = FRACTION_COST if self._graph.ratios[node][1] > 1 else 0
        options = []
        for operator, left, right in self._graph.steps.to(node):
            step = STEP_OPERATORS[operator]
            operands = self._cost(left, step.precedence) + self._cost(right, step.precedence)
            cost = operands + OPERATOR_COSTS[step.symbol] + fraction_cost
            options.append((cost, operator, left, right))
        self[node] = _LastStep(*min(options))
        return self[node]

    def _cost(self, operand: int, precedence: int) -> int:
        if self._graph.sizes[operand] == 1:
            return 0
        cost, operator, _, _ = self[operand]
        return cost + BRACKET_COST * (STEP_OPERATORS[operator].precedence < precedence)

    def expression(self, node: int) -> Expression:
        if self._graph.sizes[node] == 1:
            return self._graph.value(node)
        _, operator, *operands = self[node]
        return combine(STEP_OPERATORS[operator].symbol, *map(self.expression, operands))
