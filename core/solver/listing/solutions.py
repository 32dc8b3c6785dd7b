"""The distinct solutions of a puzzle, simplest first."""

from collections.abc import Iterable, Sequence

from make24.core.errors import InputError
from make24.core.expression import Expression
from make24.core.house import rules_named
from make24.core.operators import Number
from make24.core.progress import OnProgress, ignore_progress, stretch
from make24.core.puzzle import MOST_NUMBERS, GivenCard, make_puzzle
from make24.core.rules import Rules
from make24.core.solver.listing.solution import Solution
from make24.core.solver.listing.stages import Stages, latest_stages
from make24.core.solver.search.nearest import nearest_value


def solve(
    numbers: Iterable[GivenCard],
    target: int | None = None,
    rules: str | Rules = "24",
    *,
    limit: int | None = None,
    progress: OnProgress | None = None,
) -> list[Solution]:
    """Every distinct solution, simplest first, or only the first `limit` of them."""
    puzzle = make_puzzle(numbers, target, rules)
    if limit is not None and limit < 0:
        raise InputError("a limit can't be negative")
    progress = progress or ignore_progress
    searching, listing = stretch(progress, 0.0, 0.5), stretch(progress, 0.5, 1.0)
    if limit is None:
        solutions = Stages(*puzzle).complete(searching).all(listing)
    else:
        solutions = latest_stages(puzzle.in_order).first(limit, searching)
    progress(1.0)
    return solutions


def finish(values: Sequence[Number], target: Number, rules: str | Rules) -> "Expression | None":
    """The simplest way to the target from cards of any worth, such as a player has merged."""
    if not 1 <= len(values) <= MOST_NUMBERS or min(values) < 0:
        raise InputError(f"there must be 1 to {MOST_NUMBERS} cards, and none negative")
    rules = rules_named(rules)
    if rules.least_step is not None and any(value.denominator > 1 for value in values):
        raise InputError(f"in {rules.title} every card is a whole number")
    found = Stages(values, target, rules).first(1)
    return found[0].expression if found else None


def closest(
    numbers: Iterable[GivenCard], target: int | None = None, rules: str | Rules = "24"
) -> Solution:
    """The simplest way to the nearest value: the lower one, where two are as near."""
    puzzle = make_puzzle(numbers, target, rules)
    return Stages(puzzle.numbers, nearest_value(puzzle), puzzle.rules).first(1)[0]
