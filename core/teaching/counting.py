"""How to factor out a repeated card: count the target in that card."""

from typing import NamedTuple

from make24.core.expression import Expression, Step, combine, leaves, show_step, steps, value_of
from make24.core.operators import MULTIPLY, Number
from make24.core.teaching.chains import Link, links
from make24.core.teaching.thoughts import Thought


class Count(NamedTuple):
    opening: Thought
    tally: Thought
    """How the solution's two parts come to the count."""


def counting(solution: Expression) -> Count | None:
    """None unless the target is some of a repeated card, with more of them added or taken away."""
    cards, target = leaves(solution), value_of(solution)
    for step in steps(solution):
        main = step.left
        is_whole_sum = step.operation.is_sum and step.value == target
        if not (is_whole_sum and isinstance(main, Step) and main.operation is MULTIPLY):
            continue
        for card in sorted(set(cards), reverse=True):
            is_repeated_factor = cards.count(card) > 1 and Link(card, False) in links(main)
            if is_repeated_factor and card > 1 and target % card == main.value % card == 0:
                return _in_words(step, card)
    return None


def _in_words(step: Step, card: Number) -> Count:
    first, second = (value_of(part) // card for part in step.operands)
    tally = combine(step.operator, first, second)
    aim = f"{step.value} is {tally.value} of them"
    return Count(
        Thought(f"You hold more than one {card}, so count in {card}s: {aim}."),
        Thought(f"In {card}s, that is {show_step(tally)} = {tally.value}."),
    )
