"""Hints: the explanation's thoughts, one at a time, put as questions."""

from make24.core import solver
from make24.core.checker import Table
from make24.core.expression import Expression, Step, show_number, show_step, steps, value_of
from make24.core.operators import NEGATIVE
from make24.core.puzzle import Puzzle
from make24.core.records import MOST_HINTS
from make24.core.rules import Rules
from make24.core.teaching.dead_ends import first_questions
from make24.core.teaching.explanation import taught_solution
from make24.core.teaching.extras import extra_steps, without_extras
from make24.core.teaching.made_cards import parts_on, with_merged
from make24.core.teaching.narration import narrate
from make24.core.teaching.outline import as_taught
from make24.core.teaching.plans import Cards, size
from make24.core.teaching.thoughts import WITH_A_POWER, in_decimals, shown

_START = "Start with"


def hints_for(puzzle: Puzzle, table: Table, in_doubt: bool = False) -> tuple[str, ...]:
    """The hints for the cards as they lie.

    `in_doubt` is for a deck in which some hands have no solution. Then every hint but the last
    follows from the cards alone, and so can't tell whether this hand has one.
    """
    rules, parts = puzzle.rules, parts_on(table, puzzle.rules)
    cards, way = tuple(map(value_of, parts)), _way_from(parts, puzzle)
    if rules.exponents and any(map(extra_steps, parts)):  # no other power is needed
        rules = without_extras(rules) if way is None or not extra_steps(way) else rules
    if way is None:
        how, undo = WITH_A_POWER * bool(rules.exponents), ": undo a step" * bool(table.last)
        hints = [f"These cards can't make {show_number(puzzle.target)}{how}{undo}."]
    else:
        hints = list(hints_toward(way, cards, rules))
    if in_doubt:
        questions = first_questions(Puzzle(cards, puzzle.target, rules))[: MOST_HINTS - 1]
        hints = [*questions, hints[0] if way is None else f"It can be done. {_opening(hints)}"]
    if (
        rules.has_free_minus
        and any(card.value < 0 for card in table.cards)
        and (way is not None or in_doubt)
    ):
        hints[0] = f"Leave the minus signs aside. {hints[0]}"
    return tuple(in_decimals(hint, puzzle.numbers) for hint in hints)


def hints_toward(way: Expression, cards: Cards, rules: Rules) -> tuple[str, ...]:
    """The questions, and last the step to start with."""
    thoughts = narrate(way, cards, rules)
    hints = [thought.question for thought in thoughts][: MOST_HINTS - 1]
    if isinstance(way, Step):
        part = (thoughts[0].way if len(thoughts) == 1 else None) or way
        opening = next(step for step in steps(part) if step.operation is not NEGATIVE)
        hints.append(f"{_START} {show_step(opening)}.")
        if len(hints) < MOST_HINTS and size(way) > 2:
            hints.append(f"Then try {shown(part if size(part) > 2 else way)}.")
    return tuple(hints)


def _opening(hints: list[str]) -> str:
    return next((hint for hint in hints if hint.startswith(_START)), hints[0])


def _way_from(parts: list[Expression], puzzle: Puzzle) -> Expression | None:
    """The taught solution, for as long as the player's merges are on its path."""
    way = taught_solution(puzzle.in_order)
    if way is None:
        return None
    for part in (part for part in parts if isinstance(part, Step)):
        way = None if way is None else with_merged(way, part)
    if way is None and (found := solver.finish(parts, puzzle.target, puzzle.rules)) is not None:
        return as_taught(found, puzzle.rules)
    return way
