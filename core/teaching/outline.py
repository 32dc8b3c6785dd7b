"""A solution as the plans by which a person would come to it, the first idea first."""

from functools import lru_cache

from make24.core.chains import CHAIN_OPERATORS, Member
from make24.core.expression import Expression, Step, combine, leaves, steps, to_infix, value_of
from make24.core.operators import ADD, DIVIDE, MULTIPLY, PRODUCT, SUM, distance
from make24.core.rules import Rules
from make24.core.teaching.chains import joined, members_of
from make24.core.teaching.checklist import is_plain_sum
from make24.core.teaching.effort import (
    LARGE,
    TABLES,
    brings_in_a_fraction,
    easiest_order,
    effort,
    in_the_head,
)
from make24.core.teaching.plans import Plan, is_idle, plans_in, size, uses_up

_MOST_PLANS = 3
_SEEN_AT_ONCE = 3  # cards, if what they make is small
_SMALL = 100


def outline(solution: Expression, rules: Rules) -> list[Plan]:
    """Each plan's goal is the target of the next. A card that is the target needs no plan."""
    plans: list[Plan] = []
    rest: Expression | None = solution
    while isinstance(rest, Step) and len(plans) < _MOST_PLANS:
        plans.append(plan := first_plan(rest, rules))
        rest = plan.rest
        at_once = _SEEN_AT_ONCE if rules.use_all or plan.goal <= _SMALL else 2
        is_in_sight = size(rest) <= at_once + (plan.operator.arity == 1)
        if is_in_sight or uses_up(plan) or leaves_a_split(plans[0], rules):
            break
    return plans


def first_plan(solution: Step, rules: Rules) -> Plan:
    return _first_plan(solution, rules, to_infix(solution))


@lru_cache(maxsize=64)
def _first_plan(solution: Step, rules: Rules, spelling: str) -> Plan:
    """The spelling is part of the key because 0.5 equals 1/2."""
    return min(plans_in(solution, rules), key=lambda plan: _unlikeliness(plan, rules))


def as_taught(solution: Expression, rules: Rules) -> Expression:
    """The solution written as its plans work it."""
    if not isinstance(solution, Step) or is_one_step(solution) or split_parts(solution):
        return _with_split_shown(solution, rules)
    if is_plain_sum(solution, rules):
        return easiest_order(solution, rules)
    plans = outline(solution, rules)
    whole = easiest_order(plans[-1].rest or 0, rules)
    if leaves_a_split(plans[0], rules):
        whole = _with_split_shown(whole, rules)
    for plan in reversed(plans):
        adjusts = plan.operator is ADD and value_of(plan.known) < plan.goal and not rules.use_all
        set_aside = adjusts or not isinstance(plan.known, Step)
        if set_aside and plan.operator in (ADD, MULTIPLY) and not uses_up(plan):
            plan = plan._replace(known_first=False)  # it comes in last
        whole = _without_brackets(
            plan._replace(known=_with_split_shown(plan.known, rules)).carried_out(whole)
        )
    return whole


def is_one_step(solution: Step) -> bool:
    return not any(isinstance(operand, Step) for operand in solution.operands)


def split_parts(part: Expression) -> tuple[Step, Expression] | None:
    """Of a split multiplication such as (100 + 8) × 7: the bracket, and the multiplier."""
    if not isinstance(part, Step) or part.operation is not MULTIPLY:
        return None
    for bracket, multiplier in ((part.left, part.right), (part.right, part.left)):
        if isinstance(bracket, Step) and bracket.operation.is_sum:
            large, *others = members_of(bracket)
            change = distance(bracket.value, value_of(large.expression))
            small = 1 < value_of(multiplier) <= 20 and size(multiplier) <= 2
            if (
                large.expression in LARGE
                and 0 < change <= TABLES + 3
                and small
                and len(others) <= 2
            ):
                return bracket, multiplier
    return None


def teaches_splits(rules: Rules) -> bool:
    return not rules.use_all and rules.has_free_minus


def splits_to_get_near(plan: Plan, rules: Rules) -> bool:
    """Whether the known part of a sum is a split multiplication that narrows the gap."""
    if not (plan.operator.is_sum and teaches_splits(rules) and (parts := split_parts(plan.known))):
        return False
    bracket, multiplier = parts
    unsplit = value_of(members_of(bracket)[0].expression) * value_of(multiplier)
    return distance(value_of(plan.known), plan.target) < distance(unsplit, plan.target)


def leaves_a_split(plan: Plan, rules: Rules) -> bool:
    """Whether it keeps a part of a sum for last, and a split multiplication makes the rest."""
    keeps = plan.operator.is_sum and not split_parts(plan.known)
    return keeps and teaches_splits(rules) and split_parts(plan.rest or 0) is not None


def _without_brackets(step: Step) -> Expression:
    """Cards that are all added, or all multiplied, need none. Other brackets show the plan."""
    chain = members_of(step)
    only_cards = len(chain) == size(step) and not any(member.inverse for member in chain)
    return (joined(chain, step.operation.precedence) if only_cards else None) or step


def _with_split_shown(part: Expression, rules: Rules) -> Expression:
    """A split multiplication with the change to its large tile worked first: 100 − (9 − 2)."""
    if not (parts := split_parts(part)) or len(chain := members_of(parts[0])) < 3:
        return part
    bracket, multiplier = parts
    down = bracket.value < value_of(chain[0].expression)
    small = sorted(
        (Member(each, inverse != down) for each, inverse in chain[1:]),
        key=lambda member: member.inverse,
    )
    change = joined(small, SUM)
    if change is None or not rules.has_free_minus:
        return part
    changed = combine(CHAIN_OPERATORS[SUM][down].symbol, chain[0].expression, change)
    return combine(MULTIPLY.symbol, changed, multiplier)


def _unlikeliness(plan: Plan, rules: Rules) -> tuple[float, ...]:
    """Lower for the plan that a person would think of sooner. The ranks are a judgement."""
    assert plan.rest is not None
    whole = plan.carried_out(plan.rest)
    if not plan.operator.is_basic:
        return size(plan.known), not plan.known_first
    rank = _sum_rank(plan, rules) if plan.operator.is_sum else _product_rank(plan)
    if rules.use_all:
        rank += size(plan.rest) > _SEEN_AT_ONCE
        if (
            size(plan.known) <= 2
            and isinstance(plan.known, Step)
            and not plan.known.operation.is_basic
        ):
            rank = min(rank, 1.5)  # it is the idea that the solution turns on
        if size(plan.known) <= 2 and uses_up(plan):
            rank = 0
        elif size(plan.known) <= 2 and is_idle(plan) and plan.target:
            rank = 0.5
    return (
        brings_in_a_fraction(whole, rules),
        not in_the_head(whole),
        rank,
        effort(whole),
        not plan.known_first,
        float(distance(plan.goal)),
    )


def _sum_rank(plan: Plan, rules: Rules) -> float:
    known, rest = plan.known, plan.rest
    if not plan.known_first or (plan.operator is ADD and value_of(known) < plan.goal):
        # The known part is only the adjustment, kept for last.
        leaves_a_product = isinstance(rest, Step) and rest.operation.precedence == PRODUCT
        return 3.2 + size(known) / 4 + (not leaves_a_product)
    far = float(min(distance(plan.goal), 40)) / 80
    if not isinstance(known, Step):
        return 2.7 + far
    if splits_to_get_near(plan, rules):
        return 1
    if size(known) == 2 and known.operation is MULTIPLY and known.value not in leaves(known):
        return 2 + far
    if known.operation is ADD and not rules.allows(MULTIPLY):  # a child adds first
        return 2 + far
    only_large = min(leaves(known)) > TABLES and all(s.operation is ADD for s in steps(known))
    if only_large and not rules.use_all:
        return 2.2 + far
    return (2.6 if size(known) == 2 else 3 + size(known)) + far


def _product_rank(plan: Plan) -> float:
    if not isinstance(plan.known, Step):
        return 2.25 if plan.operator is DIVIDE else 2 - (plan.known in LARGE) / 2
    whole_numbers = plan.goal.denominator == 1 and plan.known.value.denominator == 1
    return 0.9 + size(plan.known) + (not whole_numbers) + (plan.operator is DIVIDE) / 2
