"""Which of the 24 game's nine techniques a solution uses."""

from typing import NamedTuple

from make24.core.expression import Expression, Step, value_of
from make24.core.operators import DIVIDE, Number

# What sets a solution apart comes before the plain shapes that most solutions have.
_MOST_TELLING_FIRST = (
    "fraction",
    "factor_out",
    "difference_of_products",
    "go_large",
    "cancel_pair",
    "make_one",
    "product_adjust",
    "factor_pair",
    "plain_sum",
)
_SMALL = 24
"""To go large is to pass both the target and this."""


class _Chain(NamedTuple):
    """A run of + and −, or of × and ÷, less the parts that do nothing."""

    is_sum: bool
    direct: list["_Part"]
    inverse: list["_Part"]
    goes_large: bool


class _Part(NamedTuple):
    value: Number
    chain: _Chain | None
    """None for a card, and for a made one, which serves as a card."""


def techniques_of(expression: Expression) -> tuple[str, ...]:
    """The keys of the techniques in a solution, the most telling first. There is always one."""
    found: set[str] = set()
    while isinstance(expression, Step) and expression.operation.arity == 1:
        expression = expression.left
    whole = _read(expression, max(value_of(expression), _SMALL), found)
    if whole.chain:
        found.update(_shape(whole.chain, found))
    return tuple(key for key in _MOST_TELLING_FIRST if key in found) or ("plain_sum",)


def _read(expression: Expression, small: Number, found: set[str]) -> _Part:
    """What is left of an expression without its padding. Tricks on the way go into `found`."""
    if not isinstance(expression, Step):
        if expression.denominator != 1:  # a card that the player made
            found.add("fraction")
        return _Part(expression, None)
    if not expression.operation.is_basic:
        return _Part(expression.value, None)
    precedence, is_sum = expression.operation.precedence, expression.operation.is_sum
    sides: tuple[list[_Part], list[_Part]] = ([], [])
    large_divisors = []
    pending: list[tuple[Expression, bool]] = [(expression, False)]
    while pending:
        part, inverted = pending.pop()
        if not isinstance(part, Step) or part.operation.precedence != precedence:
            sides[inverted].append(_read(part, small, found))
            if not is_sum and isinstance(part, Step) and part.value == 1:
                found.add("make_one")
            continue
        if part.value.denominator != 1:
            found.add("fraction")
        if part.operation is DIVIDE and isinstance(part.left, Step) and part.left.value > small:
            large_divisors.append(value_of(part.right))
        pending += (part.left, inverted), (part.right, inverted != part.operation.is_inverse)

    idle = 0 if is_sum else 1
    direct, inverse = ([part for part in side if part.value != idle] for side in sides)
    if inverse and _cancel(direct, inverse):
        found.add("cancel_pair" if is_sum or direct or inverse else "make_one")
    if not inverse and len(direct) <= 1:
        return direct[0] if direct else _Part(expression.value, None)
    goes_large = any(part.value in large_divisors for part in inverse)
    if goes_large:
        found.add("go_large")
    if is_sum and _share_a_factor(direct + inverse):
        found.add("factor_out")
    return _Part(expression.value, _Chain(is_sum, direct, inverse, goes_large))


def _cancel(direct: list[_Part], inverse: list[_Part]) -> bool:
    """Takes out the pairs of equal value, and says whether there were any."""
    count = len(inverse)
    for part in inverse.copy():
        for twin in direct:
            if twin.value == part.value:
                direct.remove(twin)
                inverse.remove(part)
                break
    return len(inverse) < count


def _is_scaled(part: _Part) -> bool:
    return part.chain is not None and not part.chain.is_sum


def _factors(part: _Part) -> list[_Part]:
    """What is multiplied together in a product. A bare quotient has none."""
    chain = part.chain
    return chain.direct if chain and not chain.is_sum and len(chain.direct) > 1 else []


def _share_a_factor(terms: list[_Part]) -> bool:
    """Whether a card that multiplies in one term stands in another too: 7 × 8 − 4 × 8."""
    seen = {term.value for term in terms if not term.chain}
    for factors in filter(None, map(_factors, terms)):
        cards = {factor.value for factor in factors if not factor.chain}
        if cards & seen:
            return True
        seen |= cards
    return False


def _shape(chain: _Chain, found: set[str]) -> tuple[str, ...]:
    """The technique that the outermost chain stands for."""
    if not chain.is_sum:
        if chain.goes_large or "fraction" in found:
            return ()
        return ("factor_pair",) if len(chain.direct) > 1 else ("go_large",)
    if any(map(_is_scaled, chain.direct)) and any(map(_factors, chain.inverse)):
        return ("difference_of_products",)
    is_scaled = any(map(_is_scaled, chain.direct + chain.inverse))
    return ("product_adjust",) if is_scaled else ("plain_sum",)
