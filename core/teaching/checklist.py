"""The checklist that a strong player runs down, and where a plan stands in it."""

from enum import IntEnum, auto

from make24.core.expression import Step, steps
from make24.core.operators import DIVIDE
from make24.core.rules import Rules
from make24.core.teaching.chains import links
from make24.core.teaching.plans import Plan, is_idle, size, uses_up


class Check(IntEnum):
    SUM = auto()
    SPARES = auto()
    """Two cards make the target already, or make a 0 or a 1."""
    FACTOR = auto()
    HALVES = auto()
    """Both factors have to be made."""
    NEAR = auto()
    SET_ASIDE = auto()
    """One card is kept for a last + or −."""
    DIVIDE = auto()
    FRACTION = auto()


def is_plain_sum(solution: Step, rules: Rules) -> bool:
    """Whether it only adds cards and takes them away, in a game that starts by adding them all.

    A pair that cancels is seen sooner in another way.
    """
    chain = links(solution)
    only_cards = solution.operation.is_sum and len(chain) == size(solution)
    cancels = len(chain) > 3 and any((part, not inverse) in chain for part, inverse in chain)
    return only_cards and not cancels and rules.use_all and rules.least_step is None


def check_of(plan: Plan, rules: Rules) -> Check:
    assert plan.rest is not None
    whole = plan.carried_out(plan.rest)
    if is_plain_sum(whole, rules):
        return Check.SUM
    if any(step.value.denominator != 1 for step in steps(whole)):
        return Check.FRACTION
    if uses_up(plan) or is_idle(plan):
        return Check.SPARES
    if plan.operator.is_sum:
        return Check.NEAR if isinstance(plan.known, Step) or not rules.use_all else Check.SET_ASIDE
    if not rules.use_all:  # Countdown's players get near first, and look for factors if that fails
        return Check.SET_ASIDE
    if plan.operator is DIVIDE:
        return Check.DIVIDE
    return Check.HALVES if isinstance(plan.known, Step) else Check.FACTOR
