"""Working forwards: every value that a group of cards can make."""

from collections.abc import Collection, Iterator

from make24.core.arithmetic import Ratio
from make24.core.operators import BASIC, POWER
from make24.core.rules import Rules
from make24.core.solver.general.hand import Group, Hand, splits
from make24.core.solver.general.ratios import negated, powers, results, unary_results


class Tables(dict[Group, set[Ratio]]):
    """Each group's values, worked out when they are first asked for.

    A free minus can turn any sign, so then sizes are enough, unless `signed` asks for more.
    """

    def __init__(self, hand: Hand, rules: Rules, signed: bool = False) -> None:
        self.hand, self.rules = hand, rules
        self.basic = [operator for operator in BASIC if rules.allows(operator)]
        self.unary = [operator for operator in rules.extras if operator.arity == 1]
        self.signed = rules.least_step is None and (signed or not rules.has_free_minus)
        self.may_negate = rules.least_step is None and rules.has_free_minus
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
        least = self.rules.least_step
        if least is None:
            return self.signed or value[0] >= 0
        return value[1] == 1 and value[0] >= least

    def in_batches(self, group: Group) -> Iterator[set[Ratio]]:
        """The group's values, some of them in more than one batch."""
        most_nested = self.rules.most_nested
        for value, leaf in self.hand.leaves[group].items():
            yield self.with_unary({value}, most_nested - leaf.nested)
        for small, large in splits(group):
            xs, ys = self[small], self[large]
            made = self.powers(xs, ys).union(*(results(each, xs, ys) for each in self.basic))
            yield self.with_unary(self._legal(made), most_nested)

    def powers(self, xs: set[Ratio], ys: set[Ratio]) -> set[Ratio]:
        if not self.rules.allows(POWER):
            return set()
        return powers(xs, self._exponents(ys)) | powers(ys, self._exponents(xs))

    def with_unary(self, values: set[Ratio], depth: int) -> set[Ratio]:
        """These values, and what up to so many unary operators make of them."""
        if depth <= 0 or not self.unary:
            return values
        made = set[Ratio]().union(*(unary_results(each, values) for each in self.unary))
        return values | self.with_unary(self._legal(made), depth - 1)

    def _exponents(self, values: set[Ratio]) -> Collection[Ratio]:
        if self.rules.exponents:
            return values.intersection((exponent, 1) for exponent in self.rules.exponents)
        return [*values, *negated(values)] if self.may_negate else values

    def _legal(self, values: set[Ratio]) -> set[Ratio]:
        return values if self.signed else set(filter(self.is_legal, values))
