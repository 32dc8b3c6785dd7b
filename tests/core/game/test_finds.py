from random import Random

import pytest

from make24.core import solver
from make24.core.checker import Table, judge
from make24.core.expression import steps, value_of
from make24.core.game.rounds.finds import Finds
from make24.core.puzzle import make_puzzle
from make24.core.rule_sets import GAMES
from make24.puzzles.bank import bank


def enter(finds, puzzle, *entries):
    """Enter after each entry, on a fresh table. The last one completes the answer."""
    table = Table.dealt(puzzle.numbers)
    for entry in entries:
        judgement = judge(entry, puzzle, table)
        assert judgement.legal
        table = judgement.table
    assert judgement.correct
    return finds.add(judgement)


def test_a_value_is_the_made_card_if_that_gives_a_new_solution():
    puzzle = make_puzzle([1, 4, 7, 8])
    finds = Finds(puzzle)
    assert enter(finds, puzzle, "8*4-7-1") is None
    assert enter(finds, puzzle, "7+1", "8*4", "32-8") is None
    assert finds.answers[1] == (7, 1, "+", 4, "*", 8, "-")
    assert enter(finds, puzzle, "4*8-1-7") == 0
    assert enter(finds, puzzle, "(1+7)*4-8") == 1


def test_an_earlier_find_is_read_again_to_make_room():
    puzzle = make_puzzle([1, 4, 7, 8])
    finds = Finds(puzzle)
    assert enter(finds, puzzle, "7+1; 8*4; 32-8") is None
    assert enter(finds, puzzle, "8*4-7-1") is None
    assert finds.answers == [(7, 1, "+", 4, "*", 8, "-"), (8, 4, "*", 7, "-", 1, "-")]
    assert finds.places == [solver.position(answer, puzzle) for answer in finds.answers]


def test_ans_is_always_the_made_card():
    puzzle = make_puzzle([1, 4, 7, 8])
    finds = Finds(puzzle)
    assert enter(finds, puzzle, "7+1", "ans*4", "32-8") is None
    assert enter(finds, puzzle, "7+1=8*4=32-8") == 0


@pytest.mark.parametrize(
    ("rules", "count"), [("24", 120), ("make10", 40), ("krypto", 20), ("countdown", 10)]
)
def test_the_listed_solutions_finish_a_hunt_as_plain_steps_in_any_order(rules, count):
    rng = Random(0)
    hands = [hand.puzzle for hand in bank(GAMES[rules]) if 2 <= hand.grade.solutions <= 12]
    for puzzle in rng.sample(hands, count):
        finds, solutions = Finds(puzzle), solver.solve(*puzzle)
        for solution in rng.sample(solutions, len(solutions)):
            entries = [
                f"({value_of(step.left)}){step.operator}({value_of(step.right)})"
                for step in steps(solution.expression)
            ]
            assert enter(finds, puzzle, *entries) is None
        assert sorted(finds.places) == list(range(len(solutions)))


@pytest.mark.parametrize(
    ("numbers", "rules", "entries"),
    [
        ([1, 2, 10, 12], "24;allow=join", ["12-10", "12*2"]),
        ([1, 2, 4, 6], "24;allow=join", ["6-4=2; 12*2"]),
        ([1, 1, 1, 4], "exponents", ["1+1; 2^2; 4-1; 3^2; 4^3; 9*64; sqrt(576)"]),
    ],
)
def test_a_value_is_never_a_card_that_the_rules_forbid_there(numbers, rules, entries):
    puzzle = make_puzzle(numbers, None, rules)
    finds = Finds(puzzle)
    assert enter(finds, puzzle, *entries) is None
    assert len(finds.answers) == 1
