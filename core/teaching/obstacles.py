"""What makes a hard puzzle hard, in one short sentence."""

from collections.abc import Iterator

from make24.core.coach.difficulty import grade
from make24.core.coach.grade import Grade
from make24.core.coach.ways import MOST_SOLUTIONS
from make24.core.expression import Expression, Step, show_number, show_step, steps, value_of
from make24.core.operators import DIVIDE, Number
from make24.core.puzzle import Puzzle
from make24.core.teaching.chains import members_of
from make24.core.teaching.counting import taught_tags
from make24.core.teaching.explanation import taught_solution
from make24.core.teaching.tagging import has_own_techniques

_OBSTACLES = {
    "factorial": "uses a factorial",
    "root": "uses a root",
    "power": "uses a power",
    "cube": "uses a cube",
    "square": "uses a square",
    "join": "writes cards side by side",
    "new_fraction": "makes a new fraction on the way",
    "divide_by_fraction": "divides by a fraction",
    "two_negatives": "makes a positive from two negatives",
    "take_two": "takes more than one card away",
    "take_one": "takes a card away",
    "add_all": "adds up to a large number",
    "fraction": "passes through a fraction",
    "difference_of_products": "takes one product from another",
    "go_large": "goes large and divides back",
    "factor_out": "factors out a repeated card",
}
_BY_ORDER = ("go_large", "fraction", "new_fraction", "two_negatives")
"""The same solution may do without these: 8 × 9 ÷ 3 can be worked as 8 × (9 ÷ 3)."""


def why_hard(puzzle: Puzzle) -> str:
    """One short sentence for a hard or expert puzzle of three cards or more, or else nothing."""
    found, taught = grade(puzzle), taught_solution(puzzle.in_order)
    if found is None or taught is None or len(puzzle.numbers) == 2:
        return ""
    return _obstacle(puzzle, found, taught) if found.level in ("hard", "expert") else ""


def _obstacle(puzzle: Puzzle, grade: Grade, taught: Expression) -> str:
    rules = puzzle.rules
    is_only_taught = has_own_techniques(rules) or rules.exponents
    techniques = taught_tags(taught, rules)
    needs = [key for key in techniques if key in grade.needs and not is_only_taught]
    if grade.solutions >= MOST_SOLUTIONS:
        return "There are many solutions, but each is long."
    is_only = grade.solutions == 1
    subject = "Its only solution" if is_only else "The solution taught"
    for key in needs:
        if key in _OBSTACLES:
            return f"{subject if is_only else 'Every solution'} {_OBSTACLES[key]}."
    obstacle, by_order = _in_the_way(taught, techniques, puzzle, is_only)
    return f"{subject}{', as taught,' * (is_only and by_order)} {obstacle}."


def _in_the_way(
    way: Expression, techniques: tuple[str, ...], puzzle: Puzzle, is_only: bool
) -> tuple[str, bool]:
    """The obstacle, and whether another order of working might avoid it."""
    if techniques[0] in _OBSTACLES:
        return _OBSTACLES[techniques[0]], techniques[0] in _BY_ORDER
    if techniques == ("plain_sum",):
        return "is a plain sum, which is easy to overlook", False
    working = list(steps(way))
    if len(working) > 3 and not puzzle.rules.use_all:
        return f"takes {len(working)} steps", False
    peak = max(_values_in_any_order(way) if is_only else (step.value for step in working))
    if 4 * peak >= 5 * max(1, puzzle.target, *puzzle.numbers):
        return f"overshoots to {show_number(peak)} first", False
    if isinstance(spare := _idle_operand(working[-1]), Step):
        return f"uses up its spare cards by making {spare.value}", True
    last = next((step for step in working[::-1] if _idle_operand(step) is None), working[-1])
    if last.operation.is_sum and any(step.operation is DIVIDE for step in working):
        return "hides a division inside a sum", False
    return f"hinges on spotting {show_step(last)}", True


def _values_in_any_order(way: Expression) -> Iterator[Number]:
    """Not those partway through a chain: 23 + 7 − 6 need not pass 30."""
    yield value_of(way)
    if isinstance(way, Step):
        is_chain = way.operation.is_basic
        for part in [each.expression for each in members_of(way)] if is_chain else way.operands:
            yield from _values_in_any_order(part)


def _idle_operand(step: Step) -> Expression | None:
    """The 0 that is added or the 1 that is multiplied by, if there is one."""
    operator = step.operation
    operands = (step.right,) if operator.is_inverse else step.operands
    idle = (each for each in operands if operator.is_basic and value_of(each) == operator.identity)
    return next(idle, None)
