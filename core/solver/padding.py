"""Using up the cards that a solution leaves over, without turning it into another solution."""

from collections.abc import Iterable
from typing import TypeAlias

from make24.core.expression import Expression, Step, to_infix, value_of
from make24.core.operators import Number
from make24.core.solver.cancelling import totals
from make24.core.solver.forms import Form
from make24.core.solver.sameness import core, flatten
from make24.core.solver.solution import (
    BRACKET_COST,
    FRACTION_COST,
    STEP_COSTS,
    Solution,
    cost_of,
    written,
)
from make24.core.solver.tidy import chained

Entry: TypeAlias = tuple[int, str, str]
"""Cost, infix and RPN."""


class Padding:
    """Nothing to add: no card is left over, or none need be used."""

    def __init__(self, cost: int) -> None:
        self.cost = cost

    def pad(self, form: Form, product: bool) -> Entry:
        """A sum or product with the leftover cards worked in, at `self.cost` or more."""
        return form[0] + self.cost, form[1], form[2]


class AddZero(Padding):
    """For cards that make 0."""

    def __init__(self, zero: Expression) -> None:
        super().__init__(cost_of(zero) + STEP_COSTS[0])
        self._terms = sorted(flatten(zero, "+-"), key=lambda term: term[1])
        texts = [("+-"[inverse], written(term)) for term, inverse in self._terms]
        self._infix = "".join(f" {sign} {term.infix}" for sign, term in texts)
        self._rpn = "".join(f" {term.rpn} {sign}" for sign, term in texts)
        run = tuple((*value_of(term).as_integer_ratio(), inverse) for term, inverse in self._terms)
        self._totals = set(totals(run, product=False)) - {(0, 1)}

    def pad(self, form: Form, product: bool) -> Entry:
        cost, infix, rpn, _, run = form
        padded = cost + self.cost, infix + self._infix, rpn + self._rpn
        # The new terms could stand in for old ones only where both come to the same.
        if self._totals.isdisjoint(totals(run, product)[-1 if product else 0 :]):
            return padded
        bare = Solution(infix, rpn).expression
        if core(Solution(*padded[1:]).expression).key == core(bare).key:
            return padded
        apart = self._beside_a_card(bare)
        return max(cost_of(apart), padded[0]), *written(apart)

    def _beside_a_card(self, part: Expression, in_sum: bool = False) -> Expression:
        """In a chain of their own with one card, they can't stand in for anything simpler."""
        if isinstance(part, Step):
            return part._replace(left=self._beside_a_card(part.left, part.operator in "+-"))
        if not in_sum:
            return chained("+-", [(part, False), *self._terms])
        sides = [[(t, False) for t, inverse in self._terms if inverse == side] for side in (0, 1)]
        added, taken = (chained("+-", side) for side in sides)
        return chained("*/", [(part, False), *flatten(added, "*/"), *flatten(taken, "*/", True)])


class TimesOne(Padding):
    """For cards that make 1 and can't make 0: a card, or a sum."""

    def __init__(self, one: Expression) -> None:
        bracketed = isinstance(one, Step)
        super().__init__(cost_of(one) + STEP_COSTS[2] + BRACKET_COST * bracketed)
        self._infix = f"({to_infix(one)})" if bracketed else to_infix(one)
        self._rpn = written(one).rpn

    def pad(self, form: Form, product: bool) -> Entry:
        """The 1 joins the last term, where it needs no brackets."""
        cost, infix, rpn, _, run = form
        last = totals(run, product)[-1] if product else run[-1][:2]
        # As a factor it could stand in for another way to write 1. As a divisor it never can.
        rival = last == (1, 1) and not (self._infix == "1" and infix[-4:] in (" + 1", " - 1"))
        sign = "/" if rival or cost >= FRACTION_COST else "*"
        end = len(rpn) if product or len(run) == 1 else -2
        rpn = f"{rpn[:end]} {self._rpn} {sign}{rpn[end:]}"
        return cost + self.cost, f"{infix} {sign} {self._infix}", rpn


class TimesRest(Padding):
    """For a target of 0, which any card may multiply."""

    def __init__(self, rest: Iterable[Number]) -> None:
        self._rest = sorted(rest)
        super().__init__(STEP_COSTS[2] * len(self._rest))

    def pad(self, form: Form, product: bool) -> Entry:
        cost, infix, rpn, _, run = form
        open_sum = len(run) > 1
        for card in self._rest:
            # A sum times a card 0 would count as the solution that is that card.
            sign = "+" if open_sum and card == 0 else "*"
            if open_sum and sign == "*":
                infix, open_sum = f"({infix})", False
            infix, rpn = f"{infix} {sign} {to_infix(card)}", f"{rpn} {card} {sign}"
        return cost + self.cost, infix, rpn
