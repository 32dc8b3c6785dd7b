"""The operators on ratios: forwards on whole sets of values, and backwards from a goal."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from functools import cache, lru_cache
from itertools import count
from math import gcd, isqrt

from make24.core.arithmetic import (
    LARGEST_EXPONENT,
    LARGEST_RESULT,
    NoResult,
    Ratio,
    as_power,
    perfect_powers,
    raised,
    root,
)
from make24.core.operators import ADD, DIVIDE, FACTORIAL, MULTIPLY, POWER, SUBTRACT, Operator

ZERO, ONE, MINUS_ONE = (0, 1), (1, 1), (-1, 1)


def reduced(top: int, low: int) -> Ratio:
    common = gcd(top, low) if low > 0 else -gcd(top, low)
    return top // common, low // common


def negated(values: Collection[Ratio]) -> list[Ratio]:
    return [(-top, low) for top, low in values]


def inverted(values: Collection[Ratio]) -> list[Ratio]:
    return [(low, top) if top > 0 else (-low, -top) for top, low in values if top]


def results(operator: Operator, xs: Collection[Ratio], ys: Collection[Ratio]) -> set[Ratio]:
    """What one of + − × ÷ makes of each x and each y, either way round."""
    if operator.is_inverse:
        opposite, direct = (negated, ADD) if operator.is_sum else (inverted, MULTIPLY)
        made = results(direct, xs, opposite(ys))
        made.update(opposite(made))
        return made | {ZERO} if operator is DIVIDE and ZERO in ys and inverted(xs) else made
    if operator.is_sum:
        pairs = ((a * d + b * c, b * d) for a, b in xs for c, d in ys)
    else:
        pairs = ((a * c, b * d) for a, b in xs for c, d in ys)
    return {(top // (common := gcd(top, low)), low // common) for top, low in pairs}


def powers(bases: Collection[Ratio], exponents: Collection[Ratio]) -> set[Ratio]:
    """Each base to each exponent. Few pairs can have a result, and only those are tried."""
    if not exponents:
        return set()
    short = [(top, low) for top, low in exponents if max(top, -top, low) <= LARGEST_EXPONENT]
    whole = [exponent for exponent in short if exponent[1] == 1]
    has_roots, made = len(whole) < len(short), set()
    for base in bases:
        if base in (ZERO, ONE, MINUS_ONE):
            tried = exponents
        else:
            tried = short if has_roots and _highest_root(base) > 1 else whole
        made.update([raised(base, exponent) for exponent in tried])
    return {value for value in made if value}


def partners(goal: Ratio, x: Ratio) -> list[tuple[Operator, bool, int, int]]:
    """Each operator, whether x is on its left, and the other operand that then makes the goal.

    Those are not reduced. A product worth 0 is left out, since its other operand may be anything.
    """
    (a, b), (c, d) = goal, x
    ad, bc, bd = a * d, b * c, b * d
    found = [(ADD, False, ad - bc, bd), (SUBTRACT, False, ad + bc, bd)]
    found.append((SUBTRACT, True, bc - ad, bd))
    if a and c:
        found += (MULTIPLY, False, ad, bc), (DIVIDE, False, a * c, bd), (DIVIDE, True, bc, ad)
    return found


def with_a_partner(goal: Ratio, xs: Collection[Ratio], sizes: set[float]) -> Collection[Ratio]:
    """The xs whose partner may have one of these sizes.

    Python rounds a quotient of integers correctly, so equal values have equal floats.
    """
    a, b = abs(goal[0]), goal[1]
    if a == 0:
        return xs
    return [
        (top, d)
        for top, d in xs
        if not (c := abs(top))
        or abs((ad := a * d) - (bc := b * c)) / (bd := b * d) in sizes
        or (ad + bc) / bd in sizes
        or ad / bc in sizes
        or bc / ad in sizes
        or a * c / bd in sizes
    ]


@lru_cache(maxsize=4096)
def as_powers(goal: Ratio) -> list[tuple[Ratio, Ratio]]:
    """Each base and exponent that make the goal, which is not 0, 1 or −1."""
    index, found = _highest_root(goal), []
    least = raised((abs(goal[0]), goal[1]), (1, index))
    for times in count(1):
        if not least or not (base := raised(least, (times, 1))):
            break
        for size, exponent in ((base, reduced(index, times)), (base[::-1], reduced(-index, times))):
            signed = (size, *negated([size]))
            found += [(each, exponent) for each in signed if raised(each, exponent) == goal]
    return found


@lru_cache(maxsize=4096)
def as_powers_to(goal: Ratio, exponents: tuple[int, ...]) -> list[tuple[Ratio, Ratio]]:
    """Each base that makes the goal with one of these exponents, and that exponent."""
    return [(base, (n, 1)) for n in exponents for base in bases_for(goal, (n, 1))]


@lru_cache(maxsize=4096)
def bases_for(goal: Ratio, exponent: Ratio) -> list[Ratio]:
    """The bases that make the goal with this exponent, which is above 0."""
    size = raised((abs(goal[0]), goal[1]), (exponent[1], exponent[0]))
    bases = dict.fromkeys((size, *negated([size]))) if size else ()
    return [base for base in bases if raised(base, exponent) == goal]


def exponent_of(operator: Operator) -> Ratio:
    """That of a square, a cube or a root."""
    assert operator.built_in and operator is not POWER
    return (1, operator.built_in) if operator.apply is root else (operator.built_in, 1)


def raisable(values: Collection[Ratio]) -> set[Ratio]:
    """Without the many that are too large for a square or a factorial, and have no exact root."""
    exact, most = perfect_powers(), isqrt(LARGEST_RESULT)
    return {
        (top, low)
        for top, low in values
        if (low <= most and -most <= top <= most) or (low in exact and abs(top) in exact)
    }


def unary_results(operator: Operator, values: Collection[Ratio]) -> set[Ratio]:
    if operator is FACTORIAL:
        return {result for value, result in factorials().items() if value in values}
    return all_raised(values, exponent_of(operator))


def all_raised(values: Collection[Ratio], exponent: Ratio) -> set[Ratio]:
    """Each value to one exponent, such as 2 or 1/3."""
    if exponent[1] > 1:  # Most values plainly have no exact root.
        exact = perfect_powers()
        tried = [(top, low) for top, low in values if low in exact and (top in exact or top <= 0)]
    else:  # Most are plainly too large.
        most = int(LARGEST_RESULT ** (1 / exponent[0])) + 1
        tried = [(top, low) for top, low in values if low <= most and top <= most]
    return {result for value in tried if (result := raised(value, exponent))}


def unary_operands(operator: Operator, goal: Ratio) -> list[Ratio]:
    if operator is FACTORIAL:
        return [value for value, result in factorials().items() if result == goal]
    return bases_for(goal, exponent_of(operator))


@cache
def factorials() -> dict[Ratio, Ratio]:
    def within_bounds() -> Iterator[tuple[Ratio, Ratio]]:
        with suppress(NoResult):
            for number in count():
                yield (number, 1), FACTORIAL.apply(number, 1).as_integer_ratio()

    return dict(within_bounds())


def _highest_root(value: Ratio) -> int:
    return gcd(as_power(abs(value[0]))[1], as_power(value[1])[1])
