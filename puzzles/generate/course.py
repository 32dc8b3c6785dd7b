"""The hands of a course's units, picked from the bank or made from recipes."""

from collections.abc import Iterable, Iterator
from itertools import combinations_with_replacement, islice
from random import Random

from make24.core import solver
from make24.core.chance import shuffled
from make24.core.coach.grade import Graded
from make24.core.course.stages import COLUMNS, stages
from make24.core.course.units import CHECKPOINT, GUIDED, STEPS, Unit
from make24.core.expression import Expression, leaves, steps, value_of
from make24.core.operators import MULTIPLY, PRODUCT
from make24.core.puzzle import Puzzle, read_puzzle
from make24.core.rules import Rules
from make24.core.teaching.explanation import explain
from make24.puzzles.bank import bank, graded
from make24.puzzles.generate.recipes import kinds_of_step, puzzles_from

MOST_HANDS, FEWEST_HANDS = 48, 32
MOST_STEPS = 30
GUIDED_SHARE = 4  # one hand in this many is kept for guiding, and is in no checkpoint
LARGEST_CARD = 20  # for a technique that too few hands of the deck show


def generate_unit(unit: Unit, rules: Rules) -> dict[str, list[Graded]]:
    """By part. The example is in none."""
    rng, example = Random(unit.key), read_puzzle(unit.example, None, rules.name).in_order
    if unit.hands:
        hands = _graded(puzzles_from(unit.hands, rules, rng), MOST_HANDS, example)
    else:
        hands = _showing(unit.technique, rules, example, rng)
    guided = sorted(filter(_fits_the_screen, hands), key=lambda hand: _flaws(hand, unit))
    guided = guided[: len(hands) // GUIDED_SHARE]
    if unit.steps:  # each stands under the unit's tip, which must be true of it
        drawn: Iterable[Puzzle] = puzzles_from(unit.steps, rules, rng, exactly=True)
    else:
        drawn = _claims(guided, hands)
    small = _graded(drawn, MOST_STEPS, example)
    checkpoint = [hand for hand in hands if hand not in guided + small]
    return {GUIDED: guided, STEPS: small, CHECKPOINT: checkpoint}


def _graded(puzzles: Iterable[Puzzle], most: int, example: Puzzle) -> list[Graded]:
    hands = filter(None, (graded(puzzle) for puzzle in puzzles if puzzle != example))
    return list(islice(hands, most))


def _showing(technique: str, rules: Rules, example: Puzzle, rng: Random) -> list[Graded]:
    """The easier hands whose explanation uses the technique, and first those that need it."""

    def shows(puzzle: Puzzle) -> bool:
        solution, shown, *_ = explain(puzzle)
        return puzzle != example and shown == technique and fits_the_lesson(solution, technique)

    tagged = [hand for hand in bank(rules) if technique in hand.grade.techniques + hand.grade.needs]
    tagged.sort(key=lambda hand: (technique not in hand.grade.needs, _is_unusual(hand, technique)))
    easier = list(islice((hand for hand in tagged if shows(hand.puzzle)), 2 * MOST_HANDS))
    hands = shuffled(easier, rng)[:MOST_HANDS]
    more = (each for each in _past_the_deck(rules) if solver.finish(*each) and shows(each))
    return hands + _graded(more, max(0, FEWEST_HANDS - len(hands)), example)


def fits_the_lesson(solution: Expression | None, technique: str) -> bool:
    """A technique's tag takes in some solutions that its lesson doesn't describe."""
    assert solution is not None
    match technique:
        case "plain_sum":  # one that multiplies by a spare 1
            return PRODUCT not in kinds_of_step(solution)
        case "product_adjust":  # one that adjusts a quotient
            return any(step.operation is MULTIPLY for step in steps(solution))
        case "take_one":  # one that holds the target already, and cancels a pair
            return value_of(solution) not in leaves(solution)
    return True


def _is_unusual(hand: Graded, technique: str) -> bool:
    """Most Countdown players ask for one or two large tiles."""
    return hand.puzzle.large_tiles not in ((3, 4) if technique == "four_large" else (1, 2))


def _past_the_deck(rules: Rules) -> Iterator[Puzzle]:
    """Hands with a card higher than any in the deck, the lowest such cards first."""
    if rules.fixed_target is None or rules.special:
        return
    for top in range(max(rules.deck) + 1, LARGEST_CARD + 1):
        for others in combinations_with_replacement(range(1, top + 1), rules.hand_size - 1):
            yield Puzzle((*others, top), rules.fixed_target, rules)


def _fits_the_screen(hand: Graded) -> bool:
    return all(len(stage.lines) <= 2 for stage in stages(hand.puzzle))


def _flaws(hand: Graded, unit: Unit) -> tuple[bool, ...]:
    """What makes a hand a poor one to be guided through, the worst first."""
    numbers, target, _ = hand.puzzle
    *questions, _ = every_stage = stages(hand.puzzle)
    ending = " ".join(f"{stage.told} {stage.question}" for stage in every_stage[-2:])
    return (
        unit.cue not in ending,
        bool(questions) and not questions[-1].way,
        any(len(stage.told) > COLUMNS for stage in every_stage),
        min(numbers) <= 1 or target in numbers,
        len(questions) not in (1, 2),
    )


def _claims(guided: list[Graded], hands: list[Graded]) -> Iterable[Puzzle]:
    """What each hand comes down to. A fraction can't be recorded, so its whole hand stands in."""
    claims: list[Puzzle] = []
    stand_ins: list[Puzzle] = []
    for hand in hands:
        task = next((each.task for each in stages(hand.puzzle)[-2:-1] if each.way), None)
        if task and task.target.denominator == 1 and len(task.numbers) > 2:
            claims.append(task.in_order)
        elif task and task.target.denominator != 1 and hand not in guided:
            stand_ins.append(hand.puzzle)
    return stand_ins[-len(guided) :] or dict.fromkeys(claims)
