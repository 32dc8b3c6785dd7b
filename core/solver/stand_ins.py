"""A short cut to some simple solutions under other rules: the plain engine works on stand-ins.

It is given each card's size, with one card raised to a power if the rules ask for that. The cards
then go back into its solutions, and + and − are swapped to suit their signs.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import TypeAlias

from make24.core.arithmetic import NoResult
from make24.core.expression import (
    Expression,
    Step,
    apply_unary,
    combine,
    has_a_fraction,
    value_of,
)
from make24.core.operators import ADD, BASIC, POWER, SUBTRACT, Number, distance
from make24.core.rules import Rules
from make24.core.solver.api import finish
from make24.core.solver.general.hand import Card
from make24.core.solver.listing.stages import Stages

_Values: TypeAlias = list[Number]

_MANY_CARDS = 4
_NEAR = 100
"""A power this much more than the goal and the largest card is seldom in a simple solution."""


def quick_finish(cards: Sequence[Expression], goal: Number, rules: Rules) -> Expression | None:
    """As `finish`, but the way need only be simple, and not the simplest."""
    is_slow = not rules.is_plain and len(cards) >= _MANY_CARDS
    way = next(quick_ways(cards, goal, rules, 1), None) if is_slow else None
    return finish(cards, goal, rules) if way is None else way


def quick_ways(
    cards: Sequence[Expression], goal: Number, rules: Rules, limit: int
) -> Iterator[Expression]:
    """Ways as `finish` gives them, from about `limit` plain solutions. It may miss any or all."""
    if not (rules.use_all and rules.operators.issuperset(BASIC)):
        return
    hands = list(_hands(cards, goal, rules))
    for hand in hands:
        sized = [(distance(value_of(card)), card) for card in hand]
        plain = Stages([size for size, _ in sized], distance(goal), rules)
        for solution in plain.first(max(1, limit // len(hands))):
            way = _with_signs(solution.expression, sized.copy()).get(goal)
            # An extra operator nearly always gives something simpler than a fraction.
            if way is not None and not (rules.extras and has_a_fraction(way)):
                yield way


def _hands(cards: Sequence[Expression], goal: Number, rules: Rules) -> Iterator[list[Expression]]:
    values = [*map(value_of, cards)]
    made = [*map(Card.of, cards)]
    if not rules.exponents or any(card.has_power for card in made):
        yield [*values]
        return
    reach = distance(goal) + max(map(distance, values)) + _NEAR
    for card in dict.fromkeys(card for card in made if not card.nested):
        place = made.index(card)
        for power, rest in _powers(card.value, [*values[:place], *values[place + 1 :]], rules):
            if power.value != card.value and distance(power.value) <= reach:
                yield [power, *rest]


def _powers(base: Number, others: _Values, rules: Rules) -> Iterator[tuple[Step, _Values]]:
    """Each with the cards that it leaves: an exponent may be free, or one of the others."""
    for operator in rules.extras:
        if operator.is_power and operator.arity == 1:
            with suppress(NoResult):
                yield apply_unary(operator.symbol, base), others
    for place in (others.index(each) for each in rules.exponents if each in others):
        with suppress(NoResult):
            yield combine(POWER.symbol, base, others[place]), others[:place] + others[place + 1 :]


def _with_signs(
    part: Expression, unused: list[tuple[Number, Expression]]
) -> dict[Number, Expression]:
    """By value: how the cards, each after its size, can make this part, its opposite, or both."""
    if not isinstance(part, Step):
        _, card = unused.pop([size for size, _ in unused].index(part))
        return {value_of(card): card}
    lefts, rights = _with_signs(part.left, unused), _with_signs(part.right, unused)
    made: dict[Number, Expression] = {}
    for left in lefts.values():
        for right in rights.values():
            for step in _joined(part, left, right):
                if distance(step.value) == part.value:
                    made.setdefault(step.value, step)
    return dict(sorted(made.items(), reverse=True))  # so that a positive part is tried first


def _joined(like: Step, left: Expression, right: Expression) -> Iterator[Step]:
    yield combine(like.operator, left, right)
    if like.operation.is_sum:
        yield combine(ADD.symbol if like.operation is SUBTRACT else SUBTRACT.symbol, left, right)
        yield combine(SUBTRACT.symbol, right, left)
