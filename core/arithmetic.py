"""Exact arithmetic, and the bounds that keep powers and factorials from running away.

The checker and the solver both work through these functions, so they have the same bounds.
"""

import math
from fractions import Fraction
from functools import cache
from typing import TypeAlias

Number: TypeAlias = int | Fraction
Ratio: TypeAlias = tuple[int, int]
"""A numerator and a positive denominator in lowest terms: far quicker than a `Fraction`."""

LARGEST_RESULT = 1_000_000
"""For a power, a factorial, joined cards and what stands under a root. In a fraction it bounds
both parts."""
LARGEST_EXPONENT = LARGEST_RESULT.bit_length()
_TOO_LARGE = f"is too large: the limit is {LARGEST_RESULT:,}"


class NoResult(ArithmeticError):
    """The message goes on from the step, as in “99! is too large”."""


def divide(left: Number, right: Number) -> Number:
    quotient = Fraction(left, right)
    return quotient.numerator if quotient.denominator == 1 else quotient


def distance(one: Number, other: Number = 0) -> Number:
    gap = one - other
    return gap if gap.numerator >= 0 else -gap


def power(base: Number, exponent: Number) -> Number:
    """A fractional exponent takes a root, which must be exact."""
    if result := raised(base.as_integer_ratio(), exponent.as_integer_ratio()):
        return divide(*result)
    if base == 0 or (base < 0 and exponent.denominator % 2 == 0):
        raise NoResult("has no value")
    fits = max(abs(base.numerator), base.denominator) <= LARGEST_RESULT
    if fits and not raised(base.as_integer_ratio(), (1, exponent.denominator)):
        raise NoResult("is not exact")
    raise NoResult(_TOO_LARGE)


def root(number: Number, index: Number) -> Number:
    return power(number, divide(1, index))


def raised(base: Ratio, exponent: Ratio) -> Ratio | None:
    """`power` on ratios. None where it has no result."""
    (top, low), (times, index) = base, exponent
    if top == 0:
        return base if times > 0 else None
    sign, top = (1, top) if top > 0 else (-1, -top)
    if index > 1:
        (top, top_times), (low, low_times) = as_power(top), as_power(low)
        if top_times % index or low_times % index or (sign < 0 and index % 2 == 0):
            return None
        top, low = top ** (top_times // index), low ** (low_times // index)
    if times < 0:
        top, low, times = low, top, -times
    if top != low:  # A power of 1 or −1 stays small, however long the exponent is.
        if times > LARGEST_EXPONENT:
            return None
        top, low = top**times, low**times
        if top > LARGEST_RESULT or low > LARGEST_RESULT:
            return None
    return (sign * top if times % 2 else top), low


def as_power(number: int) -> tuple[int, int]:
    """The lowest base that gives this number, and its exponent: 64 is 2^6, and 1 is 1^0.

    A number past the bound counts as no power of anything.
    """
    return perfect_powers().get(number) or (number, 1)


@cache
def perfect_powers() -> dict[int, tuple[int, int]]:
    """1, and each power up to the largest result, with its least base and that one's exponent."""
    powers = {1: (1, 0)}
    for base in range(math.isqrt(LARGEST_RESULT), 1, -1):
        exponent = 2
        while (number := base**exponent) <= LARGEST_RESULT:
            powers[number] = base, exponent
            exponent += 1
    return powers


def factorial(number: Number, _: Number = 1) -> Number:
    if number < 0 or number.denominator > 1:
        raise NoResult("has no value: ! needs a whole number from 0 up")
    if number > LARGEST_EXPONENT or math.factorial(int(number)) > LARGEST_RESULT:
        raise NoResult(_TOO_LARGE)
    return math.factorial(int(number))


def join(left: Number, right: Number) -> Number:
    """The digits written together: 1 and 2 make 12."""
    if left <= 0 or right < 0 or left.denominator > 1 or right.denominator > 1:
        raise NoResult("can't be joined: that takes whole cards, and no 0 in front")
    if (joined := int(f"{left}{right}")) > LARGEST_RESULT:
        raise NoResult(_TOO_LARGE)
    return joined
