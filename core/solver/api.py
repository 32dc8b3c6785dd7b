"""The solver's functions. Each checks its input, and hands it to one of two engines.

Plain rules go to the NumPy engine in `search/` and `listing/`, and all others to `general/`.
"""

from collections.abc import Iterable, Iterator, Sequence

from make24.core.cards import DecimalCard
from make24.core.errors import InputError
from make24.core.expression import Expression, Rpn, Step, apply_unary, value_of
from make24.core.house import rules_named
from make24.core.operators import NEGATE, Number, distance
from make24.core.progress import OnProgress, ignore_progress
from make24.core.puzzle import GivenCard, Hand, Puzzle, make_hand, make_puzzle, make_targets
from make24.core.rules import Rules
from make24.core.solver.general import engine as general
from make24.core.solver.general.every import every_expression
from make24.core.solver.general.reach import whole_targets
from make24.core.solver.listing import placing, rearrangements, solutions
from make24.core.solver.listing.solution import Solution, write_out
from make24.core.solver.search import reach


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
    engine = solutions.solve if _has_normal_forms(puzzle.rules) else general.solve
    found = engine(puzzle, limit, progress or ignore_progress)
    return list(_with_decimals(found, puzzle.numbers))


def every(
    numbers: Iterable[GivenCard], target: int | None = None, rules: str | Rules = "24"
) -> Iterator[Solution]:
    """A stream of all the expressions that the rules allow, negative steps included."""
    puzzle = make_puzzle(numbers, target, rules)
    found = rearrangements.every(puzzle) if puzzle.rules.is_plain else every_expression(puzzle)
    return iter(_with_decimals(found, puzzle.numbers))


def closest(
    numbers: Iterable[GivenCard], target: int | None = None, rules: str | Rules = "24"
) -> Solution:
    """The simplest way to the nearest value: the lower one, where two are as near."""
    hand, target, rules = make_puzzle(numbers, target, rules)
    if rules.is_plain:
        found = solutions.closest(hand, target, rules)
    else:
        found = general.closest(hand, target, rules)
    return write_out(_with_cards(found.expression, hand))


def closest_if_any(puzzle: Puzzle) -> Solution | None:
    """None where house rules leave no way to use the cards, as in whole numbers with only ÷."""
    try:
        return closest(*puzzle)
    except InputError:
        return None


def position(rpn: Rpn, puzzle: Puzzle) -> int:
    """The place of a right answer in `solve`'s list, from 0."""
    place = placing.position if _has_normal_forms(puzzle.rules) else general.position
    return place(rpn, puzzle)


def finish(cards: Sequence[Expression], goal: Number, rules: str | Rules) -> "Expression | None":
    """The simplest way to the goal from the cards on the table, with their values as its leaves.

    A number is a dealt card, and a `Step` is one that the player has made.
    """
    rules = rules_named(rules)
    sized, size = _without_signs(cards, goal, rules)
    if size is None:
        return None
    if rules.is_plain:
        found = solutions.finish([*map(value_of, sized)], size, rules)
    else:
        found = general.finish(sized, size, rules)
    if found is None:
        return None
    found = _with_cards(found, map(value_of, cards), rules.has_free_minus)
    return found if size == goal else apply_unary(NEGATE, found)


def can_make(cards: Sequence[Expression], goal: Number, rules: str | Rules) -> bool:
    """Whether `finish` finds a way. Outside plain rules, this is much the quicker."""
    rules = rules_named(rules)
    if rules.is_plain:
        return finish(cards, goal, rules) is not None
    sized, size = _without_signs(cards, goal, rules)
    return size is not None and general.can_make(sized, size, rules)


def targets(
    numbers: Iterable[GivenCard],
    rules: str | Rules = "24",
    *,
    within: range | None = None,
    progress: OnProgress | None = None,
) -> list[int]:
    """The whole targets that the hand reaches, rising."""
    rules = rules_named(rules)
    if rules.is_plain:
        return reach.targets(numbers, rules, within=within, progress=progress)
    hand, within = make_hand(numbers, rules), make_targets(within, rules)
    return whole_targets(hand, rules, within, progress or ignore_progress)


def _has_normal_forms(rules: Rules) -> bool:
    """Whether the NumPy engine lists each solution once. Its shortcuts for rule 4 hold only for
    whole cards: they would list both `(2 + 1) / 3 / (1/4)` and `3 / (2 + 1) / (1/4)`.
    """
    return rules.is_plain and not rules.has_fraction_cards


def _without_signs(
    cards: Sequence[Expression], goal: Number, rules: Rules
) -> tuple[list[Expression], Number | None]:
    """The cards and the goal as the engines take them. The goal is None if no step may make it."""
    if not 1 <= len(cards) <= rules.most_cards:
        raise InputError(f"there must be 1 to {rules.most_cards} cards")
    values = [*map(value_of, cards)]
    if rules.least_step is not None:
        if any(value.denominator > 1 or value < 0 for value in values):
            raise InputError(f"in {rules.title} every card is a whole number from 0 up")
        return list(cards), goal if goal >= 0 and goal.denominator == 1 else None
    if not rules.has_free_minus:
        return list(cards), goal
    return [apply_unary(NEGATE, card) if value_of(card) < 0 else card for card in cards], distance(
        goal
    )


def _with_decimals(found: Iterable[Solution], hand: Hand) -> Iterable[Solution]:
    """The engines know a card by its value alone, and write 0.5 as 1/2."""
    if not any(isinstance(card, DecimalCard) for card in hand):
        return found
    return (write_out(_with_cards(solution.expression, hand)) for solution in found)


def _with_cards(found: Expression, cards: Iterable[Number], by_size: bool = False) -> Expression:
    """With each leaf replaced by a card of that value, or by the opposite of a negative one."""
    unused = sorted(cards, key=str)

    def replaced(part: Expression) -> Expression:
        if isinstance(part, Step):
            left = replaced(part.left)
            right = replaced(part.right) if part.operation.arity == 2 else part.right
            return Step(part.operator, left, right, part.value)
        card = unused.pop([abs(card) if by_size else card for card in unused].index(part))
        return card if card == part else apply_unary(NEGATE, card)

    return replaced(found)
