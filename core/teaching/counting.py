"""How to factor out a repeated card: count in that card."""

from itertools import product
from typing import NamedTuple

from make24.core.chains import Member
from make24.core.expression import Expression, Step, leaves, show_number, steps, value_of
from make24.core.operators import MULTIPLY, Number
from make24.core.rules import Rules
from make24.core.teaching.chains import members_of
from make24.core.teaching.tagging import tags
from make24.core.teaching.thoughts import Thought

FACTOR_OUT = "factor_out"


class Count(NamedTuple):
    opening: list[Thought]
    """Empty where only a part of the solution is counted."""
    tally: Thought
    """How the sum's two parts come to the count."""
    card: Number


def taught_tags(solution: Expression, rules: Rules) -> tuple[str, ...]:
    """Its tags, less a repeated card that is only a coincidence."""
    first, *others = found = tags(solution, rules)
    if first != FACTOR_OUT or not others:
        return found
    if not (count := counting(solution, rules)):
        return tuple(others)
    # Where the target is no count of that card, the count only serves another idea.
    return (*others, first) if value_of(solution) % count.card else found


def counting(solution: Expression, rules: Rules) -> Count | None:
    """None unless a sum adds or takes away lots of a repeated card."""
    if tags(solution, rules)[0] != FACTOR_OUT:
        return None
    cards, target = leaves(solution), value_of(solution)
    repeated = {card for card in cards if card > 1 and cards.count(card) > 1}
    sums = [step for step in steps(solution) if step.operation.is_sum]
    for step, card in product(reversed(sums), sorted(repeated, reverse=True)):
        is_inner = any(step in other.operands and other.value != step.value for other in sums)
        if not is_inner and _counts_in(card, step):
            return _in_words(step, card, target)
    return None


def _counts_in(card: Number, step: Step) -> bool:
    main = step.left
    if not (isinstance(main, Step) and main.operation is MULTIPLY and value_of(step.right)):
        return False
    return Member(card, False) in members_of(main) and main.value % card == step.value % card == 0


def _in_words(step: Step, card: Number, target: Number) -> Count:
    first, second, total = (show_number(value_of(part) // card) for part in (*step.operands, step))
    opening = f"You hold more than one {card}, so count in {card}s: {target} is {total} of them."
    parts = f"{first} × {card} {step.operation.sign} {second} × {card}"
    tally = f"Counted in {card}s: {parts} is {total} × {card}."
    opens = [Thought(opening, opening)] if step.value == target else []
    return Count(opens, Thought(tally, tally), card)
