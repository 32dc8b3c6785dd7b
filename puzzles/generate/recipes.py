"""Draws hands from a unit's recipe, such as `L a + b * ; a b * c + | 2-9 | 101-999`.

A recipe has shapes in RPN, the range of its cards, and the range of its targets. In a shape, each
small letter is one card, L is a large tile, and a number stands for itself.
"""

from collections.abc import Iterator
from random import Random

from make24.core.expression import Expression, from_rpn, leaves, steps, to_rpn, value_of
from make24.core.operators import OPERATORS
from make24.core.puzzle import Puzzle
from make24.core.rules import Rules
from make24.core.teaching.explanation import taught_solution

_DRAWS = 30_000


def puzzles_from(recipe: str, rules: Rules, rng: Random) -> Iterator[Puzzle]:
    """None comes twice. Each is explained by the kinds of step in its shape, in whole numbers."""
    shapes, cards, targets = recipe.split("|")
    seen = set()
    for _ in range(_DRAWS):
        shape = rng.choice(shapes.split(";")).split()
        values = {name: _card(name, _span(cards), rules, rng) for name in dict.fromkeys(shape)}
        rpn = tuple(values[name] for name in shape)
        try:
            way = from_rpn(rpn)
        except ZeroDivisionError:
            continue
        whole = all(step.value.denominator == 1 for step in steps(way))
        if whole and to_rpn(way) == rpn and value_of(way) in _span(targets):
            puzzle = Puzzle(tuple(sorted(map(int, leaves(way)))), int(value_of(way)), rules)
            if puzzle not in seen and kinds_of_step(taught_solution(puzzle)) == kinds_of_step(way):
                seen.add(puzzle)
                yield puzzle


def kinds_of_step(way: Expression | None) -> set[int]:
    """Whether it has sums, products or both."""
    return {step.operation.precedence for step in steps(way or 0)}


def _card(name: str, cards: range, rules: Rules, rng: Random) -> int | str:
    if name in OPERATORS:
        return name
    return int(name) if name.isdecimal() else rng.choice(rules.large if name == "L" else cards)


def _span(text: str) -> range:
    low, _, high = text.strip().partition("-")
    return range(int(low), int(high or low) + 1)
