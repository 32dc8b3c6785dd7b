"""The checklist that a strong player runs down, and where a plan stands in it."""

from enum import IntEnum, auto

from make24.core.expression import Step, has_a_fraction, value_of
from make24.core.operators import ADD, DIVIDE, MULTIPLY
from make24.core.rules import Rules
from make24.core.teaching.chains import members_of
from make24.core.teaching.extras import extra_steps
from make24.core.teaching.plans import Plan, is_idle, uses_up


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
    EXTRA = auto()
    """A power, a root, a factorial or a join."""


def adds_first(rules: Rules) -> bool:
    """Whether a player's first try is to add up all the cards."""
    return rules.use_all and rules.least_step is None and rules.allows(ADD) and not rules.exponents


def is_plain_sum(solution: Step, rules: Rules) -> bool:
    """Whether it only adds cards and takes them away, in a game that starts by adding them all.

    A pair that cancels is seen sooner in another way. So is a card to take away, by a child who
    has three cards and doesn't multiply yet.
    """
    chain = members_of(solution)
    if len(chain) == 3 and not rules.allows(MULTIPLY) and any(member.inverse for member in chain):
        return False
    only_cards = solution.operation.is_sum and not any(isinstance(part, Step) for part, _ in chain)
    cancels = len(chain) > 3 and any((part, not inverse) in chain for part, inverse in chain)
    return only_cards and not cancels and adds_first(rules)


def check_of(plan: Plan, rules: Rules) -> Check:
    assert plan.rest is not None
    whole = plan.carried_out(plan.rest)
    if is_plain_sum(whole, rules):
        return Check.SUM
    if not plan.operator.is_basic or (rules.extras and not rules.exponents and extra_steps(whole)):
        return Check.EXTRA
    if has_a_fraction(whole):
        return Check.FRACTION
    if uses_up(plan) or is_idle(plan):
        return Check.SPARES
    if plan.operator.is_sum:
        return Check.NEAR if isinstance(plan.known, Step) or not rules.use_all else Check.SET_ASIDE
    if not rules.use_all:  # Countdown's players get near first, and look for factors if that fails
        return Check.SET_ASIDE
    # To divide by a fraction card is to multiply by a factor that you hold.
    if plan.operator is DIVIDE and value_of(whole.right).denominator == 1:
        return Check.DIVIDE
    return Check.HALVES if isinstance(plan.known, Step) else Check.FACTOR
