"""What the editions add to the difficulty of a way. Nobody was timed on them: all is assumed.

A cost comes off the logarithm of the way's rate, so 0.7 makes a way half as likely to be found.
"""

from math import log

from make24.core.expression import Expression, Step, steps, value_of
from make24.core.operators import (
    ADD,
    CUBE,
    CUBE_ROOT,
    FACTORIAL,
    JOIN,
    POWER,
    ROOT,
    SQUARE,
    Number,
    distance,
)
from make24.core.rules import Rules

_OPERATORS = {JOIN: 1, SQUARE: 0.5, CUBE: 1, ROOT: 1, CUBE_ROOT: 1.5, POWER: 1.5, FACTORIAL: 1.5}
_HIDDEN = 1.0  # for an extra operator on something that has to be made first
_LARGE = 0.4  # times the logarithm of the largest number in its step
_FINE = 0.3  # for each fraction, times the logarithm of its numerator times its denominator
_NEGATIVE = 0.4  # for each negative number in a step
_TO_A_FRACTION = 1.0
# For a child at Primer:
_EASE = 1.0
_COUNTING = 0.08  # times the largest number in a step
_NOT_ADDING, _ACROSS_TEN = 0.7, 0.5


def assumed_cost(way: Expression, rules: Rules) -> float:
    return sum(_step_cost(step, rules) for step in steps(way))


def ease_for_a_child(way: Expression) -> float:
    """It stands in for the fitted model, whose adults overlook a plain sum and like to subtract."""
    ease = _EASE
    for step in steps(way):
        *smaller, largest = sorted(map(distance, _numbers_in(step)))
        ease -= _COUNTING * min(float(largest), 50) + _NOT_ADDING * (step.operation is not ADD)
        ease -= _ACROSS_TEN * (max(smaller) < 10 < largest)
    return ease


def _numbers_in(step: Step) -> list[Number]:
    return [*map(value_of, step.operands), step.value]


def _step_cost(step: Step, rules: Rules) -> float:
    numbers = _numbers_in(step)
    cost = _NEGATIVE * sum(number < 0 for number in numbers)
    if rules.has_fraction_cards:
        cost += _FINE * sum(_size(number) for number in numbers[:-1] if number.denominator > 1)
        cost += _TO_A_FRACTION * (step.value.denominator > 1)
    if step.operation in _OPERATORS:
        cost += _OPERATORS[step.operation] + _LARGE * max(map(_size, numbers))
        cost += _HIDDEN * any(isinstance(operand, Step) for operand in step.operands)
    return cost


def _size(number: Number) -> float:
    return log(max(1, abs(number.numerator) * number.denominator))
