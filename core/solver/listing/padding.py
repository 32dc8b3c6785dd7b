"""Padding: using up the cards that a solution leaves over, without making it another solution."""

from collections.abc import Iterable
from typing import TypeAlias

from make24.core.chains import CHAIN_OPERATORS, Member, flatten, join, kind_of
from make24.core.expression import Expression, Step, to_infix, value_of
from make24.core.operators import ADD, DIVIDE, MULTIPLY, PRODUCT, SUM, Number
from make24.core.solver.listing.forms import Form
from make24.core.solver.listing.sameness import core_of
from make24.core.solver.listing.solution import FRACTION_COST, OPERATOR_COSTS, cost_of, write_out
from make24.core.solver.listing.totals import ONE, ZERO, subset_totals

Entry: TypeAlias = tuple[int, str, str]
"""A solution's cost, infix and RPN. Entries sort in the order of the list."""


class Padding:
    """Adds nothing: no card is left over, or the rules let cards be left out."""

    def __init__(self, cost: int) -> None:
        self.cost = cost

    def pad(self, form: Form, kind: int) -> Entry:
        """The sum or product with the leftover cards worked in. That adds `self.cost` or more."""
        return form.cost + self.cost, form.infix, form.rpn


class AddZero(Padding):
    """For leftover cards that make 0: `6 * 4` becomes `6 * 4 + 2 - 2`."""

    def __init__(self, zero: Expression, target: Number) -> None:
        super().__init__(cost_of(zero) + OPERATOR_COSTS[ADD.symbol])
        self._terms = sorted(flatten(zero, SUM), key=lambda term: term.inverse)
        self._infix = self._rpn = ""
        for term, inverse in self._terms:
            symbol, text = CHAIN_OPERATORS[SUM][inverse].symbol, write_out(term)
            self._infix += f" {symbol} {text.infix}"
            self._rpn += f" {text.rpn} {symbol}"
        values = [(*value_of(term).as_integer_ratio(), inverse) for term, inverse in self._terms]
        self._totals = set(subset_totals(tuple(values), SUM)) - {ZERO}
        self._target = target.as_integer_ratio()

    def pad(self, form: Form, kind: int) -> Entry:
        cost = form.cost + self.cost
        # If some new terms come to the same as some old ones, rule 3 might drop the old ones.
        old_totals = subset_totals(form.values, SUM) if kind == SUM else [self._target]
        if not self._totals.isdisjoint(old_totals):
            bare = form.expression()
            if core_of(join(SUM, [Member(bare), *self._terms])).key != core_of(bare).key:
                padded = self._beside_first_card(bare)
                return max(cost_of(padded), cost), *write_out(padded)
        return cost, form.infix + self._infix, form.rpn + self._rpn

    def _beside_first_card(self, part: Expression, in_sum: bool = False) -> Expression:
        """In a new chain with one card, the leftovers can't replace anything simpler.

        A factor c becomes `(c + a - b)`, and a term c becomes `c * a / b`.
        """
        if isinstance(part, Step):
            return part._replace(left=self._beside_first_card(part.left, kind_of(part) == SUM))
        if not in_sum:
            return join(SUM, [Member(part), *self._terms])
        factors = [Member(part)]
        for inverse in (False, True):
            side = [Member(term.expression) for term in self._terms if term.inverse == inverse]
            factors += flatten(join(SUM, side), PRODUCT, inverse)
        return join(PRODUCT, factors)


class TimesOne(Padding):
    """For leftover cards that make 1 but not 0: `5 * 5 - 1` becomes `5 * 5 - 1 * (3 - 2)`."""

    def __init__(self, one: Expression, target: Number) -> None:
        super().__init__(cost_of(one, PRODUCT + 1) + OPERATOR_COSTS[MULTIPLY.symbol])
        self._is_card, self._target = not isinstance(one, Step), target.as_integer_ratio()
        infix, self._rpn = write_out(one)
        self._infix = infix if self._is_card else f"({infix})"

    def pad(self, form: Form, kind: int) -> Entry:
        """The 1 joins the last term, where it adds no brackets."""
        term = form.right if kind == SUM else None
        # If that term is another way to write 1, rule 3 might keep the new factor instead of it.
        # It never keeps a divisor instead. Two cards 1 are alike, so there it makes no difference.
        term_is_one = (term.values[0][:2] if term else self._target) == ONE
        both_cards = self._is_card and term is not None and not term.operator
        must_divide = (term_is_one and not both_cards) or form.cost >= FRACTION_COST
        symbol = (DIVIDE if must_divide else MULTIPLY).symbol
        if term and form.left:
            rpn = f"{form.left.rpn} {term.rpn} {self._rpn} {symbol} {form.operator}"
        else:
            rpn = f"{form.rpn} {self._rpn} {symbol}"
        return form.cost + self.cost, f"{form.infix} {symbol} {self._infix}", rpn


class TimesRest(Padding):
    """For a target of 0, which any card may multiply: `3 - 3` becomes `(3 - 3) * 5 * 8`."""

    def __init__(self, rest: Iterable[Number]) -> None:
        self._rest = sorted(rest)
        super().__init__(OPERATOR_COSTS[MULTIPLY.symbol] * len(self._rest))

    def pad(self, form: Form, kind: int) -> Entry:
        infix, rpn, is_sum = form.infix, form.rpn, len(form.values) > 1
        for card in self._rest:
            # A card 0 is added instead: as a factor, rule 3 would keep it and drop the sum.
            operator = ADD if is_sum and card == 0 else MULTIPLY
            if is_sum and operator is MULTIPLY:
                infix, is_sum = f"({infix})", False
            infix += f" {operator.symbol} {to_infix(card)}"
            rpn += f" {card} {operator.symbol}"
        return form.cost + self.cost, infix, rpn
