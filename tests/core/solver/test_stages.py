"""The quicker searches, for the head of a list and for a small hand, change no result."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from make24.core.expression import to_rpn
from make24.core.puzzle import make_puzzle
from make24.core.rule_sets import GAMES
from make24.core.solver import position, solve
from make24.core.solver.listing import stages


def assert_heads_agree(puzzle):
    listed = solve(*puzzle)
    stages.latest_stages.cache_clear()
    for place in range(0, len(listed), len(listed) // 20 + 1):
        rpn = to_rpn(listed[place].expression)
        assert position(rpn, puzzle) == place
        assert solve(*puzzle, limit=place + 1) == listed[: place + 1]
        assert position(rpn, puzzle) == place  # now from the head that is kept
    assert solve(*puzzle, limit=len(listed) + 1) == listed


@settings(max_examples=60)
@given(st.lists(st.integers(0, 13), min_size=3, max_size=6), st.sampled_from([0, 1, 2, 10, 24]))
def test_small_hands_searched_as_large_ones_are(hand, target):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(stages, "LARGE_HAND", 3)
        assert_heads_agree(make_puzzle(hand, target))


def test_leftover_cards_that_make_one_in_whole_steps_and_zero_with_fractions():
    assert_heads_agree(make_puzzle([101, 103, 3, 6, 40, 70, 85], 101 * 103))


def test_a_simple_answer_needs_no_search_through_fractions(monkeypatch):
    monkeypatch.delattr(stages.Stages, "complete")
    puzzle = make_puzzle([2, 3, 5, 7, 8, 11, 12, 13])
    assert position(to_rpn(solve(*puzzle, limit=30)[-1].expression), puzzle) == 29


@settings(max_examples=300)
@given(
    st.lists(st.integers(0, 6) | st.sampled_from([8, 12, 24, 9_999]), min_size=2, max_size=4),
    st.sampled_from([0, 1, 2, 6, 24]),
    st.sampled_from(list(GAMES)),
)
def test_a_small_hand_is_listed_alike_with_arrays_and_without(hand, target, rules):
    listed = solve(hand, target, rules)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(stages, "SMALL_HAND", 0)
        assert solve(hand, target, rules) == listed
