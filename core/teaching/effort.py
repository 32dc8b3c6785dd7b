"""How hard a solution is to work in the head. The amounts are a judgement, not a measurement."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import permutations

from make24.core.arithmetic import Ratio, divide
from make24.core.chains import Member
from make24.core.expression import Expression, Step, combine, steps, value_of
from make24.core.operators import PRODUCT, Number, distance
from make24.core.rule_sets import COUNTDOWN
from make24.core.rules import Rules
from make24.core.teaching.chains import is_allowed, joined, members_of

TABLES = 12
"""People know their times tables this far."""
LARGE = COUNTDOWN.large
ROUND = (20, *LARGE)
LARGEST_STEP = 2_000
_OUT_OF_REACH = 100
_EXTRA = 8  # for a power, a root, a factorial or a join
_MOST_FACTORS = 4
_REORDERED = 12  # ways


def effort(expression: Expression) -> float:
    return sum(map(_step_effort, steps(expression)))


def in_the_head(expression: Expression) -> bool:
    """No step above 2,000, and no product of two numbers above 12 unless one is round."""
    return not any(map(_is_out_of_reach, steps(expression)))


def easiest(ways: Iterable[Expression], rules: Rules) -> Expression:
    """Of ways that are as easy, the first."""
    # Putting factors in a better order seldom lifts a way from far down the list.
    likely = sorted(ways, key=_effort_to_find)[:_REORDERED]
    return min((easiest_order(way, rules) for way in likely), key=_effort_to_find)


def easiest_order(expression: Expression, rules: Rules) -> Expression:
    """The same solution, with each sum and product in the order that is least effort."""
    if not isinstance(expression, Step):
        return expression
    if not expression.operation.is_basic:
        left, right = (easiest_order(part, rules) for part in (expression.left, expression.right))
        return expression._replace(left=left, right=right)
    precedence = expression.operation.precedence
    chain = [
        Member(easiest_order(part, rules), inverse) for part, inverse in members_of(expression)
    ]
    chain.sort(
        key=lambda member: (
            member.inverse,
            precedence == PRODUCT and not isinstance(member.expression, Step),
            -value_of(member.expression),
        )
    )
    reorder = (precedence == PRODUCT or rules.has_fraction_cards) and 2 < len(
        chain
    ) <= _MOST_FACTORS
    orders = (joined(order, precedence) for order in (permutations(chain) if reorder else [chain]))
    allowed = (order for order in orders if order is not None and is_allowed(order, rules))
    return min(
        allowed, key=lambda way: (brings_in_a_fraction(way, rules), effort(way)), default=expression
    )


def has_a_fraction(way: Expression) -> bool:
    return any(step.value.denominator > 1 for step in steps(way))


def brings_in_a_fraction(way: Expression, rules: Rules) -> bool:
    """Of two orders of one solution, such a one is taught last, even after a large product."""
    return not rules.has_fraction_cards and has_a_fraction(way)


def _effort_to_find(way: Expression) -> float:
    """A product that lands far from the target is one that nobody would have tried."""
    terms = (
        [member.expression for member in members_of(way)]
        if isinstance(way, Step) and way.operation.is_sum
        else [way]
    )
    main = max(terms, key=value_of)
    gap = distance(value_of(way), value_of(main)) if isinstance(main, Step) else 0
    return effort(way) + (float(gap) / 25 if gap > 25 else 0)


def _factors(step: Step) -> list[Number]:
    """The two numbers whose times table a × or a ÷ calls on, the smaller first."""
    other = step.value if step.operation.is_inverse else value_of(step.left)
    return sorted((distance(other), distance(value_of(step.right))))


def _is_out_of_reach(step: Step) -> bool:
    if step.operation.precedence != PRODUCT:
        return distance(step.value) > LARGEST_STEP
    factors = _factors(step)
    awkward = factors[0] > TABLES and not any(each in ROUND for each in factors)
    return awkward or distance(step.value) > LARGEST_STEP


def _step_effort(step: Step) -> float:
    left, right = value_of(step.left), value_of(step.right)
    return _effort_of(step.operator, left.as_integer_ratio(), right.as_integer_ratio())


@lru_cache(maxsize=256)
def _effort_of(symbol: str, left: Ratio, right: Ratio) -> float:
    """The orders of one solution share most of their steps. A ratio is quick to look up."""
    step = combine(symbol, divide(*left), divide(*right))
    operator = step.operation
    total = 3 + operator.is_inverse / 2 + 8 * (step.value.denominator != 1)
    total += _OUT_OF_REACH * _is_out_of_reach(step) + (step.value < 0)
    if not operator.is_basic:
        return total + _EXTRA
    if operator.is_sum:
        smaller = min(distance(value_of(step.left)), distance(value_of(step.right)))
        return total + (smaller > TABLES and smaller not in ROUND)
    small, large = _factors(step)
    if small <= 1:
        return total
    known = small <= TABLES and (large <= TABLES or large in ROUND or small in (2, 10))
    return total + 1 + operator.is_inverse + (0 if known else 2) + 2 * (small > TABLES)
