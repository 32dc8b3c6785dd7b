"""How hard a solution is to work in the head. The amounts are a judgement, not a measurement."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import permutations

from make24.core.arithmetic import Ratio, divide
from make24.core.chains import Member
from make24.core.expression import Expression, Step, combine, has_a_fraction, steps, value_of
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
    # A solution is judged by its least effort, or a large product would lose to a worse fraction.
    orders = (easiest_order(way, rules, keep_whole=False) for way in likely)
    return min(orders, key=_effort_to_find)


def easiest_order(expression: Expression, rules: Rules, keep_whole: bool = True) -> Expression:
    """The same solution, with each sum and product in the order that is least effort. To
    `keep_whole` is to take a large product before a fraction."""
    if not isinstance(expression, Step):
        return expression
    if not expression.operation.is_basic:
        parts = expression.left, expression.right
        left, right = (easiest_order(part, rules, keep_whole) for part in parts)
        return expression._replace(left=left, right=right)
    chain = [
        Member(easiest_order(part, rules, keep_whole), inverse)
        for part, inverse in members_of(expression)
    ]
    return min(
        _orders(chain, expression.operation.precedence, rules),
        key=lambda way: (keep_whole and brings_in_a_fraction(way, rules), effort(way)),
        default=expression,
    )


def _orders(chain: list[Member], precedence: int, rules: Rules) -> Iterable[Expression]:
    """The allowed ways to work a chain that are worth comparing, the usual one first."""
    usual = sorted(
        chain,
        key=lambda member: (
            member.inverse,
            precedence == PRODUCT and not isinstance(member.expression, Step),
            -value_of(member.expression),
        ),
    )
    order_matters = precedence == PRODUCT or rules.has_fraction_cards
    orders = permutations(usual) if order_matters and 2 < len(chain) <= _MOST_FACTORS else [usual]
    ways = (joined(order, precedence) for order in orders)
    return (way for way in ways if way is not None and is_allowed(way, rules))


def brings_in_a_fraction(way: Expression, rules: Rules) -> bool:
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
