"""The nodes that lead to a goal, each with the least that it and the rest of a solution cost."""

from collections import defaultdict

from msgspec import Struct

from make24.core.arithmetic import Number, Ratio, divide
from make24.core.expression import operand_ranks
from make24.core.operators import NEGATIVE, OPERATORS, Operator
from make24.core.rules import Rules
from make24.core.solver.general.forms import Form
from make24.core.solver.general.search import Node, Search, Way
from make24.core.solver.listing.chains import CHAIN_OPERATORS
from make24.core.solver.listing.solution import BRACKET_COST, CARD_COST, cost_of, step_cost

UNKNOWN = 10**9


class Vertex(Struct, eq=False, gc=False):
    """A node and its last steps. It leads only to its operands, so there is never a cycle."""

    value: Number
    leaf: Form | None
    inside: int = UNKNOWN
    """The least cost of its own forms, brackets aside."""
    outside: int = UNKNOWN
    """The least cost of the rest of a solution that uses it."""
    place: int = 0
    """In the graph. Its operands have lower ones."""
    edges: list["Edge"] = []
    is_answer: bool = False


class Edge(Struct, gc=False):
    """A way, as the graph holds it."""

    way: Way
    operands: tuple[Vertex, ...]
    cost: int
    """That of its own step."""
    least_cost: int
    """With the cheapest forms of its operands."""
    ranks: tuple[int, int]
    """The least precedence that each operand can have without brackets."""
    flattens: int
    """A right operand of this kind is passed over, since `a + (b + c)` is `a + b + c`."""

    def cost_with(self, left: Form, right: Form | None) -> int:
        cost = self.cost + left.cost + BRACKET_COST * (left.kind < self.ranks[0])
        return cost + right.cost + BRACKET_COST * (right.kind < self.ranks[1]) if right else cost


class Graph(dict[Node, Vertex]):
    """Every vertex comes after its operands."""

    def __init__(self, search: Search, goal: Ratio) -> None:
        self._search = search
        self.uses: dict[Vertex, list[tuple[Vertex, int, int]]] = defaultdict(list)
        """Of each vertex: each vertex, edge and side where it is an operand."""
        self._shapes = {
            symbol: (operand_ranks(each), _flattens(each, search.rules))
            for symbol, each in OPERATORS.items()
        }
        for node in search.answers(goal):
            self[node].is_answer = True
            self[node].outside = 0 if search.rules.use_all else CARD_COST * len(node[0])
        for vertex in reversed(self.values()):
            for edge in vertex.edges:
                total = vertex.outside + edge.least_cost
                for operand in edge.operands:
                    operand.outside = min(operand.outside, total - operand.inside)

    @property
    def edge_count(self) -> int:
        return sum(len(vertex.edges) for vertex in self.values())

    def __missing__(self, node: Node) -> Vertex:
        vertex = Vertex(divide(*node[1]), None)
        if leaf := self._search.leaf(node):
            vertex.leaf = Form(leaf.expression, cost_of(leaf.expression), leaf.has_power)
            vertex.inside = vertex.leaf.cost
        for way in sorted(set(map(_larger_first, self._search.ways(node))), key=_preference):
            edge = self._edge(way, vertex.value)
            for side, operand in enumerate(edge.operands):
                self.uses[operand].append((vertex, len(vertex.edges), side))
            vertex.edges.append(edge)
            vertex.inside = min(vertex.inside, edge.least_cost)
        vertex.place = len(self)
        self[node] = vertex
        return vertex

    def _edge(self, way: Way, value: Number) -> Edge:
        operands = tuple([self[operand] for operand in way.operands])
        cost = step_cost(way.operator, operands[0].value, value)
        ranks, flattens = self._shapes[way.operator.symbol]
        if way.negates:
            exponent = operands[1].value
            cost += step_cost(NEGATIVE, exponent, -exponent) + BRACKET_COST
            ranks = ranks[0], operand_ranks(NEGATIVE)[0]
        least_cost = cost + sum([operand.inside for operand in operands])
        return Edge(way, operands, cost, least_cost, ranks, flattens)


def _flattens(operator: Operator, rules: Rules) -> int:
    """Without +, though, `a - (b - c)` can be written in no other way."""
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
