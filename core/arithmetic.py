"""Exact arithmetic, and the bounds that keep powers and factorials from running away.

The checker and the solver both work through these functions, so they have the same bounds.
"""

import math
from fractions import Fraction
from typing import TypeAlias

Number: TypeAlias = int | Fraction

LARGEST_RESULT = 1_000_000
"""For a power, a factorial or joined cards. In a fraction it bounds both parts."""
_TOO_LARGE = f"is too large: the limit is {LARGEST_RESULT:,}"


class NoResult(ArithmeticError):
    """The message goes on from the step, as in “99! is too large”."""


def divide(left: Number, right: Number) -> Number:
    quotient = Fraction(left, right)
    return quotient.numerator if quotient.denominator == 1 else quotient


def distance(one: Number, other: Number = 0) -> Number:
    return max(one - other, other - one)


def power(base: Number, exponent: Number) -> Number:
    """A fractional exponent takes a root, which must be exact."""
    if base == 0 and exponent <= 0:
        raise NoResult("has no value")
    if exponent.denominator > 1:
        base = root(base, exponent.denominator)
    top, low, times = base.numerator, base.denominator, exponent.numerator
    if times < 0:
        top, low, times = low, top, -times
    height = max(abs(top), abs(low))
    if height == 1:  # 0, 1 and −1 repeat, however long the exponent is
        times = times and 2 - times % 2
    if times > LARGEST_RESULT.bit_length() or height**times > LARGEST_RESULT:
        raise NoResult(_TOO_LARGE)
    return divide(top**times, low**times)


def root(number: Number, index: Number) -> Number:
    if number < 0 and index % 2 == 0:
        raise NoResult("has no value")
    top, low = (_whole_root(abs(part), int(index)) for part in number.as_integer_ratio())
    return divide(-top if number < 0 else top, low)


def _whole_root(number: int, index: int) -> int:
    """Found one bit at a time, from the highest that it can have."""
    if number < 2:
        return number
    found = 0
    if index < number.bit_length():
        for bit in range(number.bit_length() // index, -1, -1):
            if (found + (1 << bit)) ** index <= number:
                found += 1 << bit
    if found < 2 or found**index != number:
        raise NoResult("is not exact")
    return found


def factorial(number: Number, _: Number = 1) -> Number:
    if number < 0 or number.denominator > 1:
        raise NoResult("has no value: ! needs a whole number from 0 up")
    if number > LARGEST_RESULT.bit_length() or math.factorial(int(number)) > LARGEST_RESULT:
        raise NoResult(_TOO_LARGE)
    return math.factorial(int(number))


def join(left: Number, right: Number) -> Number:
    """The digits written together: 1 and 2 make 12."""
    if left <= 0 or right < 0 or left.denominator > 1 or right.denominator > 1:
        raise NoResult("can't be joined: that takes whole cards, and no 0 in front")
    if (joined := int(f"{left}{right}")) > LARGEST_RESULT:
        raise NoResult(_TOO_LARGE)
    return joined
