"""Nothing missed and nothing invented, held against brute force."""

from fractions import Fraction
from itertools import islice

import oracle
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from make24.core import check
from make24.core.expression import leaves, to_infix, to_rpn, value_of
from make24.core.puzzle import make_puzzle
from make24.core.rule_sets import COUNTDOWN, KRYPTO, TWENTY_FOUR
from make24.core.solver import canonical, closest, every, finish, position, solve, targets

DECKS = [range(4), range(1, 14), (1, 2, 3, 4, 6, 8, 12, 24), (0, 1, 2, 5_000, 9_997, 9_998, 9_999)]
RULES = st.sampled_from([TWENTY_FOUR, KRYPTO, COUNTDOWN])


def hands(fewest, most):
    def dealt(deck, size):
        return st.lists(st.sampled_from(deck), min_size=size, max_size=size)

    shapes = st.tuples(st.sampled_from(DECKS), st.integers(fewest, most))
    return shapes.flatmap(lambda shape: dealt(*shape))


def whole(values):
    return sorted(int(value) for value in values if value.denominator == 1 and 0 <= value < 10**6)


@st.composite
def puzzles(draw, fewest=2, most=4):
    """Mostly solvable ones, with the awkward targets 0 and 1 among them."""
    hand, rules = draw(hands(fewest, most)), draw(RULES)
    reached = whole(oracle.reachable(hand[:4], rules)) or [24]
    return make_puzzle(hand, draw(st.sampled_from([0, 1, 24]) | st.sampled_from(reached)), rules)


def assert_matches_oracle(puzzle):
    answers, listed = oracle.answers(*puzzle), solve(*puzzle)
    keys = [canonical(solution.expression) for solution in listed]
    assert sorted(keys) == sorted({canonical(answer) for answer in answers})
    assert {to_rpn(solution.expression) for solution in listed} <= set(answers)
    assert len({oracle.shape(to_rpn(solution.expression)) for solution in listed}) == len(listed)


@settings(max_examples=200)
@given(puzzles())
@example(make_puzzle([0, 2], 0))
@example(make_puzzle([0, 5, 5], 0))
def test_each_right_answer_is_exactly_one_listed_solution(puzzle):
    assert_matches_oracle(puzzle)


@pytest.mark.parametrize(
    "puzzle",
    [
        make_puzzle([2, 3, 4, 5, 6], 24),
        make_puzzle([1, 2, 2, 4, 8], 1),
        make_puzzle([2, 3, 6, 6, 18], 24, "krypto"),
        make_puzzle([3, 4, 6, 8, 24], 24, "krypto"),
        make_puzzle([2, 3, 5, 9, 100], 900, "countdown"),
        make_puzzle([9_995, 9_996, 9_997, 9_998, 9_999], 9_993),
    ],
    ids=str,
)
def test_five_cards(puzzle):
    assert_matches_oracle(puzzle)


@given(puzzles())
def test_order_and_bracketing_never_change_the_position(puzzle):
    places = {}
    for answer in oracle.answers(*puzzle)[:150]:
        place = position(answer, puzzle)
        assert places.setdefault(oracle.shape(answer), place) == place


@settings(max_examples=100)
@given(puzzles())
def test_every_expression(puzzle):
    expected = [" ".join(map(str, answer)) for answer in oracle.answers(*puzzle)]
    assert sorted(solution.rpn for solution in every(*puzzle)) == sorted(expected)


@given(puzzles(3, 6))
def test_whatever_is_printed_can_be_typed_back_in(puzzle):
    listed = solve(*puzzle)
    for place in range(0, len(listed), len(listed) // 15 + 1):
        solution = listed[place]
        judged = check(puzzle.numbers, solution.infix, puzzle.target, puzzle.rules)
        assert judged.verdict == "correct"
        assert " ".join(map(str, judged.rpn)) == solution.rpn
        assert to_infix(solution.expression) == solution.infix
        assert position(judged.rpn, puzzle) == place


@settings(max_examples=20)
@given(puzzles(5, 6))
def test_larger_hands_list_the_class_of_each_expression_once(puzzle):
    keys = [canonical(solution.expression) for solution in solve(*puzzle)]
    assert len(set(keys)) == len(keys)
    for expression in islice(every(*puzzle), 0, 2_000, 40):
        assert keys[position(to_rpn(expression.expression), puzzle)] == canonical(
            expression.expression
        )


@given(hands(2, 4), RULES)
@example([9_999, 9_998, 9_997, 9_996, 9_995], TWENTY_FOUR)
@example([1, 2, 3, 7, 25, 100], COUNTDOWN)
def test_targets(hand, rules):
    reached = whole(oracle.reachable(hand, rules))
    assert targets(hand, rules) == reached
    assert targets(hand, rules, within=range(3, 99, 2)) == [
        t for t in reached if t in range(3, 99, 2)
    ]


@given(hands(2, 4), st.integers(0, 200) | st.integers(0, 999_999), RULES)
@example([9_999, 9_998, 9_997, 9_996, 9_995], 3, TWENTY_FOUR)
@example([9_999, 9_998, 9_997, 9_996, 9_995], 500_000, TWENTY_FOUR)
@example([1, 2, 3, 7, 25, 100], 77_777, COUNTDOWN)
@example([0, 0], 5, COUNTDOWN)
def test_closest(hand, target, rules):
    nearest = min(oracle.reachable(hand, rules), key=lambda value: (abs(value - target), value))
    found = closest(hand, target, rules).expression
    assert value_of(found) == nearest
    assert to_rpn(found) in oracle.answers(hand, nearest, rules)


@given(
    st.lists(
        st.sampled_from([0, 1, 4, 6, 24, 10**20, Fraction(1, 4), Fraction(8, 3)]),
        min_size=1,
        max_size=4,
    ),
    st.sampled_from([0, 1, 6, 24]),
)
def test_finishing_from_merged_cards(values, target):
    found = finish(values, target, "24")
    if target in oracle.reachable(values, TWENTY_FOUR):
        assert (value_of(found), sorted(leaves(found))) == (target, sorted(values))
    else:
        assert found is None
