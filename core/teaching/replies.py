"""Answers to a player's own tries: whether each was on the way to a solution."""

from collections.abc import Sequence

from make24.core import solver
from make24.core.checker import Table, judge
from make24.core.expression import (
    Expression,
    Rpn,
    Step,
    as_written,
    leaves,
    show_number,
    steps,
    tidied,
    value_of,
)
from make24.core.operators import JOIN, NEGATIVE, distance
from make24.core.puzzle import Puzzle
from make24.core.teaching.extras import has_power
from make24.core.teaching.plans import size, without
from make24.core.teaching.thoughts import WITH_A_POWER, Thought, all_of, shown

_MOST_REPLIES = 2
_MOST_READ = 6  # of the tries, the latest
_MOST_CARDS = 6  # past this, following a try through takes too long


def replies_to(tried: Sequence[str], puzzle: Puzzle) -> tuple[Thought, ...]:
    """The good starts come first. Text that is no arithmetic on these cards gets no reply."""
    table = Table.dealt(puzzle.numbers)
    judged = (judge(text, puzzle, table) for text in tried[-_MOST_READ:])
    entries = [each.rpn for each in judged if each.legal and not each.correct]
    replies = filter(None, (_reply(tidied(rpn, puzzle.rules), rpn, puzzle) for rpn in entries))
    unique = {reply.text: reply for reply in replies}.values()
    return tuple(sorted(unique, key=lambda reply: not reply.works)[:_MOST_REPLIES])


def _reply(entry: Expression, typed: Rpn, puzzle: Puzzle) -> Thought | None:
    """To the largest part of the entry that leads to the target, or else to its first step."""
    numbers, target, rules = puzzle
    most = len(numbers) - all(each.arity == 2 for each in rules.extras)  # 4 can still become 4!
    parts = [step for step in steps(entry) if size(step) <= most and step.operation is not NEGATIVE]
    parts = [step for step in parts if rules.use_all or _makes_something_new(step)]
    if not parts or len(numbers) > _MOST_CARDS:
        return None
    for part in sorted(parts, key=size, reverse=True):
        cards = (part.value, *without(numbers, leaves(part)))
        way = solver.quick_finish((part, *cards[1:]), target, rules)
        if way is not None and not without(tuple(leaves(way)), cards[1:]):
            return None if part is parts[0] else _reply(parts[0], typed, puzzle)  # it was unused
        if way is not None and part.value == target and not rules.use_all:
            return None  # it is a solution already, and was only typed too late
        if way is not None:
            then = f"then {shown(way)} makes {shown(target)}"
            text = f"{_yours(part, typed)} was a good start: {then}."
            return Thought(text, "", cards, target, True, way)
    return _leads_nowhere(parts[0], typed, puzzle)


def _makes_something_new(step: Step) -> bool:
    """Not so of 1 × 50, which is worth doing only to use up the 1."""
    return step.value not in map(value_of, step.operands)


def _leads_nowhere(part: Step, typed: Rpn, puzzle: Puzzle) -> Thought:
    numbers, target, rules = puzzle
    cards = (part.value, *without(numbers, leaves(part)))
    how = WITH_A_POWER if rules.exponents and not has_power(part, rules) else ""
    why = f"{all_of(cards, target, rules)} can't make {shown(target)}{how}"
    # Extra operators can do more with a dealt card than with a made one, such as join it.
    if rules.extras and solver.quick_finish(cards, target, rules) is not None:
        why = f"a dealt {show_number(part.value)} would do, but not one that you made"
    text = f"{_yours(part, typed)} leads nowhere: {why}."
    return Thought(text, works=False) if rules.extras else Thought(text, "", cards, target, False)


def _yours(part: Step, typed: Rpn) -> str:
    """As the player wrote it, though its signs may have been turned since."""
    if part.operation is JOIN:
        return f"Your {part.value}"
    written = list(steps(as_written(typed)))
    alike = (step for step in written if _is_turned(step, part))
    own = part if part in written else next(alike, part)
    turned = f", turned round to {part.value}," if own.value != part.value else ""
    return f"Your {shown(own)} = {show_number(own.value)}{turned}"


def _is_turned(step: Step, part: Step) -> bool:
    return distance(step.value) == part.value and sorted(leaves(step)) == sorted(leaves(part))
