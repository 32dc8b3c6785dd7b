"""What makes a way to a solution easy or hard for a person to see, as named amounts."""

from collections.abc import Iterator
from itertools import combinations
from math import log

from make24.core.coach.techniques import techniques_of
from make24.core.expression import Expression, Step, steps, value_of
from make24.core.operators import MULTIPLY, Number
from make24.core.puzzle import Hand

Feature = tuple[str, float]


def general_features(way: Expression, hand: Hand) -> Iterator[Feature]:
    """Those that mean the same whatever the cards and the target."""
    yield "repeated cards", len(hand) - len(set(hand))
    yield "holds 1", 1 in hand
    holds_fraction = any(card.denominator > 1 for card in hand)
    for technique in techniques_of(way):
        if not (holds_fraction and technique == "fraction"):  # that one is in plain sight
            yield f"technique {technique}", 1
    working = [step for step in steps(way) if step.operation.is_basic]
    for step in working:
        yield from _step_features(step, step is working[-1])


def _step_features(step: Step, is_last: bool) -> Iterator[Feature]:
    operator = step.operator
    left, right = _operands(step)
    parts = (step.left, step.right)
    made = [part for part in parts if isinstance(part, Step) and part.operation.is_basic]
    place = "last" if is_last else "middle" if made else "first"
    yield f"{place} {operator}", 1
    for operand in made:
        yield f"{operand.operator} then {operator}", 1
    if right == step.operation.identity or step.value == 0:
        yield f"{place} step is idle", 1
        return
    yield f"size of the larger in {operator}", _size(max(left, right))
    yield f"size of the smaller in {operator}", _size(min(left, right))
    if left == right:
        yield f"twins in {operator}", 1
    if right == 1:
        yield f"{operator} 1", 1
    if is_last and step.operation.is_sum and right > 1 and step.value % right == 0:
        yield f"last {operator} a factor of the target", 1
        if any(part.operation is MULTIPLY and right in _operands(part) for part in made):
            yield f"last {operator} the same factor again", 1


def timed_features(way: Expression, hand: Hand) -> Iterator[Feature]:
    """Those and the habits of people who make 24 from four playing cards. The hand is sorted."""
    yield from general_features(way, hand)
    yield "constant", 1
    yield f"{len(set(hand))} different cards", 1
    for card in sorted(set(hand) - {1}):
        yield f"holds {card}", 1
    for step in steps(way):
        cards = sorted(part for part in (step.left, step.right) if not isinstance(part, Step))
        for used in cards:
            yield f"card {used} in {'+ or -' if step.operation.is_sum else step.operator}", 0.5
        if len(cards) == 2:
            pairs = sum(list(pair) == cards for pair in combinations(hand, 2))
            yield "pairs that give this first step", log(pairs)
        if cards == list(hand[-2:]):
            yield f"highest two in {step.operator}", 1
        if cards == list(hand[:2]):
            yield "lowest two together", 1
        if step is not way and step.value.denominator == 1 and step.value <= 36:
            yield f"through {step.value}", 1


def _operands(step: Step) -> tuple[Number, Number]:
    return value_of(step.left), value_of(step.right)


def _size(number: Number) -> float:
    """How large a number feels. A round one is as light as a small one: 75 is like 9."""
    for unit in (100, 25, 10) if number >= 25 else ():
        if number % unit == 0:
            return log(1 + 3 * number // unit)
    return log(1 + number)
