import json
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from make24.core import check, solve
from make24.core.coach.difficulty import FEATURES, WEIGHTS, grade, likely_ways
from make24.core.coach.grade import LEVELS, has_par
from make24.core.coach.ways import ways_to
from make24.core.expression import to_infix
from make24.core.puzzle import make_puzzle
from make24.core.rule_sets import GAMES, RULES, TWENTY_FOUR
from make24.core.teaching.obstacles import why_hard
from make24.core.teaching.tagging import tags
from make24.puzzles.bank import bank


def test_hands_fall_in_the_order_that_players_know():
    hands = [(1, 1, 4, 6), (2, 4, 6, 10), (2, 3, 7, 10), (2, 3, 5, 12)]
    assert [grade(make_puzzle(hand)).level for hand in hands] == list(LEVELS)


def test_an_unsolvable_hand_has_no_grade():
    puzzle = make_puzzle((1, 1, 1, 1))
    assert grade(puzzle) is None
    assert why_hard(puzzle) == ""
    assert likely_ways(puzzle) == ()


def test_the_order_of_the_cards_changes_nothing():
    assert len({grade(make_puzzle(hand)) for hand in permutations((2, 3, 7, 10))}) == 1


def test_a_hand_needs_only_what_every_solution_uses():
    assert grade(make_puzzle((3, 3, 8, 8))).needs == ("fraction",)
    assert grade(make_puzzle((1, 7, 13, 13))).needs == ("go_large",)
    assert grade(make_puzzle((2, 4, 8, 10))).needs == ()


def test_a_way_is_an_order_of_working_not_a_spelling():
    ways = ways_to(make_puzzle((2, 6, 8)))
    assert {to_infix(way) for way in ways.expressions} == {
        "8 * 6 / 2",
        "8 * (6 / 2)",
        "6 * (8 / 2)",
        "8 / (2 / 6)",
        "6 / (2 / 8)",
    }


@pytest.mark.parametrize(
    ("numbers", "target", "rules", "timed"),
    [
        ((1, 3, 4, 13), 24, "24", True),
        ((1, 3, 4, 14), 24, "24", False),
        ((0, 3, 4, 6), 24, "24", False),
        ((1, 3, 4, 6), 25, "24", False),
        ((1, 3, 4, 6, 6), 24, "24", False),
        ((1, 3, 4, 6), 24, "make10", False),
    ],
)
def test_seconds_are_claimed_only_where_people_were_timed(numbers, target, rules, timed):
    assert has_par(make_puzzle(numbers, target, rules)) == timed


@given(
    st.lists(st.integers(0, 13) | st.integers(0, 9_999), min_size=2, max_size=5),
    st.integers(0, 30),
    st.sampled_from(list(GAMES)),
)
def test_any_puzzle_is_graded_by_a_right_answer(numbers, target, rules):
    puzzle = make_puzzle(numbers, target, rules)
    found = grade(puzzle)
    assert (found is None) == (not solve(*puzzle, limit=1))
    if found:
        way = likely_ways(puzzle)[0]
        assert check(numbers, to_infix(way), target, rules).verdict == "correct"
        assert found.techniques == tags(way, puzzle.rules)
        assert 4 < found.par < 300
        assert bool(why_hard(puzzle)) == (found.level in ("hard", "expert") and len(numbers) > 2)


def test_a_large_hand_claims_no_need_from_the_few_solutions_read():
    puzzle = make_puzzle(range(1, 8), 24)
    assert ways_to(puzzle).solutions == 100
    assert grade(puzzle).needs == ()


@pytest.mark.parametrize(
    ("hand", "reason"),
    [
        ((1, 3, 4, 6), "Its only solution passes through a fraction."),
        ((1, 4, 5, 6), "Every solution passes through a fraction."),
        ((3, 5, 7, 13), "Its only solution goes large and divides back."),
        ((5, 5, 7, 10), "Its only solution, as taught, goes large and divides back."),
        ((2, 7, 12, 23), "Its only solution hides a division inside a sum."),
        ((6, 8, 11, 12), "Its only solution, as taught, hinges on spotting 2 × 12."),
        ((5, 7, 10, 11), "Its only solution overshoots to 35 first."),
        ((2, 9, 13, 13), "Its only solution hides a division inside a sum."),
        ((3, 5, 7, 12), "The solution taught hinges on spotting 2 × 12."),
        ((1, 1, 4, 6), ""),
        ((11, 13), ""),
    ],
)
def test_why_hard(hand, reason):
    assert why_hard(make_puzzle(hand)) == reason


@pytest.mark.parametrize("rules", RULES.values(), ids=RULES)
def test_a_reason_fits_on_one_line(rules):
    for puzzle, _ in bank(rules)[-200::10]:
        assert len(why_hard(puzzle)) < 70


@pytest.mark.parametrize("model", FEATURES)
def test_the_weights_were_fitted_to_these_features(model):
    weights = json.loads(WEIGHTS.read_text(encoding="utf-8"))[model]["weights"]
    names = {
        name
        for puzzle, _ in bank(TWENTY_FOUR)
        for way in ways_to(puzzle).expressions
        for name, _ in FEATURES[model](way, puzzle.numbers)
    }
    assert set(weights) <= names
    # A rare feature may occur only in hands that have no time.
    assert len(names - set(weights)) <= 2
