"""Working backwards: the last steps by which a group of cards can make a value."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial, reduce
from itertools import islice
from typing import TypeAlias

from msgspec import Struct

from make24.core.arithmetic import Ratio
from make24.core.operators import DIVIDE, JOIN, MULTIPLY, POWER, Operator
from make24.core.rules import Rules
from make24.core.solver.general.hand import Card, Group, Hand, Leaf, splits
from make24.core.solver.general.powers import Power, PowersMaking
from make24.core.solver.general.ratios import (
    MINUS_ONE,
    ONE,
    ZERO,
    partners,
    reduced,
    results,
    unary_operands,
    with_a_partner,
)
from make24.core.solver.general.tables import Tables

Node: TypeAlias = tuple[Group, Ratio, int]
"""A group, a value for it to make, and how many unary operators may stand on top."""
Test: TypeAlias = Callable[[int, int], bool]


class Way(Struct, frozen=True, gc=False):
    """A node's last step. With + and ×, it stands for both orders."""

    operator: Operator
    left: Node
    right: Node | None = None
    negates: bool = False
    """Whether the right operand, an exponent, has a leading minus."""

    @property
    def operands(self) -> tuple[Node, ...]:
        return (self.left, self.right) if self.right else (self.left,)

    def commuted(self) -> "Way":
        """The other order of + or ×. Any other way has only the one."""
        commutes = self.operator.is_basic and not self.operator.is_inverse
        return Way(self.operator, self.right, self.left) if commutes and self.right else self


class Search:
    """Small groups have tables. A large one's goal is carried back until it meets those.

    It leaves out ways that only turn signs, and gives one value where any would do, as in
    `0 × anything`. An `exhaustive` search gives them all. A `whole` one keeps to whole steps.
    """

    def __init__(
        self, cards: Iterable[Card], rules: Rules, *, exhaustive: bool = False, whole: bool = False
    ) -> None:
        self.hand = Hand(cards, rules.allows(JOIN))
        self.rules, self.tables = rules, Tables(self.hand, rules, exhaustive, whole)
        self.tabled_size = 2 if len(self.hand.whole) <= 4 else 3
        """Groups up to this size are small. Raising it pays when there are many goals."""
        self._exhaustive = exhaustive
        self._depth = rules.most_nested if self.tables.unary else 0
        self._basic = {operator.symbol for operator in self.tables.basic}
        self._has_power, self._powers = rules.allows(POWER), PowersMaking(self.tables)
        self._made: dict[Node, bool] = {}
        self._made_with_power: dict[Node, bool] = {}

    @property
    def usable(self) -> list[Group]:
        """The groups that an answer may use."""
        return [self.hand.whole] if self.rules.use_all else list(dict.fromkeys(self.hand.groups))

    def answers(self, goal: Ratio) -> Iterator[Node]:
        """The nodes that make the goal as the rules ask."""
        nodes = ((group, goal, self._depth) for group in self.usable)
        return filter(self._makes_with_power if self.rules.exponents else self._makes, nodes)

    def reaches(self, goal: Ratio) -> bool:
        return any(self.answers(goal))

    def leaf(self, node: Node) -> Leaf | None:
        group, value, depth = node
        leaf = self.hand.leaves[group].get(value)
        return leaf if leaf and (leaf.nested <= depth or depth == self._depth) else None

    def ways(self, node: Node) -> Iterator[Way]:
        yield from self.binary_ways(*node[:2])
        yield from self.unary_ways(node)

    def binary_ways(self, group: Group, goal: Ratio) -> Iterator[Way]:
        if len(group) == 1 or not self.tables.is_legal(goal):
            return
        powers = self._powers[goal] if self._has_power else ()
        for small, large in splits(group):
            yield from self._basic_ways(small, large, goal)
            if goal in _WITH_ANYTHING:
                yield from self._ways_with_anything(small, large, goal)
                yield from self._ways_with_anything(large, small, goal)
            if powers:
                yield from self._power_ways(small, large, powers)

    def unary_ways(self, node: Node) -> Iterator[Way]:
        group, goal, depth = node
        for operator in self.tables.unary if depth and self.tables.is_legal(goal) else ():
            for value in unary_operands(operator, goal):
                if self._makes(operand := (group, value, depth - 1)):
                    yield Way(operator, operand)

    def _makes(self, node: Node) -> bool:
        group, value, depth = node
        if len(group) <= self.tabled_size:
            if value not in self.tables[group]:
                return False
            if depth == self._depth:
                return True
        if (made := self._made.get(node)) is None:
            made = self._made[node] = bool(self.leaf(node)) or any(self.ways(node))
        return made

    def _makes_with_power(self, node: Node) -> bool:
        if node not in self._made_with_power:
            leaf = self.leaf(node)
            self._made_with_power[node] = bool(leaf and leaf.has_power) or any(
                way.operator.is_power or any(map(self._makes_with_power, way.operands))
                for way in self.ways(node)
            )
        return self._made_with_power[node]

    def _basic_ways(self, small: Group, large: Group, goal: Ratio) -> Iterator[Way]:
        xs: Iterable[Ratio] = self.tables[small]
        if len(large) <= self.tabled_size:
            xs = with_a_partner(goal, self.tables[small], self.tables.sizes(large))
        depth, signed = self._depth, self.tables.signed
        # In a whole search, only a card can be a fraction.
        whole = self.tables.whole and len(large) > 1
        for x in xs:
            for operator, x_is_left, top, low in partners(goal, x):
                fits = (signed or top >= 0) and not (whole and top % low)
                if fits and operator.symbol in self._basic:
                    other = large, reduced(top, low), depth
                    if self._makes(other):
                        own = small, x, depth
                        yield Way(operator, own, other) if x_is_left else Way(operator, other, own)

    def _power_ways(self, small: Group, large: Group, powers: list[Power]) -> Iterator[Way]:
        depth, table = self._depth, self.tables[small]
        for base, exponent, negates in powers:
            if base in table and self._makes(other := (large, exponent, depth)):
                yield Way(POWER, (small, base, depth), other, negates)
            if exponent in table and self._makes(other := (large, base, depth)):
                yield Way(POWER, other, (small, exponent, depth), negates)

    def _ways_with_anything(self, group: Group, others: Group, goal: Ratio) -> Iterator[Way]:
        for operator, value, is_left, test in _WITH_ANYTHING[goal]:
            if not self.rules.allows(operator) or (operator is POWER and self.rules.exponents):
                continue
            if self._makes(own := (group, value, self._depth)):
                for other in self._examples(others, test):
                    yield Way(operator, own, other) if is_left else Way(operator, other, own)

    def _examples(self, group: Group, test: Test) -> list[Node]:
        """Nodes of the group whose values pass the test: 0 if it does, and one other."""
        if self._exhaustive:
            return [(group, value, self._depth) for value in self.tables[group] if test(*value)]
        zero = [(group, ZERO, self._depth)] if test(*ZERO) else []
        others = (
            (group, each, self._depth) for each in self._values(group) if each[0] and test(*each)
        )
        return [*filter(self._makes, zero), *islice(filter(self._makes, others), 1)]

    def _values(self, group: Group) -> Iterator[Ratio]:
        """The group's values, after a few that are simple and likely to be among them."""
        cards = [{self.hand.cards[place].value.as_integer_ratio()} for place in group]
        for operator in self.tables.basic:
            yield from sorted(reduce(partial(results, operator), cards), key=_plainness)
        yield from sorted(self.tables[group], key=_plainness)


def _plainness(value: Ratio) -> tuple[int, bool, int]:
    return value[1], value[0] < 0, abs(value[0])


_WITH_ANYTHING: dict[Ratio, list[tuple[Operator, Ratio, bool, Test]]] = {
    ZERO: [
        (MULTIPLY, ZERO, True, lambda top, low: True),
        (DIVIDE, ZERO, True, lambda top, low: top != 0),
        (POWER, ZERO, True, lambda top, low: top > 0),
    ],
    ONE: [
        (POWER, ONE, True, lambda top, low: True),
        (POWER, ZERO, False, lambda top, low: top != 0),
        (POWER, MINUS_ONE, True, lambda top, low: top % 2 == 0),
    ],
    MINUS_ONE: [(POWER, MINUS_ONE, True, lambda top, low: top * low % 2 == 1)],
}
"""By goal: an operator, one operand, whether that is the left one, and a test of the other."""
