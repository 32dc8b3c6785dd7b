"""The thoughts that lead to a solution, without the dead ends."""

from make24.core.expression import Expression, Step, leaves, value_of
from make24.core.operators import MULTIPLY, Number, distance
from make24.core.rules import Rules
from make24.core.teaching.chains import members_of
from make24.core.teaching.checklist import is_plain_sum
from make24.core.teaching.effort import easiest_order
from make24.core.teaching.outline import (
    is_one_step,
    leaves_a_split,
    outline,
    split_parts,
    splits_to_get_near,
    teaches_splits,
)
from make24.core.teaching.plans import Cards, Plan, uses_up, without
from make24.core.teaching.thoughts import (
    ADD_UP,
    VERBS,
    Thought,
    a_card,
    ask,
    gap,
    keeps_for_last,
    lead_in,
    listed,
    shown,
    worked,
)

_TIMES_ZERO = Thought(
    "You hold a 0. Any number times 0 is 0, so the other cards may make anything.",
    "You hold a 0. What is any number times 0?",
)


def narrate(solution: Expression, cards: Cards, rules: Rules) -> list[Thought]:
    if not isinstance(solution, Step) or is_one_step(solution):
        return [_at_a_glance(solution)]
    if is_plain_sum(solution, rules):
        return _add_them_all(solution)
    if solution.operation is MULTIPLY and 0 in solution.operands and not rules.exponents:
        return [_TIMES_ZERO]
    if teaches_splits(rules) and split_parts(solution):
        return _split(solution, solution.value)
    thoughts, plans = [], outline(solution, rules)
    if leaves_a_split(plan := plans[0], rules):
        assert plan.rest is not None
        return [_aim(lead_in(plan, rules), plan), *_split(plan.rest, plan.goal)]
    for plan, following in zip(plans, [*plans[1:], None], strict=True):
        cards = without(cards, plan.cards)
        if splits_to_get_near(plan, rules):
            thoughts += _split(plan.known, plan.target)
        first = plan is plans[0]
        if following is None:
            thoughts.append(_last(plan, cards, rules, first))
        else:
            thoughts.append(_on_the_way(lead_in(plan, rules, first), plan, following, rules))
    return thoughts


def _last(plan: Plan, cards: Cards, rules: Rules, first: bool) -> Thought:
    assert plan.rest is not None
    if isinstance(plan.rest, Step):
        return ask(plan, cards, easiest_order(plan.rest, rules), rules, first)
    lead = lead_in(plan, rules, first)
    ending = f"You hold {a_card(plan.rest)}."
    if uses_up(plan):
        ending = f"{VERBS[plan.operator].capitalize()} the {plan.rest} to use it up."
    elif plan.operator.is_sum and plan.known_first and not rules.allows(MULTIPLY):
        ending = f"{VERBS[plan.operator].capitalize()} the {shown(plan.rest)}."  # for a child
    return Thought(f"{lead} {ending}", f"{lead} Which card finishes it?")


def _on_the_way(lead: str, plan: Plan, following: Plan, rules: Rules) -> Thought:
    goal = shown(plan.goal)
    base = following.known
    to_a_multiple = following.operator is MULTIPLY and not isinstance(base, Step)
    if to_a_multiple and keeps_for_last(plan, rules) and not rules.use_all:
        text = f"{goal} is a multiple of {base}, and {gap(plan.goal, plan.target)}. {lead}"
        is_nearest = 2 * distance(plan.goal, plan.target) <= distance(value_of(base))
        which = f"Which multiple of {base} is near {shown(plan.target)}?"
        return Thought(text, which if is_nearest else _aim(lead, plan).question)
    return _aim(lead, plan)


def _aim(lead: str, plan: Plan) -> Thought:
    goal = shown(plan.goal)
    return Thought(f"{lead} Now aim for {goal}.", f"{lead} How could you make {goal}?")


def _at_a_glance(solution: Expression) -> Thought:
    value = shown(value_of(solution))
    if not isinstance(solution, Step):
        return Thought(f"You hold the {value} already.", f"Is {value} on the table already?")
    cards = listed(tuple(sorted(leaves(solution))))
    return Thought(f"{worked(solution)}.", f"What can you do with {cards} to make {value}?")


def _add_them_all(solution: Step) -> list[Thought]:
    total = sum(leaves(solution))
    if total == solution.value:
        return [Thought(f"Add them all: {shown(total)}. That is it.", ADD_UP)]
    minus = tuple(
        sorted(value_of(part) for part, inverse in members_of(solution) if inverse and part)
    )
    lead = f"Add them all: {shown(total)}, which is {gap(total, solution.value)}."
    why = f"{lead} A card taken away counts twice."
    half = f"Half of {shown(distance(total, solution.value))} is {shown(distance(sum(minus)))}"
    if total < solution.value:
        half += f", so look for {shown(sum(minus))}"
    which = "Which cards together" if minus[1:] else "Which"
    return [
        Thought(why, why),
        Thought(
            f"{half}. Take {listed(minus)} away instead of adding.",
            f"{half}. {which} could you take away instead of adding?",
        ),
    ]


def _split(product: Expression, target: Number) -> list[Thought]:
    """Split multiplication: get near with the large tile, then change it before multiplying."""
    parts = split_parts(product)
    assert parts
    bracket, multiplier = parts
    large, times = value_of(members_of(bracket)[0].expression), value_of(multiplier)
    made = f"{worked(multiplier)}, and " if isinstance(multiplier, Step) else ""
    near = f"{made}{large} × {times} is {large * times}, {gap(large * times, target)}."
    change = distance(bracket.value, large)
    verb, where = ("Add", "to") if bracket.value > large else ("Take", "from")
    advice = f"{verb} {change} {where} the {large} first: {worked(product)}."
    question = (
        f"What if you {verb.lower()} a little {where} the {large} before you multiply by {times}?"
    )
    to_make = f" Other tiles make the {times}." if made else ""
    return [
        Thought(near, f"How near does {large} × {times} get you?{to_make}"),
        Thought(f"{change} × {times} is {change * times}. {advice}", question),
    ]
