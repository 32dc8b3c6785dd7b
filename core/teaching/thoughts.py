"""Plans put into a teacher's words."""

from typing import NamedTuple

from make24.core.expression import Expression, Step, show_infix, show_number, to_infix, value_of
from make24.core.operators import ADD, DIVIDE, MULTIPLY, SUBTRACT, Number
from make24.core.rules import Rules
from make24.core.teaching.effort import TABLES
from make24.core.teaching.outline import split_parts
from make24.core.teaching.plans import Cards, Plan, is_idle, uses_up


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
    return f"{shown(part)} is {shown(value_of(part))}"


def listed(cards: Cards) -> str:
    *others, last = map(show_number, cards)
    return f"{', '.join(others)} and {last}" if others else last


def a_card(value: Number) -> str:
    name = show_number(value)
    return f"{'an' if name.startswith('8') or name in ('11', '18') else 'a'} {name}"


def gap(value: Number, target: Number) -> str:
    return (
        f"{shown(target - value)} short" if value < target else f"{shown(value - target)} too many"
    )


def ask(lead: str, plan: Plan, cards: Cards, way: Expression | None, rules: Rules) -> Thought:
    """The question that a plan leads to, and its answer."""
    why = ", to use them up" if uses_up(plan) and rules.use_all else ""
    question = f"{lead} Can {listed(cards)} make {shown(plan.goal)}{why}?"
    answer = "No." if way is None else f"Yes: {shown(way)}."
    return Thought(f"{question} {answer}", question, cards, plan.goal, way is not None, way)


def lead_in(plan: Plan, rules: Rules, first: bool = True) -> str:
    """What a person notices, which sets the plan's goal."""
    known = plan.known
    if rules.use_all and uses_up(plan):
        return (
            f"{worked(known)}." if isinstance(known, Step) else f"You hold {a_card(known)} already."
        )
    if is_idle(plan) and isinstance(known, Step):
        return f"{worked(known)}, which uses those two up."
    if is_idle(plan):
        use = "add" if plan.operator.is_sum else "multiply by"
        return f"Set the {known} aside, to {use}."
    if plan.operator.is_sum:
        return _sum_lead(plan, rules)
    return _product_lead(plan, rules, first)


def keeps_for_last(plan: Plan, rules: Rules) -> bool:
    """Whether the known part of a sum is only the adjustment."""
    known = plan.known
    is_product = isinstance(known, Step) and known.operation is MULTIPLY and rules.use_all
    gets_near = plan.operator is SUBTRACT or value_of(known) >= plan.goal or is_product
    return plan.operator.is_sum and not (plan.known_first and gets_near)


def _sum_lead(plan: Plan, rules: Rules) -> str:
    known, off = plan.known, gap(value_of(plan.known), plan.target)
    use = "add" if plan.operator is ADD else "take away"
    if keeps_for_last(plan, rules):
        if isinstance(known, Step):
            return f"{worked(known)}: keep that to {use} last."
        return f"{'Keep' if rules.use_all else 'Cover'} the {shown(known)} to {use} last."
    if not rules.use_all and split_parts(known):
        return f"That is {off}."
    if isinstance(known, Step):
        return f"{worked(known)}, {off}."
    more = f"and need {shown(plan.goal)} more" if plan.operator is ADD else f"which is {off}"
    return f"You hold {a_card(known)}, {more}."


def _product_lead(plan: Plan, rules: Rules, first: bool) -> str:
    known, value = plan.known, value_of(plan.known)
    sides = map(show_number, (value, plan.goal) if plan.known_first else (plan.goal, value))
    product = f" {plan.operator.sign} ".join(sides)
    fact = f"{shown(plan.target)} is {product}"
    if isinstance(known, Step):
        return f"{worked(known)}, and {fact}."
    if plan.goal.denominator != 1:
        return f"Work backwards: {fact}."
    if plan.operator is DIVIDE and not plan.known_first:
        return f"Keep the {shown(known)} to divide by: {fact}."
    if plan.operator is DIVIDE or (first and rules.use_all and plan.target != rules.fixed_target):
        return f"You hold {a_card(value)}, and {fact}."
    if first and rules.use_all:
        return f"You hold {a_card(value)}."
    return (
        f"{shown(plan.target)} divides by {value}: it is {product}."
        if first and value <= TABLES
        else f"{fact}."
    )
