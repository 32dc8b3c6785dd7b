"""Figures that others have published. The counts of distinct solutions are yuuki15/24's (CC0)."""

import os
from functools import cache
from itertools import combinations_with_replacement
from pathlib import Path

import pytest

from make24.core import check
from make24.core.expression import steps
from make24.core.puzzle import make_puzzle, read_numbers
from make24.core.solver import best_hand, every, position, solve, targets, unbroken_run


@cache
def solutions(target, lowest=1, highest=13, rules="24"):
    hands = combinations_with_replacement(range(lowest, highest + 1), 4)
    return {hand: found for hand in hands if (found := solve(hand, target, rules))}


def has_fraction(solution):
    return any(step.value.denominator > 1 for step in steps(solution.expression))


def test_the_famous_hand_has_one_solution():
    assert solve([1, 3, 4, 6]) == [("6 / (1 - 3 / 4)", "6 1 3 4 / - /")]


def test_every_order_and_bracketing():
    found = list(every([1, 2, 3, 4, 6], 25))
    assert len(found) == len(set(found)) == 1_364


@pytest.mark.parametrize(("highest", "count"), [(13, 1_362), (10, 566), (9, 404)])
def test_hands_that_make_24(highest, count):
    assert sum(max(hand) <= highest for hand in solutions(24)) == count


def test_distinct_solutions_for_24():
    counts = {hand: len(found) for hand, found in solutions(24).items()}
    assert sum(counts.values()) == 3_017
    assert list(counts.values()).count(1) == 515
    assert {hand: count for hand, count in counts.items() if count >= 11} == {(2, 4, 8, 10): 11}


def test_hands_that_need_a_fraction():
    assert sum(all(map(has_fraction, found)) for found in solutions(24).values()) == 16


def test_whole_steps_are_listed_before_fractions():
    for found in solutions(24).values():
        assert found == sorted(found, key=has_fraction)


def test_distinct_solutions_for_36():
    assert len(solutions(36)) == 1_270
    assert sum(map(len, solutions(36).values())) == 2_418


def test_make_ten():
    assert len(solutions(None, 0, 9, "make10")) == 552


def test_the_longest_run():
    assert best_hand(4, range(1, 10)) == best_hand(4, range(10)) == ((1, 2, 5, 8), 51)
    assert unbroken_run(targets([1, 2, 3, 4])) == 28


@pytest.mark.parametrize(
    ("numbers", "target"),
    [((3, 3, 8, 8), 24), ((1, 5, 12, 13), 60), ((2, 2, 11, 11), 24), ((2, 2, 13, 13), 24)],
)
def test_what_floating_and_fixed_point_lose(numbers, target):
    assert any(map(has_fraction, solve(numbers, target)))
    assert target in targets(numbers)


@pytest.mark.skipif("MAKE24_REFERENCE" not in os.environ, reason="needs the published lists")
@pytest.mark.parametrize("target", [24, 36])
def test_each_published_solution_is_a_different_one_of_ours(target):
    path = Path(os.environ["MAKE24_REFERENCE"], f"distinct-{target}.tsv")
    rows = [line.split("\t") for line in path.read_text().splitlines()]
    counts = {read_numbers(cards): int(count) for cards, count, *_ in rows if int(count)}
    assert counts == {hand: len(found) for hand, found in solutions(target).items()}
    for cards, count, *answers in rows:
        puzzle = make_puzzle(read_numbers(cards), target)
        places = [position(check(puzzle.numbers, text, target).rpn, puzzle) for text in answers]
        assert sorted(places) == list(range(int(count)))
