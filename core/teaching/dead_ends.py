"""What a person would try first, where the solver finds that it leads nowhere."""

from collections.abc import Iterator
from itertools import combinations, islice, takewhile

from make24.core import solver
from make24.core.expression import combine, leaves
from make24.core.operators import ADD, DIVIDE, MULTIPLY, SUBTRACT, distance
from make24.core.puzzle import Puzzle
from make24.core.rules import LARGEST_TARGET
from make24.core.teaching.checklist import Check, check_of
from make24.core.teaching.effort import TABLES
from make24.core.teaching.plans import Plan, without
from make24.core.teaching.spares import spare_plans
from make24.core.teaching.thoughts import Thought, ask, lead_in, listed

_MOST_CARDS = 6  # past this, ruling a plan out takes too long, and few can be ruled out
_TRIED = 2  # plans for each check


def dead_ends(puzzle: Puzzle, found: Plan | None, most: int) -> list[Thought]:
    """In the checklist's order, as far as the plan that worked."""
    if not 3 <= len(puzzle.numbers) <= _MOST_CARDS:
        return []
    reached = check_of(found, puzzle.rules) if found else max(Check)
    failed = [
        (nth, check, thought)
        for check in Check
        if check <= reached
        for nth, thought in enumerate(_failures(puzzle, check, found if check is reached else None))
    ]
    # Where there are too many, each check's first try is the one to keep.
    kept = sorted(failed, key=lambda each: each[:2])[:most]
    return [thought for _, _, thought in sorted(kept, key=lambda each: (each[1], each[0]))]


def _failures(puzzle: Puzzle, check: Check, found: Plan | None) -> Iterator[Thought]:
    numbers, target, rules = puzzle
    adds_first = rules.use_all and rules.least_step is None
    if check is Check.SUM and adds_first and not found and sum(numbers) != target:
        yield Thought(
            f"Add them all: {sum(numbers)}. Not that.", "What do the cards add up to?", works=False
        )
    if check is Check.SPARES and rules.use_all:
        yield from islice(_spare_failures(puzzle, found), _TRIED)
    plans = _PLANS[check](puzzle) if check in _PLANS else iter(())
    for plan in islice(takewhile(lambda plan: not _starts_alike(plan, found), plans), _TRIED):
        if _fails(plan, puzzle):
            yield ask(lead_in(plan, rules), plan, without(numbers, leaves(plan.known)), None, rules)
        elif not rules.use_all:
            return  # it works, if awkwardly, so no one would go on to a worse product


def _spare_failures(puzzle: Puzzle, found: Plan | None) -> Iterator[Thought]:
    plans = list(spare_plans(puzzle))
    for zero, one in zip(plans[::2], plans[1::2], strict=True):
        if _starts_alike(zero, found):
            return
        if _fails(zero, puzzle) and _fails(one, puzzle):
            cards = without(puzzle.numbers, leaves(one.known))
            question = (
                f"{lead_in(one, puzzle.rules)} Can {listed(cards)} make 0 or 1, to use them up?"
            )
            yield Thought(f"{question} No.", question, cards, one.goal, works=False)


def _starts_alike(plan: Plan, found: Plan | None) -> bool:
    return found is not None and sorted(leaves(plan.known)) == sorted(leaves(found.known))


def _fails(plan: Plan, puzzle: Puzzle) -> bool:
    cards = without(puzzle.numbers, leaves(plan.known))
    can_ask = len(cards) > 1 and plan.goal <= LARGEST_TARGET
    return can_ask and solver.finish(cards, int(plan.goal), puzzle.rules) is None


def _held_factors(puzzle: Puzzle) -> Iterator[Plan]:
    target = puzzle.target
    factors = (card for card in sorted(set(puzzle.numbers)) if 1 < card < target)
    held = (card for card in factors if target % card == 0 and puzzle.rules.use_all)
    return (Plan(target, card, MULTIPLY, target // card) for card in held)


def _near_products(puzzle: Puzzle) -> Iterator[Plan]:
    """The nearest first. Where there are large tiles, it is those that get multiplied."""
    numbers, target, rules = puzzle
    pairs = sorted(set(combinations(sorted(numbers), 2)))
    pairs = [pair for pair in pairs[::-1] if pair[1] in rules.large] or pairs
    products = [combine(MULTIPLY.symbol, high, low) for low, high in pairs if 1 < low <= TABLES]
    reach = 0.4 * target if rules.use_all else 50
    for product in sorted(products, key=lambda step: distance(step.value, target)):
        if 0 < (gap := distance(product.value, target)) <= reach:
            yield Plan(target, product, ADD if product.value < target else SUBTRACT, gap)


def _divisors(puzzle: Puzzle) -> Iterator[Plan]:
    numbers, target, rules = puzzle
    cards = (card for card in sorted(set(numbers)) if 1 < card <= 6 and target and rules.use_all)
    return (Plan(target, card, DIVIDE, card * target, known_first=False) for card in cards)


_PLANS = {Check.FACTOR: _held_factors, Check.NEAR: _near_products, Check.DIVIDE: _divisors}
