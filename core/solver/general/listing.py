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
from make24.core.solver.general.forms import Form
from make24.core.solver.general.graph import Graph, Vertex
from make24.core.solver.general.hand import Card
from make24.core.solver.general.search import Search
from make24.core.solver.listing.solution import FRACTION_COST, Solution, write_out

MOST_EDGES = 15_000
"""With the extra operators, an edge leads to some ten forms. So more would take many seconds."""
MOST_FORMS = 250_000
FORMS_PER_REPORT = 1_024
TOO_MANY = "there are too many solutions to list: ask for the first with --limit 1000"


class Entry(NamedTuple):
    solution: Solution
    key: str


class Listing:
    def __init__(self, cards: tuple[Card, ...], goal: Ratio, rules: Rules) -> None:
        self._cards, self._goal, self._rules = cards, goal, rules
        self._head: list[Entry] = []
        """Those written so far. A hand's grade, hints and reveal all start with the same ones."""

    @cached_property
    def _whole_graph(self) -> Graph:
        return Graph(Search(self._cards, self._rules, whole=True), self._goal)

    @cached_property
    def _graph(self) -> Graph:
        return Graph(Search(self._cards, self._rules), self._goal)

    @property
    def is_too_long(self) -> bool:
        """Whether the full list is refused before any of it is written."""
        return bool(self._rules.extras) and (
            self._whole_graph.edge_count > MOST_EDGES or self._graph.edge_count > MOST_EDGES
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
                raise TooManySolutions(TOO_MANY)
        yield from sorted(tied)

    def _forms(self) -> Iterator[tuple[int, Form | None]]:
        """The cheapest solutions have only whole steps, and those take far less searching."""
        rules = self._rules
        if rules.least_step is None and (rules.allows(DIVIDE) or rules.extras):
            yield from takewhile(lambda taken: taken[0] < FRACTION_COST, _Agenda(self._whole_graph))
            yield FRACTION_COST, None
        yield from _Agenda(self._graph)


_Waiting: TypeAlias = tuple[int, int, int, int, Vertex, Form, Form | None]
"""The least total cost, three ways to break a tie, and a vertex with the forms of its operands."""
_LEAF = -1


class _Agenda:
    def __init__(self, graph: Graph) -> None:
        self._heap: list[_Waiting] = []
        self._order, self._uses = count(), graph.uses
        self._kept: dict[Vertex, dict[object, Form]] = defaultdict(dict)
        for vertex in graph.values():
            if vertex.leaf:
                self._push(vertex.leaf.cost, vertex, _LEAF, vertex.leaf, None)

    def __iter__(self) -> Iterator[tuple[int, Form | None]]:
        """For each form taken: its total cost, and itself if it is a new form of an answer."""
        while self._heap:
            total, _, choice, _, vertex, form, right = heappop(self._heap)
            if choice != _LEAF:
                way, cost = vertex.edges[choice].way, total - vertex.outside
                form = Form.joining(way, form, right, vertex.value, cost)
            is_new = self._kept[vertex].setdefault(form.key, form) is form
            yield total, form if is_new and vertex.is_answer else None
            if is_new:
                self._build_on(vertex, form)

    def _build_on(self, vertex: Vertex, form: Form) -> None:
        for parent, choice, side in self._uses[vertex]:
            edge = parent.edges[choice]
            if len(edge.operands) == 1:
                self._push(edge.cost_with(form, None), parent, choice, form, None)
                continue
            for other in self._kept[edge.operands[1 - side]].values():
                left, right = (other, form) if side else (form, other)
                if right.kind != edge.flattens:
                    self._push(edge.cost_with(left, right), parent, choice, left, right)

    def _push(self, cost: int, vertex: Vertex, choice: int, left: Form, right: Form | None) -> None:
        total = cost + vertex.outside
        heappush(self._heap, (total, vertex.place, choice, next(self._order), vertex, left, right))
