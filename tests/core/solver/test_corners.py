"""A quick slice of the sweep in benchmarks/corners.py, and the corners that once went wrong."""

import random
import runpy
from fractions import Fraction
from math import prod
from pathlib import Path

import pytest

from make24.core import check
from make24.core.expression import value_of
from make24.core.solver import closest, position, solve

SWEEP = runpy.run_path(Path(__file__).parents[3] / "benchmarks" / "corners.py")
SLICE = random.Random(1).sample(list(SWEEP["corners"](seed=1)), 8)
PRIMES = [9_973, 9_967, 8_191, 7_919, 6_007, 4_999, 3_571, 2_741]


@pytest.mark.parametrize("puzzle", SLICE, ids=lambda puzzle: f"{puzzle} {puzzle.rules.name}")
def test_a_corner_has_solutions_in_their_places_or_a_closest_value(puzzle):
    hand, target, rules = puzzle
    if listed := solve(*puzzle, limit=20):
        judged = check(hand, listed[-1].infix, target, rules)
        assert judged.correct
        assert position(judged.rpn, puzzle) == len(listed) - 1
    else:
        nearest = closest(*puzzle)
        judged = check(hand, nearest.infix, target, rules)
        assert (judged.verdict, judged.value) == ("wrong_value", value_of(nearest.expression))


@pytest.mark.parametrize("hand", [[1] * 8, [2] * 8, [1, 1, 1, 1, 2, 2, 2, 2]])
def test_eight_cards_make_zero(hand):
    assert {solution.expression.value for solution in solve(hand, 0)} == {0}


@pytest.mark.parametrize("size", [7, 8])
def test_the_closest_to_zero_among_millions_of_tiny_values(size):
    *larger, smallest = PRIMES[:size]
    assert closest(PRIMES[:size], 0).expression.value == Fraction(smallest, prod(larger))


def test_the_closest_to_a_card_among_millions_of_values_beside_it():
    target, *larger, smallest = PRIMES[:7]
    assert closest(PRIMES[:7], target).expression.value == target - Fraction(smallest, prod(larger))


def test_the_closest_to_zero_in_whole_steps():
    assert closest(PRIMES, 0, "krypto").expression.value == 2
