"""What a person would try first, where the solver finds that it leads nowhere."""

from collections.abc import Iterator
from itertools import chain, combinations, islice, takewhile

from make24.core import solver
from make24.core.expression import combine
from make24.core.operators import ADD, DIVIDE, MULTIPLY, SUBTRACT, distance, divide
from make24.core.puzzle import Puzzle
from make24.core.rules import LARGEST_TARGET
from make24.core.teaching.checklist import Check, adds_first, check_of
from make24.core.teaching.effort import TABLES
from make24.core.teaching.plans import Plan, without
from make24.core.teaching.spares import spare_plans
from make24.core.teaching.thoughts import ADD_UP, Thought, ask, lead_in, listed, shown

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


def first_questions(puzzle: Puzzle) -> list[str]:
    """What to try first on these cards, whether or not it works. There are at least two."""
    numbers, target, rules = puzzle
    plans = chain.from_iterable(_plans(puzzle, check) for check in Check) if numbers[2:] else ()
    return [
        *(_ruled_out(plan, puzzle).question for plan in plans),
        *[ADD_UP] * adds_first(rules),
        f"How near to {shown(target)} can you get in one step?",
        f"Work backwards: what could the last step to {shown(target)} be?",
    ]


def _failures(puzzle: Puzzle, check: Check, found: Plan | None) -> Iterator[Thought]:
    numbers, target, rules = puzzle
    adds_up = adds_first(rules) and all(card >= 0 and card.denominator == 1 for card in numbers)
    if check is Check.SUM and adds_up and not found and sum(numbers) != target:
        yield Thought(f"Add them all: {sum(numbers)}. Not that.", ADD_UP, works=False)
    can_use_up = rules.use_all and {ADD, MULTIPLY} <= rules.operators and not rules.exponents
    if check is Check.SPARES and can_use_up:
        yield from islice(_spare_failures(puzzle, found), _TRIED)
    plans = _plans(puzzle, check)
    for plan in islice(takewhile(lambda plan: not _starts_alike(plan, found), plans), _TRIED):
        if _fails(plan, puzzle):
            yield _ruled_out(plan, puzzle)
        elif not rules.use_all:
            return  # it works, if awkwardly, so no one would go on to a worse product


def _plans(puzzle: Puzzle, check: Check) -> Iterator[Plan]:
    plans = _PLANS[check](puzzle) if check in _PLANS else ()
    return (plan for plan in plans if puzzle.rules.allows(plan.operator))


def _ruled_out(plan: Plan, puzzle: Puzzle) -> Thought:
    numbers, _, rules = puzzle
    return ask(plan, without(numbers, plan.cards), None, rules)


def _spare_failures(puzzle: Puzzle, found: Plan | None) -> Iterator[Thought]:
    plans = list(spare_plans(puzzle))
    for zero, one in zip(plans[::2], plans[1::2], strict=True):
        if _starts_alike(zero, found):
            return
        if _fails(zero, puzzle) and _fails(one, puzzle):
            cards = without(puzzle.numbers, one.cards)
            start = f"{lead_in(one, puzzle.rules)} Can {listed(cards)} make"
            text = f"{start} 0 or 1, to use them up? No."
            yield Thought(text, f"{start} 1, to use them up?", cards, one.goal, works=False)


def _starts_alike(plan: Plan, found: Plan | None) -> bool:
    return found is not None and sorted(plan.cards) == sorted(found.cards)


def _fails(plan: Plan, puzzle: Puzzle) -> bool:
    cards, rules = without(puzzle.numbers, plan.cards), puzzle.rules
    can_ask = len(cards) > 1 and distance(plan.goal) <= LARGEST_TARGET
    # To take away −9 closes a gap of 9 too. A free minus has already allowed for that.
    may_turn = plan.operator.is_sum and rules.least_step is None and not rules.has_free_minus
    goals = (plan.goal, -plan.goal) if may_turn else (plan.goal,)
    return can_ask and not any(solver.can_make(cards, goal, rules) for goal in goals)


def _held_factors(puzzle: Puzzle) -> Iterator[Plan]:
    """To divide by a card of 1/4 is to hold the factor 4."""
    numbers, target, rules = puzzle
    for card in (
        sorted(set(numbers), key=lambda card: (distance(card), card)) if rules.use_all else ()
    ):
        factor = divide(1, card) if 0 < card < 1 else card
        if 1 < distance(factor) < distance(target) and target % factor == 0:
            operator = MULTIPLY if factor == card else DIVIDE
            yield Plan(target, card, operator, target // factor, known_first=factor == card)


def _near_products(puzzle: Puzzle) -> Iterator[Plan]:
    """The nearest first. Where there are large tiles, it is those that get multiplied."""
    numbers, target, rules = puzzle
    pairs = sorted(set(combinations(sorted(numbers), 2)))
    pairs = [pair for pair in pairs[::-1] if pair[1] in rules.large] or pairs
    known = (pair for pair in pairs if 1 < min(map(distance, pair)) <= TABLES)
    products = [
        combine(MULTIPLY.symbol, high, low) for low, high in known if rules.allows(MULTIPLY)
    ]
    reach = 0.4 * distance(target) if rules.use_all else 50
    for product in sorted(products, key=lambda step: distance(step.value, target)):
        if 0 < (gap := distance(product.value, target)) <= reach and gap.denominator == 1:
            yield Plan(target, product, ADD if product.value < target else SUBTRACT, gap)


def _divisors(puzzle: Puzzle) -> Iterator[Plan]:
    numbers, target, rules = puzzle
    cards = (
        card for card in sorted(set(numbers)) if card in range(2, 7) and target and rules.use_all
    )
    return (Plan(target, card, DIVIDE, card * target, known_first=False) for card in cards)


_PLANS = {Check.FACTOR: _held_factors, Check.NEAR: _near_products, Check.DIVIDE: _divisors}
