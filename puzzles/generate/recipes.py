"""Draws hands from a unit's recipe, such as `L a + b * ; a b * c + | 2-9 | 101-999`.

A recipe has shapes in RPN, the range of its cards, and the range of its targets. In a shape, each
small letter is one card, L is a large tile, S is a special card, and a number stands for itself.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random

from make24.core.cards import read_card
from make24.core.coach.ways import is_worth_dealing
from make24.core.expression import Expression, leaves, steps, tidied, to_rpn, value_of
from make24.core.operators import OPERATORS, Number
from make24.core.puzzle import Puzzle
from make24.core.rules import Rules
from make24.core.teaching.explanation import taught_solution

_DRAWS = 30_000


def puzzles_from(recipe: str, rules: Rules, rng: Random, exactly: bool = False) -> Iterator[Puzzle]:
    """None comes twice. Each is explained in whole numbers, by the kinds of step in its shape or,
    if `exactly`, by the same products, quotients and powers."""
    likeness = _steps_past_sums if exactly else kinds_of_step
    shapes, cards, targets = recipe.split("|")
    seen = set()
    for _ in range(_DRAWS):
        shape = rng.choice(shapes.split(";")).split()
        values = {name: _card(name, _span(cards), rules, rng) for name in dict.fromkeys(shape)}
        rpn = tuple(values[name] for name in shape)
        try:
            way = tidied(rpn, rules)
        except ArithmeticError:
            continue
        whole = all(step.value.denominator == 1 for step in steps(way))
        if whole and to_rpn(way) == rpn and value_of(way) in _span(targets):
            puzzle = Puzzle(tuple(sorted(leaves(way))), int(value_of(way)), rules)
            is_alike = puzzle not in seen and likeness(taught_solution(puzzle)) == likeness(way)
            if is_alike and is_worth_dealing(puzzle) and _has_real_tiles(puzzle):
                seen.add(puzzle)
                yield puzzle


def _has_real_tiles(puzzle: Puzzle) -> bool:
    """Countdown has one of each large tile, and two of each small one."""
    numbers, _, rules = puzzle
    return not rules.large or Counter(numbers) <= Counter(rules.deck + rules.large)


def _steps_past_sums(way: Expression | None) -> set[tuple[str, Number]]:
    return {(step.operator, step.value) for step in steps(way or 0) if not step.operation.is_sum}


def kinds_of_step(way: Expression | None) -> set[int]:
    """Whether it has sums, products or both."""
    return {step.operation.precedence for step in steps(way or 0)}


def _card(name: str, cards: range, rules: Rules, rng: Random) -> Number | str:
    if name in OPERATORS:
        return name
    piles: dict[str, Sequence[Number]] = {"L": rules.large, "S": rules.special}
    return rng.choice(piles.get(name, cards)) if name.isalpha() else read_card(name)


def _span(text: str) -> range:
    """Such as `24`, `2-9` or `48-144 by 24`."""
    span, _, stride = text.partition("by")
    ends = re.findall(r"(?<!\d)-?\d+", span)
    return range(int(ends[0]), int(ends[-1]) + 1, int(stride or 1))
