"""Working forwards: every value that a group of cards can make."""

from collections.abc import Collection, Iterable, Iterator
from itertools import chain
from math import inf

from make24.core.arithmetic import Ratio
from make24.core.operators import BASIC, POWER
from make24.core.rules import Rules
from make24.core.solver.general.hand import Group, Hand, splits
from make24.core.solver.general.ratios import (
    all_raised,
    negated,
    powers,
    raisable,
    results,
    unary_results,
)


class Tables(dict[Group, set[Ratio]]):
    """Each group's values, worked out when they are first asked for.

    A free minus can turn any sign, so then sizes are enough, unless `signed` asks for more.
    With `whole`, no step makes a fraction.
    """

    def __init__(self, hand: Hand, rules: Rules, signed: bool, whole: bool) -> None:
        self.hand, self.rules = hand, rules
        self.basic = [operator for operator in BASIC if rules.allows(operator)]
        self.unary = [operator for operator in rules.extras if operator.arity == 1]
        self.signed = rules.least_step is None and (signed or not rules.has_free_minus)
        self.may_negate = rules.least_step is None and rules.has_free_minus
        self.whole = whole or rules.least_step is not None
        self._least = -inf if self.signed else rules.least_step or 0
        self._sizes: dict[Group, set[float]] = {}

    def __missing__(self, group: Group) -> set[Ratio]:
        self[group] = values = set[Ratio]().union(*self.in_batches(group))
        return values

    def sizes(self, group: Group) -> set[float]:
        if group not in self._sizes:
            self._sizes[group] = {abs(top) / low for top, low in self[group]}
        return self._sizes[group]

    def is_legal(self, value: Ratio) -> bool:
        """Whether a step may make it."""
        return value[0] >= self._least and (value[1] == 1 or not self.whole)

    def in_batches(self, group: Group) -> Iterator[set[Ratio]]:
        """The group's values, some of them in more than one batch."""
        yield self.of_leaves(group)
        for small, large in splits(group):
            xs, ys = self[small], self[large]
            values = self.basic_results(xs, ys)
            values |= self.powers(xs, ys)
            yield from (values, self._unary_on(values, 0))

    def of_leaves(self, group: Group) -> set[Ratio]:
        leaves = self.hand.leaves[group].items()
        return set[Ratio]().union(
            *(self.with_unary({value}, leaf.nested) for value, leaf in leaves)
        )

    def basic_results(self, xs: Collection[Ratio], ys: Collection[Ratio]) -> set[Ratio]:
        return self._legal(results(each, xs, ys) for each in self.basic)

    def powers(self, xs: set[Ratio], ys: set[Ratio]) -> set[Ratio]:
        sides = ((xs, ys), (ys, xs)) if self.rules.allows(POWER) else ()
        return self._legal(self._powers(bases, others) for bases, others in sides)

    def with_unary(self, values: set[Ratio], nested: int = 0) -> set[Ratio]:
        """These values, which have so many unary operators on top, and what more of those make."""
        return values | self._unary_on(values, nested)

    def _unary_on(self, values: set[Ratio], nested: int) -> set[Ratio]:
        if nested >= self.rules.most_nested or not self.unary:
            return set()
        operands = raisable(values)
        made = self._legal(unary_results(each, operands) for each in self.unary)
        return self.with_unary(made, nested + 1)

    def _powers(self, bases: set[Ratio], others: set[Ratio]) -> set[Ratio]:
        if self.rules.exponents:
            exponents = others.intersection((each, 1) for each in self.rules.exponents)
            return set[Ratio]().union(*(all_raised(bases, each) for each in exponents))
        return powers(bases, [*others, *negated(others)] if self.may_negate else others)

    def _legal(self, batches: Iterable[set[Ratio]]) -> set[Ratio]:
        return set(filter(self.is_legal, chain.from_iterable(batches)))
