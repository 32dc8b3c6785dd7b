"""Plans put into a teacher's words."""

from typing import NamedTuple

from make24.core.expression import (
    Expression,
    Step,
    leaves,
    show_infix,
    show_number,
    show_step,
    to_infix,
    value_of,
)
from make24.core.operators import ADD, DIVIDE, JOIN, MULTIPLY, SUBTRACT, Number
from make24.core.rules import Rules
from make24.core.teaching.effort import LARGE, TABLES
from make24.core.teaching.extras import has_power
from make24.core.teaching.outline import splits_to_get_near
from make24.core.teaching.plans import Cards, Plan, is_idle, size, uses_up

VERBS = {ADD: "add", SUBTRACT: "take away", MULTIPLY: "multiply by", DIVIDE: "divide by"}
ADD_UP = "What do the cards add up to?"
WITH_A_POWER = " with a power or a root"


class Thought(NamedTuple):
    text: str
    question: str = ""
    """The same thought with no answer in it: a hint, or a step of a guided hand."""
    cards: Cards = ()
    goal: Number | None = None
    works: bool | None = None
    """Whether those cards make the goal under the puzzle's rules. Any dead end has False."""
    way: Expression | None = None

    @property
    def is_dead_end(self) -> bool:
        return self.works is False


def shown(expression: Expression) -> str:
    if isinstance(expression, Step):
        return show_infix(to_infix(expression))
    return show_number(expression)


def worked(part: Expression) -> str:
    if isinstance(part, Step) and part.operation is JOIN:
        return f"{listed(tuple(leaves(part)))} side by side make {part.value}"
    return f"{shown(part)} is {shown(value_of(part))}"


def listed(cards: Cards) -> str:
    *others, last = map(show_number, cards)
    return f"{', '.join(others)} and {last}" if others else last


def all_of(cards: Cards, goal: Number, rules: Rules) -> str:
    """Where one of them is the goal, a reader needs reminding that the others must be used too."""
    return listed(cards) + " together" * (rules.use_all and goal in cards)


def a_card(value: Number) -> str:
    name = show_number(value)
    return f"{'an' if name.startswith('8') or name in ('11', '18') else 'a'} {name}"


def gap(value: Number, target: Number) -> str:
    return (
        f"{shown(target - value)} short" if value < target else f"{shown(value - target)} too many"
    )


def ask(
    plan: Plan, cards: Cards, way: Expression | None, rules: Rules, first: bool = True
) -> Thought:
    """The question that a plan leads to, and its answer."""
    why = ", to use them up" if uses_up(plan) and rules.use_all else ""
    how = WITH_A_POWER if rules.exponents and (way is None or has_power(way, rules)) else ""
    which = listed(cards) if why else all_of(cards, plan.goal, rules)
    can = f"Can {which} make {shown(plan.goal)}{how}{why}?"
    answer = "No." if way is None else f"Yes: {shown(way)}."
    text = f"{lead_in(plan, rules, first, brief=True)} {can} {answer}"
    question = f"{lead_in(plan, rules, first)} {can}"
    return Thought(text, question, cards, plan.goal, way is not None, way)


def lead_in(plan: Plan, rules: Rules, first: bool = True, brief: bool = False) -> str:
    """What a person notices, which sets the plan's goal.

    It is `brief` in an explanation, where the solution under it shows what a factor is for.
    """
    known = plan.known
    if rules.use_all and uses_up(plan):
        return (
            f"{worked(known)}." if isinstance(known, Step) else f"You hold {a_card(known)} already."
        )
    if is_idle(plan) and isinstance(known, Step):
        them = {1: "it", 2: "those two"}.get(size(known), "them")
        return f"{worked(known)}, which uses {them} up."
    if is_idle(plan):
        return f"Set the {known} aside, to {VERBS[plan.operator]}."
    if plan.operator.is_sum:
        return _sum_lead(plan, rules)
    return _product_lead(plan, rules, first, brief)


def keeps_for_last(plan: Plan, rules: Rules) -> bool:
    """Whether the known part of a sum is only the adjustment."""
    known = plan.known
    is_product = isinstance(known, Step) and known.operation is MULTIPLY and rules.use_all
    gets_near = plan.operator is SUBTRACT or value_of(known) >= plan.goal or is_product
    return plan.operator.is_sum and not (plan.known_first and gets_near)


def _sum_lead(plan: Plan, rules: Rules) -> str:
    known, off = plan.known, gap(value_of(plan.known), plan.target)
    use = VERBS[plan.operator]
    if keeps_for_last(plan, rules):
        if isinstance(known, Step):
            return f"{worked(known)}: keep that to {use} last."
        covers = not rules.use_all and plan.goal % LARGE[0] == 0  # as Countdown's lesson has it
        return f"{'Cover' if covers else 'Keep'} the {shown(known)} to {use} last."
    if plan.goal < 0:  # its sign is not that of the gap
        off += f", so {use} {shown(plan.goal)}"
    if splits_to_get_near(plan, rules):
        return f"That is {off}."
    if isinstance(known, Step):
        return f"{worked(known)}, {off}."
    more = (
        f"and need {shown(plan.goal)} more"
        if use == "add" and plan.goal >= 0
        else f"which is {off}"
    )
    return f"You hold {a_card(known)}, {more}."


def _product_lead(plan: Plan, rules: Rules, first: bool, brief: bool) -> str:
    known, value = plan.known, value_of(plan.known)
    product = show_step(plan._replace(known=value).carried_out(plan.goal))
    fact = f"{shown(plan.target)} is {product}"
    if plan.operator.arity == 1:
        return f"{fact}."
    if isinstance(known, Step):
        return f"{worked(known)}, and {fact}."
    if plan.goal.denominator != 1:
        return f"Work backwards: {fact}."
    if plan.operator is DIVIDE and not plan.known_first:
        return f"Keep the {shown(known)} to divide by: {fact}."
    is_factor = plan.operator is MULTIPLY and value.denominator == 1
    opens = first and rules.use_all
    if is_factor and opens and brief and plan.target == rules.base.fixed_target:
        return f"You hold {a_card(value)}."
    if opens or not is_factor:
        return f"You hold {a_card(value)}, and {fact}."
    return (
        f"{shown(plan.target)} divides by {value}: it is {product}."
        if first and value <= TABLES
        else f"{fact}."
    )
