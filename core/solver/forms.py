"""Each solution of a node written once, in normal form, with nothing idle in it.

A chain is built from the left: its added terms in falling rank, then its subtracted ones, and
likewise factors and divisors. No rearrangement is ever made, so none has to be merged.
"""

from functools import lru_cache
from itertools import count
from typing import TypeAlias

from make24.core.progress import OnProgress
from make24.core.puzzle import MOST_NUMBERS
from make24.core.solver.cancelling import RUNS_KEPT, Cancellable, Run, holds_a_one
from make24.core.solver.graph import PRODUCT, SUM, Graph, Steps
from make24.core.solver.sameness import core
from make24.core.solver.solution import BRACKET_COST, FRACTION_COST, STEP_COSTS, SYMBOLS, Solution

Form: TypeAlias = tuple[int, str, str, int, Run]
"""Cost, infix, RPN, the rank of the last term or factor, and the values in the outer chain."""

NODES_PER_REPORT = 512
FORMS_PER_NODE = 1 << 24
INVERSE_RANK = 1 << 50
"""Taken off the rank of what is subtracted or divides, which so comes last."""


class Forms:
    def __init__(self, graph: Graph, steps: Steps, progress: OnProgress) -> None:
        self._progress, self._built = progress, count(1)
        self._graph = graph
        # Read one at a time, a memoryview is nearly as quick as a list, in a fifth of the memory.
        self._firsts, self._rows = steps.firsts().data, steps.rows.ravel().data
        self._cancellable = Cancellable(product=False), Cancellable(product=True)
        self._holds_a_one = lru_cache(RUNS_KEPT)(holds_a_one)
        self._chains: tuple[dict[int, list[Form]], ...] = {}, {}
        self._members: tuple[dict[int, list[Form]], ...] = {}, {}

    def finished(self, node: int, kind: int) -> list[Form]:
        """The node's different sums, or products. A card counts as both."""
        graph = self._graph
        if graph.sizes[node] == 1:
            card = graph.value(node)
            infix = str(card) if card.denominator == 1 else f"({card})"
            return [(0, infix, str(card), 0, ((*graph.ratios[node], False),))]
        forms = self._chains[kind].get(node)
        if forms is None:
            forms = self._build(node, kind)
        if kind == SUM:
            return forms if graph.ratios[node][0] else self._one_side(forms)
        if len(forms) > 1 and graph.ratios[node] == (1, 1):
            return [min(forms)]
        if len(forms) > 1 and graph.sizes[node] > 3 and graph.rules.least_step is None:
            return self._ones_merged(forms)
        return forms

    def _as_members(self, node: int, kind: int) -> list[Form]:
        """The node's products as terms of a sum, or its sums as factors of a product."""
        run: Run = ((*self._graph.ratios[node], False),)
        ranked = enumerate(self.finished(node, 1 - kind), node * FORMS_PER_NODE)
        if kind == PRODUCT and self._graph.sizes[node] > 1:
            members = [(f[0] + BRACKET_COST, f"({f[1]})", f[2], rank, run) for rank, f in ranked]
        else:
            members = [(f[0], f[1], f[2], rank, run) for rank, f in ranked]
        self._members[kind][node] = members
        return members

    def _build(self, node: int, kind: int) -> list[Form]:
        """Every chain of this kind. The solver spends most of its time in this loop."""
        ratios, cancellable = self._graph.ratios, self._cancellable[kind]
        chains, members = self._chains[kind], self._members[kind]
        forms = chains[node] = []
        if (built := next(self._built)) % NODES_PER_REPORT == 0:
            self._progress(min(built / (2 * len(ratios)), 1))
        fraction = FRACTION_COST if ratios[node][1] > 1 else 0
        rows, slot = self._rows, 3 * node + kind
        for at in range(3 * self._firsts[slot], 3 * self._firsts[slot + 1], 3):
            operator, left, right = rows[at], rows[at + 1], rows[at + 2]
            lasts = members[right] if right in members else self._as_members(right, kind)
            if not lasts:
                continue
            firsts = members[left] if left in members else self._as_members(left, kind)
            begun = chains[left] if left in chains else self._build(left, kind)
            sign, price = SYMBOLS[operator], STEP_COSTS[operator] + fraction
            top, bottom = undone = ratios[right]
            inverse = sign in "-/"
            drop = INVERSE_RANK if inverse else 0
            if not inverse:
                undone = (bottom, top) if kind == PRODUCT else (-top, bottom)
            least, added = lasts[0][3] - drop, ((top, bottom, inverse),)
            for cost, infix, rpn, before, run in firsts + begun:
                if before < least or (len(run) > 1 and undone in cancellable[run]):
                    continue
                run += added
                for extra, last_infix, last_rpn, rank, _ in lasts:
                    if rank - drop > before:
                        break
                    text, postfix = f"{infix} {sign} {last_infix}", f"{rpn} {last_rpn} {sign}"
                    forms.append((cost + extra + price, text, postfix, rank - drop, run))
            if self._graph.sizes[left] == MOST_NUMBERS - 1:
                self._forget(left)
        return forms

    def _forget(self, node: int) -> None:
        """A node of seven cards has the most forms, and is seldom needed twice."""
        for kept in self._chains + self._members:
            kept.pop(node, None)

    def _ones_merged(self, products: list[Form]) -> list[Form]:
        """Where only the way that the same cards write a numerator of 1 differs, the simplest."""
        alike = [
            form for form in products if form[0] > FRACTION_COST and self._holds_a_one(form[4])
        ]
        if len(alike) < 2:
            return products
        keys = {core(Solution(*f[1:3]).expression).key: f for f in sorted(alike, reverse=True)}
        spare = set(alike) - set(keys.values())
        return [form for form in products if form not in spare]

    def _one_side(self, sums: list[Form]) -> list[Form]:
        """Of `a − b` and `b − a`, both worth 0, only one."""
        return [form for form in sums if self._leads(form)]

    def _leads(self, zero: Form) -> bool:
        _, infix, _, rank, run = zero
        if len(run) > 2:
            added, taken = ([value[:2] for value in run if value[2] == side] for side in (0, 1))
            return (len(added), added) > (len(taken), taken)
        node, place = divmod(rank + INVERSE_RANK, FORMS_PER_NODE)
        second = (self._members[SUM].get(node) or self._as_members(node, SUM))[place][1]
        first = infix.removesuffix(f" - {second}")
        return (len(first), first) >= (len(second), second)
