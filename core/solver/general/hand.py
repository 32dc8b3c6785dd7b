"""A hand's groups of cards: how each splits in two, and what it is worth before any step."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from itertools import combinations, permutations
from typing import NamedTuple, TypeAlias

from make24.core.arithmetic import NoResult, Number, Ratio
from make24.core.expression import Expression, Step, combine, steps, value_of
from make24.core.operators import JOIN, NEGATIVE

Group: TypeAlias = tuple[int, ...]
"""Cards by their places in the sorted hand. Equal cards all have the place of the first."""


class Card(NamedTuple):
    """A card's value, and what the rules need to know of how a player has made it."""

    value: Number
    is_dealt: bool = True
    is_joined: bool = False
    nested: int = 0
    """How many unary operators stand on top of it."""
    has_power: bool = False

    @classmethod
    def of(cls, made: Expression) -> "Card":
        if not isinstance(made, Step):
            return cls(+made)  # The plus makes 0.5 into 1/2.
        has_power = any(step.operation.is_power for step in steps(made))
        return cls(made.value, False, made.operation is JOIN, _nested(made), has_power)


def _nested(made: Expression) -> int:
    if not isinstance(made, Step) or made.operation.arity == 2:
        return 0
    return _nested(made.left) + (made.operation is not NEGATIVE)


class Leaf(NamedTuple):
    """One card, or several joined into one number."""

    expression: Expression
    nested: int = 0
    has_power: bool = False


class Hand:
    def __init__(self, cards: Iterable[Card], may_join: bool) -> None:
        self.cards = sorted(cards)
        self.whole: Group = tuple(map(self.cards.index, self.cards))
        self.groups = [self.whole, *(side for split in splits(self.whole) for side in split)]
        self.leaves = {group: self._leaves(group, may_join) for group in self.groups}

    def _leaves(self, group: Group, may_join: bool) -> dict[Ratio, Leaf]:
        cards = [self.cards[place] for place in group]
        if len(cards) == 1:
            found = [Leaf(cards[0].value, cards[0].nested, cards[0].has_power)]
        else:
            found = [Leaf(number) for number in _joins(cards)] if may_join else []
        return {value_of(leaf.expression).as_integer_ratio(): leaf for leaf in found}


def _joins(cards: list[Card]) -> Iterator[Expression]:
    for first, *rest in dict.fromkeys(permutations(cards)):
        if (first.is_dealt or first.is_joined) and all(card.is_dealt for card in rest):
            with suppress(NoResult):
                number: Expression = first.value
                for card in rest:
                    number = combine(JOIN.symbol, number, card.value)
                yield number


@cache
def splits(group: Group) -> list[tuple[Group, Group]]:
    """Each way to part it into a small and a large side. The most even, and quickest, are first."""
    found = []
    for size in range(len(group) // 2, 0, -1):
        for small in dict.fromkeys(combinations(group, size)):
            large = list(group)
            for place in small:
                large.remove(place)
            if len(small) < len(large) or small <= tuple(large):
                found.append((small, tuple(large)))
    return found
