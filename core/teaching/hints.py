"""Hints: the explanation's thoughts, one at a time, put as questions."""

from make24.core import solver
from make24.core.checker import Table
from make24.core.expression import Expression, Step, combine, from_rpn, leaves, show_step, steps
from make24.core.operators import distance
from make24.core.puzzle import Puzzle
from make24.core.records import MOST_HINTS
from make24.core.rules import Rules
from make24.core.teaching.explanation import taught_solution
from make24.core.teaching.narration import narrate
from make24.core.teaching.outline import as_taught
from make24.core.teaching.plans import Cards, size
from make24.core.teaching.thoughts import shown


def hints_for(puzzle: Puzzle, table: Table) -> tuple[str, ...]:
    """The hints for the cards as they lie."""
    # A leading minus turns any card, so the cards' sizes decide whether there is a way.
    cards = tuple(distance(card.value) for card in table.cards)
    way = taught_solution(puzzle.in_order)
    for card in (card for card in table.cards if card.made):
        way = None if way is None else _with_merged(way, from_rpn(card.rpn))
    if way is None:
        found = solver.finish(cards, puzzle.target, puzzle.rules)
        way = None if found is None else as_taught(found, puzzle.rules)
    if way is None:
        return (f"These cards can't make {puzzle.target}{': undo a step' * bool(table.last)}.",)
    first, *others = hints_toward(way, cards, puzzle.rules)
    has_negative = any(card.value < 0 for card in table.cards)
    return (f"Leave the minus signs aside. {first}" if has_negative else first, *others)


def hints_toward(way: Expression, cards: Cards, rules: Rules) -> tuple[str, ...]:
    """The questions, and last the step to start with."""
    thoughts = narrate(way, cards, rules)
    hints = [thought.question for thought in thoughts][: MOST_HINTS - 1]
    if isinstance(way, Step):
        part = (thoughts[0].way if len(thoughts) == 1 else None) or way
        opening = next(steps(part))
        hints.append(f"Start with {show_step(opening)}.")
        if len(hints) < MOST_HINTS and size(way) > 2:
            hints.append(f"Then try {shown(part if size(part) > 2 else way)}.")
    return tuple(hints)


def _with_merged(way: Expression, merged: Expression) -> Expression | None:
    """The way with a merged card in place of the part that makes it, if it has such a part."""
    if not isinstance(way, Step):
        return None
    if (
        isinstance(merged, Step)
        and way.value == merged.value
        and sorted(leaves(way)) == sorted(leaves(merged))
    ):
        return way.value
    if (left := _with_merged(way.left, merged)) is not None:
        return combine(way.operator, left, way.right)
    right = _with_merged(way.right, merged)
    return None if right is None else combine(way.operator, way.left, right)
