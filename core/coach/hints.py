"""Hints in grades: the technique, then the last step, then the first."""

from make24.core import solver
from make24.core.checker import Table
from make24.core.coach.difficulty import likeliest
from make24.core.coach.techniques import TECHNIQUES, techniques_of
from make24.core.expression import Expression, Step, leaves, show_step, steps, value_of
from make24.core.puzzle import Puzzle

GRADES = 3

Hints = tuple[str, ...]


def hints_for(puzzle: Puzzle, table: Table) -> Hints:
    """Every grade of hint for the cards as they lie."""
    if table.last is None:
        return hints_toward(likeliest(puzzle))
    # A leading minus turns any card, so the cards' sizes decide whether there is a way.
    sizes = [max(card.value, -card.value) for card in table.cards]
    way = solver.finish(sizes, puzzle.target, puzzle.rules)
    if way is None:
        return (f"these cards can't make {puzzle.target}: undo a step",)
    hints = hints_toward(way)
    if any(card.value < 0 for card in table.cards):
        return (f"{hints[0]} (signs aside)", *hints[1:])
    return hints


def hints_toward(way: Expression) -> Hints:
    if not isinstance(way, Step):
        return (f"{way} is already on the table",)
    technique = f"try: {TECHNIQUES[techniques_of(way)[0]].name}"
    last = show_step(_last_real_step(way))
    openings = (step for step in steps(way) if len(leaves(step)) == 2 and show_step(step) != last)
    first = [f"start with {show_step(step)}" for step in openings][:1]
    return (technique, f"finish with {last}", *first)


def _last_real_step(way: Step) -> Step:
    """A closing × 1 or + 0 could as well come earlier, and would be no help as a hint."""
    for side, other in ((way.left, way.right), (way.right, way.left)):
        idle = value_of(other) == (0 if way.operator in "+-" else 1)
        if idle and isinstance(side, Step) and side.value == way.value:
            return _last_real_step(side)
    return way
