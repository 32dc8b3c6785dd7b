"""Writing out the distinct solutions, cheapest first.

Forms wait in a heap, by the least cost of a solution that could use them. The first to be taken
of those that are alike is kept, and is joined to the forms already kept for its fellow operands.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from heapq import heappop, heappush
from itertools import count, islice, takewhile
from typing import NamedTuple, TypeAlias

from make24.core.arithmetic import Ratio
from make24.core.errors import TooManySolutions
from make24.core.operators import DIVIDE
from make24.core.progress import OnProgress, ignore_progress
from make24.core.rules import Rules
from make24.core.solver.general.costs import CostedSearch
from make24.core.solver.general.forms import Form
from make24.core.solver.general.graph import Edge, Graph, Vertex
from make24.core.solver.general.hand import Card
from make24.core.solver.listing.solution import FRACTION_COST, Solution, write_out

MOST_EDGES = 15_000
"""With the extra operators, an edge leads to some ten forms. So more would take many seconds."""
MOST_FORMS = 250_000
FORMS_PER_REPORT = 1_024


class Entry(NamedTuple):
    solution: Solution
    key: str


class Listing:
    def __init__(self, cards: tuple[Card, ...], goal: Ratio, rules: Rules) -> None:
        self._cards, self._goal, self._rules = cards, goal, rules
        self._head: list[Entry] = []
        """Those written so far. A hand's grade, hints and reveal all start with the same ones."""

    @cached_property
    def _whole_search(self) -> CostedSearch:
        return CostedSearch(self._cards, self._rules, whole=True)

    @cached_property
    def _search(self) -> CostedSearch:
        return CostedSearch(self._cards, self._rules)

    @cached_property
    def is_too_long(self) -> bool:
        """Whether the full list is refused before any of it is written."""
        graphs = (Graph(search, self._goal) for search in (self._whole_search, self._search))
        return bool(self._rules.extras) and any(
            any(islice(graph.draw(), MOST_EDGES, None)) for graph in graphs
        )

    def entries(self, progress: OnProgress = ignore_progress) -> Iterator[Entry]:
        """The solutions by cost, and then by text."""
        head = self._head.copy()
        yield from head
        for place, entry in enumerate(islice(self._written(progress), len(head), None), len(head)):
            if place == len(self._head):
                self._head.append(entry)
            yield entry

    def _written(self, progress: OnProgress) -> Iterator[Entry]:
        seen: set[str] = set()
        tied: list[Entry] = []
        tied_cost = 0
        for taken, (cost, form) in enumerate(self._forms()):
            if cost != tied_cost:
                yield from sorted(tied)
                tied, tied_cost = [], cost
            if form and (form.has_power or not self._rules.exponents) and form.core.key not in seen:
                seen.add(form.core.key)
                tied.append(Entry(write_out(form.expression), form.core.key))
            if taken % FORMS_PER_REPORT == 0:
                progress(taken / MOST_FORMS)
            if taken >= MOST_FORMS:
                raise TooManySolutions
        yield from sorted(tied)

    def _forms(self) -> Iterator[tuple[int, Form | None]]:
        """The cheapest solutions have only whole steps, and those take far less searching."""
        rules = self._rules
        if rules.least_step is None and (rules.allows(DIVIDE) or rules.extras):
            whole = _Agenda(Graph(self._whole_search, self._goal))
            yield from takewhile(lambda taken: taken[0] < FRACTION_COST, whole)
            yield FRACTION_COST, None
        yield from _Agenda(Graph(self._search, self._goal))


_Waiting: TypeAlias = tuple[int, tuple[int, int], int, int, Vertex, Edge | None, Form, Form | None]
"""The least total cost, three ways to break a tie, a vertex, and an edge with the forms of its
operands. A leaf has no edge."""


class _Agenda:
    def __init__(self, graph: Graph) -> None:
        self._graph, self._order = graph, count()
        self._heap: list[_Waiting] = []
        self._kept: dict[Vertex, dict[object, Form]] = {}
        self._uses: dict[Vertex, list[tuple[Edge, int]]] = defaultdict(list)
        """Of each vertex: each edge so far where it is an operand, and on which side."""

    def __iter__(self) -> Iterator[tuple[int, Form | None]]:
        """For each form taken: its total cost, and itself if it is a new form of an answer."""
        for vertex in self._graph.answers:
            self._meet(vertex)
        for edge in self._graph.draw():
            while self._heap and self._heap[0][0] < edge.total:
                yield self._take()
            self._admit(edge)
        while self._heap:
            yield self._take()

    def _meet(self, vertex: Vertex) -> None:
        if vertex not in self._kept:
            self._kept[vertex] = {}
            if vertex.leaf:
                self._push(vertex.leaf.cost, vertex, None, vertex.leaf, None)

    def _admit(self, edge: Edge) -> None:
        for side, operand in enumerate(edge.operands):
            self._meet(operand)
            self._uses[operand].append((edge, side))
        for form in self._kept[edge.operands[0]].values():
            self._join(edge, 0, form)

    def _take(self) -> tuple[int, Form | None]:
        total, _, _, _, vertex, edge, form, right = heappop(self._heap)
        if edge:
            form = Form.joining(edge.way, form, right, vertex.value, total - vertex.outside)
        if self._kept[vertex].setdefault(form.key, form) is not form:
            return total, None
        for use, side in self._uses[vertex]:
            self._join(use, side, form)
        return total, form if vertex.is_answer else None

    def _join(self, edge: Edge, side: int, form: Form) -> None:
        """Put the form on that side of the edge, with each form kept for the other."""
        if len(edge.operands) == 1:
            self._push(edge.cost_with(form, None), edge.vertex, edge, form, None)
            return
        for other in self._kept[edge.operands[1 - side]].values():
            left, right = (other, form) if side else (form, other)
            if right.kind != edge.flattens:
                self._push(edge.cost_with(left, right), edge.vertex, edge, left, right)

    def _push(
        self, cost: int, vertex: Vertex, edge: Edge | None, left: Form, right: Form | None
    ) -> None:
        rank = cost + vertex.outside, vertex.height, edge.choice if edge else -1, next(self._order)
        heappush(self._heap, (*rank, vertex, edge, left, right))
