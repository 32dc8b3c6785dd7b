"""Writing each solution of a node once, in normal form.

A chain in normal form has its direct members first, then its inverse ones, each in falling rank,
and no subset of its members cancels out. A chain grows by one member at a time, and only in ways
that keep it so. No rearrangement is ever written, so none has to be weeded out.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from heapq import nsmallest
from operator import attrgetter
from typing import TypeAlias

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
from make24.core.solver.search.arrays import Array
from make24.core.solver.search.graph import IDLE, KINDS, STEP_OPERATORS, Graph, Steps

STEPS_PER_BATCH = 256
WORK_PER_CARD = 3
"""Roughly how many times more forms a step gives if its node has one more card."""

_StepRow: TypeAlias = tuple[int, int, int, int]
"""A step's slot, operator, left node and right node."""
_STEPS = [
    (each.symbol, each.precedence, each.is_inverse, OPERATOR_COSTS[each.symbol])
    for each in STEP_OPERATORS
]
_simplicity = attrgetter("cost", "infix")


class Form(Struct, eq=False, gc=False):
    """A chain in normal form. A card, or a member ready to be joined on, is a chain of one."""

    cost: int
    infix: str
    rpn: str
    rank: int
    """That of its last member: its node's number, less the count of nodes if it is inverse."""
    place: int
    """That of its last member among its node's forms, which decides between equal ranks."""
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
    """The normal forms of a graph's nodes that use only the given steps."""

    def __init__(self, graph: Graph, steps: Steps, progress: OnProgress) -> None:
        self._graph, self._steps, self._progress = graph, steps, progress
        self._share_done = 0.0
        self._droppable = {kind: DroppableTotals(kind) for kind in (SUM, PRODUCT)}
        # Nodes of 7 or 8 cards have the most forms and are seldom needed twice: theirs aren't kept.
        self._kept_slots = KINDS * bisect_left(graph.sizes, MOST_NUMBERS - 1)
        self._members: list[list[Form] | None] = [None] * (KINDS * len(graph.sizes))
        self._chains: defaultdict[int, list[Form]] = defaultdict(list)
        for batch in self._batches(0, self._kept_slots):
            self._build(batch)

    def distinct(self, node: int, kind: int) -> Iterable[Form]:
        """The node's different sums, or its different products. A card counts as either."""
        graph, slot = self._graph, KINDS * node + kind
        size, ratio = graph.sizes[node], graph.ratios[node]
        if size == 1:
            card = graph.value(node)
            return [Form(0, to_infix(card), str(card), 0, 0, ((*ratio, False),))]
        forms = self._chains[slot] if slot < self._kept_slots else self._streamed(slot)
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

    def _streamed(self, slot: int) -> Iterator[Form]:
        for batch in self._batches(slot, slot + 1):
            self._build(batch)
            yield from self._chains.pop(slot, ())

    def _as_members(self, node: int, kind: int) -> list[Form]:
        """The node's products as terms of a sum, or its sums as factors of a product."""
        values = ((*self._graph.ratios[node], False),)
        bracket = kind == PRODUCT and self._graph.sizes[node] > 1
        members: list[Form] = []
        for f in self.distinct(node, PRODUCT if kind == SUM else SUM):
            cost, infix = (f.cost + BRACKET_COST, f"({f.infix})") if bracket else (f.cost, f.infix)
            members.append(
                Form(cost, infix, f.rpn, node, len(members), values, f.operator, f.left, f.right)
            )
        if (slot := KINDS * node + kind) < self._kept_slots:
            self._members[slot] = members
        return members

    def _build(self, steps: Iterable[_StepRow]) -> None:
        """Add the chains that end with these steps. A long listing spends its time here."""
        ratios, members, chains = self._graph.ratios, self._members, self._chains
        kept_slots, nodes = self._kept_slots, len(ratios)
        for slot, operator, left, right in steps:
            if slot % KINDS == IDLE:
                continue
            symbol, kind, inverse, step_cost = _STEPS[operator]
            if (lasts := members[KINDS * right + kind]) is None:
                lasts = self._as_members(right, kind)
            if not lasts:
                continue
            left_slot = KINDS * left + kind
            if (singles := members[left_slot]) is None:
                singles = self._as_members(left, kind)
            longer = chains[left_slot] if left_slot < kept_slots else [*self._streamed(left_slot)]
            # The new member would cancel any subset of the earlier ones that has this total.
            numerator, denominator = cancelled = ratios[right]
            if not inverse:
                cancelled = (-numerator, denominator) if kind == SUM else (denominator, numerator)
            rank, added = right - nodes if inverse else right, ((numerator, denominator, inverse),)
            if ratios[slot // KINDS][1] > 1:
                step_cost += FRACTION_COST
            droppable, keep = self._droppable[kind], chains[slot].append
            for start in singles + longer:
                if start.rank < rank:
                    continue
                if len(start.values) > 1 and cancelled in droppable[start.values]:
                    continue
                values = start.values + added
                for last in lasts if start.rank > rank else lasts[: start.place + 1]:
                    cost = start.cost + last.cost + step_cost
                    infix = f"{start.infix} {symbol} {last.infix}"
                    rpn = f"{start.rpn} {last.rpn} {symbol}"
                    keep(Form(cost, infix, rpn, rank, last.place, values, symbol, start, last))

    def _batches(self, first_slot: int, stop_slot: int) -> Iterator[Iterable[_StepRow]]:
        """The steps of these slots. Each comes after all those that make its operands."""
        slots, rows = self._steps
        first, stop = slots.searchsorted((first_slot, stop_slot)).tolist()
        for start in range(first, stop, STEPS_PER_BATCH):
            batch = slice(start, min(start + STEPS_PER_BATCH, stop))
            yield zip(slots[batch].tolist(), *rows[batch].T.tolist(), strict=True)
            if len(slots) > STEPS_PER_BATCH:
                self._share_done += self._shares[batch].sum()
                self._progress(min(self._share_done, 1))

    @cached_property
    def _shares(self) -> Array:
        """Of the whole work, for each step."""
        work = WORK_PER_CARD ** np.take(self._graph.sizes, self._steps.slot // KINDS)
        shares: Array = work / work.sum()
        return shares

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
