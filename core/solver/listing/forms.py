"""Writing each solution of a node once, in normal form.

A chain in normal form has its direct members first, then its inverse ones, each in falling rank,
and no subset of its members cancels out. A chain grows by one member at a time, and only in ways
that keep it so. No rearrangement is ever written, so none has to be weeded out.
"""

from collections.abc import Iterable, Iterator
from heapq import nsmallest
from itertools import count
from operator import attrgetter

import numpy as np
from msgspec import Struct

from make24.core.expression import Expression, combine, to_infix
from make24.core.operators import PRODUCT, SUM, divide
from make24.core.progress import OnProgress
from make24.core.puzzle import MOST_NUMBERS
from make24.core.solver.listing.sameness import core_of
from make24.core.solver.listing.solution import BRACKET_COST, FRACTION_COST, OPERATOR_COSTS
from make24.core.solver.listing.totals import (
    ONE,
    ZERO,
    ChainValues,
    DroppableTotals,
    has_numerator_of_one,
)
from make24.core.solver.search.graph import KINDS, STEP_OPERATORS, Graph, Steps

RANKS_PER_NODE = 1 << 24
"""A member's rank is its node's number times this, plus its place among that node's forms."""
INVERSE_DEMOTION = 1 << 50
"""Taken off the rank of an inverse member, so that it comes after every direct one."""
CHAINS_PER_REPORT = 512

_STEPS = [(each.symbol, each.is_inverse, OPERATOR_COSTS[each.symbol]) for each in STEP_OPERATORS]
_simplicity = attrgetter("cost", "infix")


class Form(Struct, eq=False, gc=False):
    """A chain in normal form. A card, or a member ready to be joined on, is a chain of one."""

    cost: int
    infix: str
    rpn: str
    rank: int
    """That of its last member. The next member's may be no higher."""
    values: ChainValues
    operator: str = ""
    """The last step is `left operator right`. A card has none."""
    left: "Form | None" = None
    right: "Form | None" = None

    def expression(self) -> Expression:
        if self.left is None or self.right is None:
            return divide(*self.values[0][:2])
        return combine(self.operator, self.left.expression(), self.right.expression())


class Forms:
    """The normal forms of a graph's nodes that use only the given steps, built as needed."""

    def __init__(self, graph: Graph, steps: Steps, progress: OnProgress) -> None:
        self._graph, self._progress, self._built = graph, progress, count(1)
        # The largest nodes have the most forms, and are seldom needed twice.
        self._cached_size = min(graph.hand_size - 1, MOST_NUMBERS - 2)
        self._rows, slots = steps.rows, KINDS * len(graph.sizes)
        self._first_row = np.bincount(steps.slot + 1, minlength=slots + 1).cumsum().tolist()
        self._droppable = {kind: DroppableTotals(kind) for kind in (SUM, PRODUCT)}
        self._chains: dict[int, dict[int, list[Form]]] = {SUM: {}, PRODUCT: {}}
        self._members: dict[int, dict[int, list[Form]]] = {SUM: {}, PRODUCT: {}}

    def distinct(self, node: int, kind: int) -> Iterable[Form]:
        """The node's different sums, or its different products. A card counts as either."""
        graph, size, ratio = self._graph, self._graph.sizes[node], self._graph.ratios[node]
        if size == 1:
            card = graph.value(node)
            return [Form(0, to_infix(card), str(card), 0, ((*ratio, False),))]
        forms = self._build(node, kind) if size > self._cached_size else self._listed(node, kind)
        if kind == SUM:
            return filter(_has_larger_side_first, forms) if ratio == ZERO else forms
        if isinstance(forms, list) and len(forms) < 2:
            return forms
        if ratio == ONE:  # Rule 4: all the products worth 1 are the same solution.
            return nsmallest(1, forms, key=_simplicity)
        if size < 4 or graph.rules.least_step is not None:  # No 1 can be written in two ways.
            return forms
        merged = self._with_ones_merged(forms)
        # A node of four cards can stand twice in one chain, where its forms' order gives rank.
        return filter(set(merged).__contains__, forms) if size == 4 < graph.hand_size else merged

    def _listed(self, node: int, kind: int) -> list[Form]:
        chains = self._chains[kind].get(node)
        if chains is None:
            slot = KINDS * node + kind
            has_steps = self._first_row[slot] < self._first_row[slot + 1]
            chains = list(self._build(node, kind)) if has_steps else []
            if self._graph.sizes[node] <= self._cached_size:
                self._chains[kind][node] = chains
        return chains

    def _as_members(self, node: int, kind: int) -> list[Form]:
        """The node's products as terms of a sum, or its sums as factors of a product."""
        values = ((*self._graph.ratios[node], False),)
        bracket = kind == PRODUCT and self._graph.sizes[node] > 1
        members = []
        forms = self.distinct(node, PRODUCT if kind == SUM else SUM)
        for rank, f in enumerate(forms, node * RANKS_PER_NODE):
            cost, infix = (f.cost + BRACKET_COST, f"({f.infix})") if bracket else (f.cost, f.infix)
            members.append(Form(cost, infix, f.rpn, rank, values, f.operator, f.left, f.right))
        if self._graph.sizes[node] <= self._cached_size:
            self._members[kind][node] = members
        return members

    def _build(self, node: int, kind: int) -> Iterator[Form]:
        """The node's chains of two members or more. A long listing spends its time here."""
        slot, ratios = KINDS * node + kind, self._graph.ratios
        if (built := next(self._built)) % CHAINS_PER_REPORT == 0:
            self._progress(min(built / (2 * len(ratios)), 1))
        chains, members, droppable = self._chains[kind], self._members[kind], self._droppable[kind]
        fraction_cost = FRACTION_COST if ratios[node][1] > 1 else 0
        for operator, left, right in self._rows[
            self._first_row[slot] : self._first_row[slot + 1]
        ].tolist():
            lasts = members[right] if right in members else self._as_members(right, kind)
            if not lasts:
                continue
            singles = members[left] if left in members else self._as_members(left, kind)
            longer = chains[left] if left in chains else self._listed(left, kind)
            symbol, inverse, step_cost = _STEPS[operator]
            # The new member would cancel any subset of the earlier ones that has this total.
            numerator, denominator = cancelled = ratios[right]
            if not inverse:
                cancelled = (-numerator, denominator) if kind == SUM else (denominator, numerator)
            demotion, added = (
                INVERSE_DEMOTION if inverse else 0,
                ((numerator, denominator, inverse),),
            )
            step_cost += fraction_cost
            lowest_rank = lasts[0].rank - demotion
            for start in singles + longer:
                if start.rank < lowest_rank:
                    continue
                if len(start.values) > 1 and cancelled in droppable[start.values]:
                    continue
                values = start.values + added
                for last in lasts:
                    if (rank := last.rank - demotion) > start.rank:
                        break
                    cost = start.cost + last.cost + step_cost
                    infix = f"{start.infix} {symbol} {last.infix}"
                    rpn = f"{start.rpn} {last.rpn} {symbol}"
                    yield Form(cost, infix, rpn, rank, values, symbol, start, last)

    def _with_ones_merged(self, products: Iterable[Form]) -> Iterator[Form]:
        """Rule 4: of products that differ only in how they write a numerator of 1, the simplest."""
        ones = []
        for form in products:
            if form.cost > FRACTION_COST and has_numerator_of_one(form.values):
                ones.append(form)
            else:
                yield form
        if len(ones) > 1:
            ones.sort(key=_simplicity, reverse=True)
            ones = list({core_of(form.expression()).key: form for form in ones}.values())
        yield from ones


def _has_larger_side_first(zero: Form) -> bool:
    """A sum worth 0 is built twice, as `a − b` and as `b − a`. This is true of just one of them."""
    if len(zero.values) == 2 and zero.left and zero.right:
        first, second = zero.left.infix, zero.right.infix  # A tie, broken as in the list: by text.
        return (len(first), first) >= (len(second), second)
    added = [ratio for *ratio, inverse in zero.values if not inverse]
    subtracted = [ratio for *ratio, inverse in zero.values if inverse]
    return (len(added), added) > (len(subtracted), subtracted)
