"""The least that each node costs to make, which tells a listing where to look first."""

from collections.abc import Iterable, Iterator

from make24.core.arithmetic import Ratio
from make24.core.operators import NEGATIVE
from make24.core.rules import Rules
from make24.core.solver.general.hand import Card, Group
from make24.core.solver.general.search import Node, Search, Way
from make24.core.solver.listing.solution import BRACKET_COST, cost_of, step_cost

UNKNOWN = 10**9


class CostedSearch(Search):
    """A search that finds all of a node's ways where one would do, and keeps them."""

    def __init__(self, cards: Iterable[Card], rules: Rules, *, whole: bool = False) -> None:
        super().__init__(cards, rules, whole=whole)
        self._least: dict[Node, int] = {}
        self._binary: dict[tuple[Group, Ratio], tuple[tuple[Way, ...], int]] = {}
        """The ways, and the least that any costs. Nodes that differ only in depth share them."""

    def least_cost(self, node: Node) -> int:
        """That of its cheapest form, brackets aside."""
        if (least := self._least.get(node)) is None:
            group, value, _ = node
            least = min(self._costed(group, value)[1], self._least_of(self.unary_ways(node), value))
            if leaf := self.leaf(node):
                least = min(least, cost_of(leaf.expression))
            self._least[node] = least
        return least

    def least_cost_by(self, way: Way, value: Ratio) -> int:
        cost = own_cost(way, value) + self.least_cost(way.left)
        return cost + self.least_cost(way.right) if way.right else cost

    def binary_ways(self, group: Group, goal: Ratio) -> Iterator[Way]:
        return iter(self._costed(group, goal)[0])

    def _costed(self, group: Group, goal: Ratio) -> tuple[tuple[Way, ...], int]:
        if (known := self._binary.get((group, goal))) is None:
            ways = tuple(super().binary_ways(group, goal))
            known = self._binary[group, goal] = ways, self._least_of(ways, goal)
        return known

    def _least_of(self, ways: Iterable[Way], value: Ratio) -> int:
        return min([self.least_cost_by(way, value) for way in ways], default=UNKNOWN)


def own_cost(way: Way, value: Ratio) -> int:
    """That of the step that makes this value, without its operands."""
    cost = step_cost(way.operator, way.left[1], value)
    if way.negates and way.right:
        top, low = exponent = way.right[1]
        cost += step_cost(NEGATIVE, exponent, (-top, low)) + BRACKET_COST
    return cost
