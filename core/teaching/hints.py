"""Hints: the explanation's thoughts, one at a time, put as questions."""

from collections.abc import Collection, Iterable, Iterator
from itertools import chain

from make24.core import solver
from make24.core.cards import in_decimals
from make24.core.checker import Table
from make24.core.expression import Expression, Step, show_number, show_step, steps, value_of
from make24.core.operators import JOIN, NEGATIVE, POWER, Number
from make24.core.puzzle import Puzzle
from make24.core.records import MOST_HINTS
from make24.core.rules import Rules
from make24.core.teaching.counting import counting
from make24.core.teaching.dead_ends import first_questions
from make24.core.teaching.explanation import taught_solution
from make24.core.teaching.extras import has_power, without_extras
from make24.core.teaching.made_cards import parts_on, with_merged, with_signs
from make24.core.teaching.narration import narrate
from make24.core.teaching.outline import as_taught, first_plan
from make24.core.teaching.plans import Cards, size
from make24.core.teaching.thoughts import WITH_A_POWER, shown

_START = "Start with"


def hints_for(
    puzzle: Puzzle, table: Table, in_doubt: bool = False, toward: Iterable[Expression] = ()
) -> tuple[str, ...]:
    """The hints for the cards as they lie.

    `in_doubt` is for a deck in which some hands have no solution. Then every hint but the last
    follows from the cards alone, and so can't tell whether this hand has one.
    `toward` are solutions to lead to in place of the taught one, the most wanted first.
    """
    rules, parts = puzzle.rules, parts_on(table, puzzle.rules)
    cards, way = tuple(map(value_of, parts)), _way_from(parts, puzzle, toward)
    has_one = any(has_power(part, rules) for part in parts)  # no other is needed
    in_force = without_extras(rules) if has_one else rules
    if way is None:
        hints = [_no_way(puzzle, table, in_force)]
    else:
        hints = list(hints_toward(way, table.values, rules))
        hints = [hint.replace(WITH_A_POWER, "") for hint in hints] if has_one else hints
    if in_doubt:
        questions = first_questions(Puzzle(cards, puzzle.target, in_force))[: MOST_HINTS - 1]
        hints = [*questions, hints[0] if way is None else f"It can be done. {_opening(hints)}"]
    has_spare_sign = rules.has_free_minus and min(table.values) < 0
    if has_spare_sign and (in_doubt or way is not None):
        hints[0] = f"Leave the minus signs aside for now. {hints[0]}"
    return tuple(in_decimals(hint, puzzle.numbers) for hint in hints)


def _no_way(puzzle: Puzzle, table: Table, in_force: Rules) -> str:
    cant = f"can't make {show_number(puzzle.target)}"
    if table.last and taught_solution(puzzle.in_order) is None:
        return f"The hand {cant}{WITH_A_POWER * bool(puzzle.rules.exponents)}, however you start."
    how, undo = WITH_A_POWER * bool(in_force.exponents), ": undo a step" * bool(table.last)
    return f"These cards {cant}{how}{undo}."


def hints_toward(way: Expression, cards: Cards, rules: Rules) -> tuple[str, ...]:
    """The questions, and last the step to start with. The way may leave the cards' signs aside."""
    sizes = tuple(max(card, -card) for card in cards) if rules.has_free_minus else cards
    thoughts = narrate(way, sizes, rules)
    opening = count.opening if (count := counting(way, rules)) else []
    hints = [thought.question for thought in opening + thoughts][: MOST_HINTS - 1]
    if rules.exponents and any(step.operation is POWER for step in steps(way)):
        # On its own, 3^2 is taken for a square, which would leave the 2 card unused.
        hints.append(f"Type it all at once: {shown(with_signs(way, cards))}.")
    elif isinstance(way, Step):
        part = (thoughts[0].way if len(thoughts) == 1 else None) or way
        first = next(step for step in (*steps(part), *steps(way)) if step.operation is not NEGATIVE)
        typed = with_signs(first, cards)
        is_plain = typed == first and first.operation is not JOIN
        hints.append(f"{_START} {show_step(first) if is_plain else shown(typed)}.")
        if len(hints) < MOST_HINTS and size(way) > 2:
            hints.append(f"Then try {shown(with_signs(part if size(part) > 2 else way, cards))}.")
    elif (typed := with_signs(way, cards)) != way:
        hints.append(f"{_START} {shown(typed)}.")
    return tuple(hints)


def still_missing(puzzle: Puzzle, places: Collection[int]) -> Iterator[Expression]:
    """A hunt's solutions but for those at these places, as taught. Those that begin like one that
    was found come last."""
    rules, ways = puzzle.rules, [each.expression for each in solver.solve(*puzzle)]

    def first_goal(way: Expression) -> Number:
        return first_plan(way, rules).goal if isinstance(way, Step) else way

    stale = {first_goal(ways[place]) for place in places}
    missing = (way for place, way in enumerate(ways) if place not in places)
    in_order = sorted(missing, key=lambda way: first_goal(way) in stale)
    return (as_taught(way, rules) for way in in_order)


def _opening(hints: list[str]) -> str:
    return next((hint for hint in hints if hint.startswith(_START)), hints[-1])


def _way_from(
    parts: list[Expression], puzzle: Puzzle, toward: Iterable[Expression]
) -> Expression | None:
    """A wanted or the taught solution, for as long as the player's merges are on its path."""
    taught = taught_solution(puzzle.in_order)
    if taught is None:
        return None
    for wanted in chain(toward, [taught]):
        if (way := with_merged(wanted, parts)) is not None:
            return way
    found = solver.quick_finish(parts, puzzle.target, puzzle.rules)
    return None if found is None else as_taught(found, puzzle.rules)
