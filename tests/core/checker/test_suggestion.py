import json
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from make24.core import check
from make24.core.checker import Table, judge, meant
from make24.core.operators import OPERATORS
from make24.core.puzzle import make_puzzle, read_numbers


@pytest.mark.parametrize(
    ("numbers", "answer", "suggestion"),
    [
        ("1 1 2 6", "1+1+2x6", "(1 + 1 + 2) * 6"),
        ("1 1 2 6", "1+1+2x6 = 24", "(1 + 1 + 2) * 6"),
        ("1 1 2 6", "24=[a+a]+2×6", "(1 + 1 + 2) * 6"),
        ("1 1 2 6", "1+1+2)6", "(1 + 1 + 2) * 6"),
        ("1 1 2 6", "(1+1+2]*6", "(1 + 1 + 2) * 6"),
        ("1 1 2 6", "1+1; +2*6", "1 + 1; (ans + 2) * 6"),
        ("1 1 2 6", "1+1=2+2*6=24", "1 + 1 = (2 + 2) * 6 = 24"),
        ("1 2 3 3", "2*(1+3*3)", "2 * ((1 + 3) * 3)"),
        ("1 2 3 4", "(1+3*(2+4)", "(1 + 3) * (2 + 4)"),
        ("1 1 5 6", "-1+5*6*1", "(-1 + 5) * 6 * 1"),
        ("1 2 3 12", "12/2(1+3)", "12 / 2 * (1 + 3)"),
        ("1 2 3 4 4", "1+2*4+3*4", "(1 + 2) * 4 + 3 * 4"),
        ("1 2 3 4", "1+3*2+4", None),
        ("1 2 3 4", "4*1+2+3", None),
        ("1 2 3 4", "(1+3)*2+4", None),
        ("1 2 3 4", "(1+2+3)*4", None),
        ("1 2 3 4", "(1+2+3)*4!", None),
        ("1 2 3 4", "1+2+3*4=25", None),
        ("1 2 3 4", "1+2+3*", None),
        ("1 2 3 4", "1 2 3 4", None),
        ("1 2 3 4", "", None),
    ],
)
def test_what_was_meant(numbers, answer, suggestion):
    assert check(read_numbers(numbers), answer).meant == suggestion


@pytest.mark.parametrize(
    ("numbers", "merge", "text", "suggestion"),
    [
        ([1, 2, 3, 4], "1+2", "+3*4", "(ans + 3) * 4"),
        ([1, 5, 5, 5], "1/5", "5-1/5*5", "(5 - (1/5)) * 5"),
        ([1, 3, 7, 14], "1-7", "-6+14*3", "((-6) + 14) * 3"),
    ],
)
def test_made_cards_count(numbers, merge, text, suggestion):
    puzzle = make_puzzle(numbers)
    table = check(numbers, merge).table
    assert meant(text, judge(text, puzzle, table), puzzle, table) == suggestion


def test_the_rules_still_hold():
    assert check([3, 7, 4, 100], "3+7/4*100", 250).meant == "(3 + 7) / 4 * 100"
    assert check([3, 7, 4, 100], "3+7/4*100", 250, "countdown").meant is None


@settings(max_examples=300)
@given(
    st.lists(st.integers(1, 9), min_size=4, max_size=4),
    st.lists(st.sampled_from("+-*/"), min_size=3, max_size=3),
    st.integers(0, 30),
)
def test_four_cards_get_a_suggestion_just_when_a_calculator_shows_the_target(cards, signs, other):
    text, shown = str(cards[0]), Fraction(cards[0])
    for sign, card in zip(signs, cards[1:], strict=True):
        text, shown = f"{text}{sign}{card}", OPERATORS[sign].apply(shown, card)
    for target in other, abs(int(shown)):
        judged = check(cards, text, target)
        assert bool(judged.meant) == (shown == target and not judged.correct)
        assert judged.meant is None or check(cards, judged.meant, target).correct


@settings(max_examples=500)
@given(st.lists(st.sampled_from([*"1126+-*/()[]=; ", "ans", "neg", "1/2", "4"])).map("".join))
def test_any_text_gets_a_right_suggestion_or_none(text):
    puzzle = make_puzzle([1, 1, 2, 6], 4, "countdown")
    table = Table.dealt(puzzle.numbers)
    if suggestion := meant(text, judge(text, puzzle, table), puzzle, table):
        assert suggestion.isascii()
        assert judge(suggestion, puzzle, table).correct


def test_the_command_says_it(run):
    asked = ("check", 1, 1, 2, 6, "--answer=1+1+2x6")
    assert run(*asked).out.endswith("did you mean (1 + 1 + 2) * 6?\n")
    ran = run(*asked, "--json")
    assert (ran.status, json.loads(ran.out)["meant"]) == (1, "(1 + 1 + 2) * 6")
