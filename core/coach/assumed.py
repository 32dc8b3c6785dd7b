"""What the editions add to the difficulty of a way. Nobody was timed on them: all is assumed.

A cost comes off the logarithm of the way's rate, so 0.7 makes a way half as likely to be found.
"""

from math import log

from make24.core.expression import Expression, Step, steps, value_of
from make24.core.operators import CUBE, CUBE_ROOT, FACTORIAL, JOIN, POWER, ROOT, SQUARE, Number
from make24.core.rules import Rules

_OPERATORS = {JOIN: 1, SQUARE: 1, CUBE: 1.5, ROOT: 1.5, CUBE_ROOT: 2, POWER: 2, FACTORIAL: 2.5}
_HIDDEN = 1.5  # for an extra operator on something that has to be made first
_LARGE = 0.5  # times the logarithm of the largest number in its step
_FINE = 0.3  # for each fraction, times the logarithm of its numerator times its denominator
_NEGATIVE = 0.4  # for each negative number in a step
_TO_A_FRACTION = 1.0


def assumed_cost(way: Expression, rules: Rules) -> float:
    return sum(_step_cost(step, rules) for step in steps(way))


def _step_cost(step: Step, rules: Rules) -> float:
    numbers = [*map(value_of, step.operands), step.value]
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
