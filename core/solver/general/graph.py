"""The nodes that lead to a goal. Only as much is drawn as the solutions asked for can use."""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count

from msgspec import Struct

from make24.core.arithmetic import Number, Ratio, divide
from make24.core.chains import CHAIN_OPERATORS
from make24.core.expression import operand_ranks
from make24.core.operators import NEGATIVE, OPERATORS, Operator
from make24.core.rules import Rules
from make24.core.solver.general.costs import CostedSearch, own_cost
from make24.core.solver.general.forms import Form
from make24.core.solver.general.search import Node, Way
from make24.core.solver.listing.solution import BRACKET_COST, CARD_COST, cost_of


class Vertex(Struct, eq=False, gc=False):
    """A node that some solution uses."""

    node: Node
    value: Number
    leaf: Form | None
    outside: int
    """The least cost of the rest of such a solution."""
    height: tuple[int, int]
    """Its operands have lower ones."""
    is_answer: bool


class Edge(Struct, gc=False):
    """One of a vertex's ways."""

    vertex: Vertex
    choice: int
    """Of two forms as cheap, the one with the lower choice is written."""
    way: Way
    operands: tuple[Vertex, ...]
    cost: int
    """That of its own step."""
    total: int
    """The least cost of a solution that uses it."""
    ranks: tuple[int, int]
    """The least precedence that each operand can have without brackets."""
    flattens: int
    """A right operand of this kind is passed over, since `a + (b + c)` is `a + b + c`."""

    def cost_with(self, left: Form, right: Form | None) -> int:
        cost = self.cost + left.cost + BRACKET_COST * (left.kind < self.ranks[0])
        return cost + right.cost + BRACKET_COST * (right.kind < self.ranks[1]) if right else cost


class Graph:
    def __init__(self, search: CostedSearch, goal: Ratio) -> None:
        self._search, self._answers = search, dict.fromkeys(search.answers(goal))
        self._shapes = {
            symbol: (operand_ranks(each), _flattens(each, search.rules))
            for symbol, each in OPERATORS.items()
        }
        self._vertices: dict[Node, Vertex] = {}
        self._undrawn: list[tuple[int, int, Vertex, int, Way]] = []
        """A heap of the vertices' ways, by total cost and then by age."""
        self._order = count()
        self.answers = [
            self._add(node, 0 if search.rules.use_all else CARD_COST * len(node[0]))
            for node in self._answers
        ]

    def draw(self) -> Iterator[Edge]:
        """The edges not yet drawn, by their total cost, as in an A* search."""
        while self._undrawn:
            total, _, vertex, choice, way = heappop(self._undrawn)
            yield self._edge(total, vertex, choice, way)

    def _edge(self, total: int, vertex: Vertex, choice: int, way: Way) -> Edge:
        operands = tuple([self._vertex(node, total) for node in way.operands])
        ranks, flattens = self._shapes[way.operator.symbol]
        if way.negates:
            ranks = ranks[0], operand_ranks(NEGATIVE)[0]
        cost = own_cost(way, vertex.node[1])
        return Edge(vertex, choice, way, operands, cost, total, ranks, flattens)

    def _vertex(self, node: Node, total: int) -> Vertex:
        """The first edge to reach a node is the cheapest, and so gives its outside cost."""
        return self._vertices.get(node) or self._add(node, total - self._search.least_cost(node))

    def _add(self, node: Node, outside: int) -> Vertex:
        (group, value, depth), leaf = node, self._search.leaf(node)
        form = Form(leaf.expression, cost_of(leaf.expression), leaf.has_power) if leaf else None
        height = len(group), depth
        vertex = Vertex(node, divide(*value), form, outside, height, node in self._answers)
        ways = sorted(set(map(_larger_first, self._search.ways(node))), key=_preference)
        for choice, way in enumerate(ways):
            total = outside + self._search.least_cost_by(way, value)
            heappush(self._undrawn, (total, next(self._order), vertex, choice, way))
        self._vertices[node] = vertex
        return vertex


def _flattens(operator: Operator, rules: Rules) -> int:
    """The precedence of the right operands to skip, since `a + (b + c)` repeats `a + b + c`.
    0 skips none: without +, `a - (b - c)` has no other spelling."""
    kind = operator.precedence
    return kind if operator.is_basic and rules.allows(CHAIN_OPERATORS[kind][0]) else 0


def _rank(node: Node) -> tuple[int, float, Node]:
    group, (top, low), _ = node
    return len(group), top / low, node


def _larger_first(way: Way) -> Way:
    return way.commuted() if way.right and _rank(way.left) < _rank(way.right) else way


def _preference(way: Way) -> tuple[object, ...]:
    """Of two forms as cheap, the better ends with an inverse member, and with the smallest."""
    operator, last = way.operator, _rank(way.right or way.left)
    return not operator.is_inverse, last, operator.symbol, way.left, way.negates
