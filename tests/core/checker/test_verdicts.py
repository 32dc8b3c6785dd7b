import csv
from fractions import Fraction
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from make24.core import InputError, check
from make24.core.checker import Table, Verdict, preview
from make24.core.expression import from_rpn, to_infix
from make24.core.puzzle import make_puzzle, read_numbers

# Answers as players type them, each with its verdict (model-labelled).
with Path(__file__).with_name("answers.tsv").open(encoding="utf-8") as file:
    ANSWERS = list(csv.DictReader(file, delimiter="\t"))


@pytest.mark.parametrize("row", ANSWERS, ids=lambda row: row["answer"])
def test_typed_answers_get_their_verdict(row):
    judgement = check(read_numbers(row["numbers"]), row["answer"], int(row["target"]), row["rules"])
    assert judgement.verdict == row["verdict"]


@pytest.mark.parametrize(
    ("numbers", "answer"),
    [
        ("1 3 4 6", "3/4=3/4; 1-3/4=1/4; 6/(1/4)=24"),
        ("1 3 4 6", "3/4=0.75, 1-0.75=0.25, 6/0.25"),
        ("1 3 4 6", "3/4; 1-ANS; 6 ÷ 1/4"),
        ("1 4 7 8", "1-7=-6; 4-8=-4; -6*-4"),
        ("1 4 7 8", "8-4=4\n7-1=6\n4x6=24\n"),
        ("1 1 5 5", "5*5=25; -1+25; *1"),
        ("1 1 5 5", "5*5; -1; *1"),
        ("1 3 6 7", "1-7=-6; -6*3=-18; 6-(-18)=24"),
        ("1 3 6 7", "1-7; -6*3; 6-ans"),
        ("1 2 3 4", "1+2=3+3=6*4=24"),
        ("1 2 3 4", "1+2=3 3+3=6 6*4=24."),
        ("1 2 7 7", "7*7=49-1=48/2=24"),
        ("1 3 4 6", "3/4=.75; 1-.75; 6/.25"),
        ("1 2 3 4", "(1+3)*(2+4)\n= 4*6\n= 24\n"),
        ("1 2 3 4", "1+2=3。3+3=6。6*4=24。"),
        ("1 3 4 6", "(1/4)=1-3/4; 6/1/4"),
        ("1 2 3 4", "(1+2+3)4="),
        ("1 2 3 4", "=1·2·3·4"),
        ("1 2 3 4", "【１＋３】ｘ（２＋４）＝２４"),
        ("1 4 7 8", "-(1-7)*(8-4)"),
        ("1 11 12 13", "(k-j)xqxa"),
    ],
)
def test_other_right_answers(numbers, answer):
    assert check(read_numbers(numbers), answer).correct


@pytest.mark.parametrize(
    ("answer", "message", "at"),
    [
        ("6*4-1*3/3", "there is only one 3", 8),
        ("6*5", "there is no 5", 2),
        ("6*4+", "+ needs a number after it", 3),
        ("6 4", "an operator is missing between 6 and 4", 2),
        ("6*/4", "a number is missing between × and ÷", 2),
        ("6*4)", ") has no bracket to close", 3),
        ("(6*4]", "( is closed by ]", 4),
        ("6*4=23; +1", "6 × 4 makes 24, not 23", 4),
        ("6*4; 6+1", "there is no 6 left", 5),
        ("6*4; ans+ans", "ans can be used only once", 9),
        ("6*(3+1)=12*2", "12 doesn't come from 6 × (3 + 1)", 8),
        ("6-1=4 4*4=16 16+3=19", "6 − 1 makes 5, not 4", 4),
        ("6*4=5*5", "6 × 4 makes 24, not 5 × 5", 4),
        ("6 4 * 1", "an operator is missing between 6 and 4, or at the end", 2),
        ("6*4!", "factorials are not allowed: only + − × ÷", 3),
        ("6*4+1-3", "that makes 22, not 24", None),
        ("6*4", "still to use: 1, 3", None),
        ("6/(1-3)+4*\x1b", "“\ufffd” is not a number, a bracket or one of + − × ÷", 10),
        ("(" * 501, "an answer may have at most 500 characters", 500),
    ],
)
def test_a_refusal_says_what_and_where(answer, message, at):
    judgement = check([1, 3, 4, 6], answer)
    assert (judgement.message, judgement.at) == (message, at)


def test_a_made_card_keeps_its_sign():
    assert check([1, 4, 7, 8], "1-7; 8-4; 6*4").verdict == "wrong_numbers"


def test_zero_is_a_step_in_krypto_but_not_in_countdown():
    assert check([5, 5, 7], "5-5+7", 7, "krypto").correct
    assert check([5, 5, 7], "5-5+7", 7, "countdown").verdict == "illegal_step"


def test_a_number_means_a_dealt_card_before_a_made_one():
    assert check([1, 2, 3, 4], "1+3; 2+4; 4*6").rpn == (1, 3, "+", 2, 4, "+", "*")
    assert check([1, 2, 3, 4], "1+3; +2; 4*6").rpn == (4, 1, 3, "+", 2, "+", "*")


def test_steps_join_into_one_rpn():
    assert check([1, 3, 4, 6], "3/4; 1-ans; 6/ans").rpn == (6, 1, 3, 4, "/", "-", "/")


def test_half_typed_input_is_read_as_far_as_it_goes():
    puzzle = make_puzzle([1, 3, 4, 6])
    seen = preview("6/(1-3/", puzzle, Table.dealt(puzzle.numbers))
    assert (seen.reading, seen.value, seen.message) == ("6 ÷ (1 − 3)", -3, "still to use: 4")
    assert not seen.closed


@pytest.mark.parametrize(
    ("text", "message", "undimmed"),
    [
        ("13 1", "waiting for an operator: 13, 1", [2, 3]),
        ("13 1 -", "still to use: 2, 3", [2, 3]),
        ("13 2 3 +", "waiting for an operator: 13, 5", [1]),
        ("13 1 - 2 ne", "waiting for an operator: 12, 2", [3]),
        ("1 2 + 1", "still to use: 3, 13", [3, 13]),
        ("(13-1)*2=12*", "still to use: 3", [3]),
    ],
)
def test_half_typed_rpn_and_restatements_dim_their_cards(text, message, undimmed):
    puzzle = make_puzzle([1, 2, 3, 13])
    table = Table.dealt(puzzle.numbers)
    seen = preview(text, puzzle, table)
    assert seen.message == message
    assert [card.value for card in table.cards if card in seen.table.cards] == undimmed


def test_a_step_that_merges_cards_is_preferred():
    assert [card.value for card in check([3, 4, 6, 8], "6/8; 3/4").table.cards] == [0.75, 0.75]


@pytest.mark.parametrize("piece", [";ans*ans", ";-1", "=1/2", "+1/2", "/1/2", ";-1/2", "=1*1"])
def test_the_longest_entries_with_the_most_readings_end(piece):
    text = ("1/2;1/2;1+1" + piece * 200)[:500]
    assert not check([1, 1, 1, 1, 1, 2, 2, 2], text).correct


@pytest.mark.parametrize("numbers", [[1], [1] * 9, [1, 10_000], [1, -1], [1, 2.5], [1, "2"]])
def test_a_hand_past_the_limits_is_refused(numbers):
    with pytest.raises(InputError):
        check(numbers, "1+1")


def _joined(parts):
    def join(left, sign, right):
        (a, a_cards, a_value), (b, b_cards, b_value) = left, right
        if None in (a_value, b_value) or (sign == "/" and b_value == 0):
            value = None
        else:
            method = {"+": "__add__", "-": "__sub__", "*": "__mul__", "/": "__truediv__"}[sign]
            value = getattr(a_value, method)(b_value)
        return f"({a}{sign}{b})", a_cards + b_cards, value

    negated = parts.map(lambda p: (f"(-{p[0]})", p[1], None if p[2] is None else -p[2]))
    return st.builds(join, parts, st.sampled_from("+-*/"), parts) | negated


CARDS = st.integers(0, 13).map(lambda n: (str(n), [n], Fraction(n)))
EXPRESSIONS = st.recursive(CARDS, _joined, max_leaves=8).filter(lambda e: 2 <= len(e[1]) <= 8)


@settings(max_examples=200)
@given(EXPRESSIONS)
def test_any_expression_gets_its_exact_value(expression):
    text, cards, value = expression
    judgement = check(cards, text)
    assert judgement.value == value
    assert judgement.correct == (value == 24)
    if value is not None:
        assert check(cards, to_infix(from_rpn(judgement.rpn))).value == abs(value)


PIECES = [*"1346+-*/()[]=;,. x", "ans", "neg", "!", "0", "24", "3/4", "²", "٣", "\x1b[2J", "[b]"]


@settings(max_examples=1000)
@given(st.lists(st.sampled_from(PIECES), max_size=16).map("".join) | st.text())
def test_any_text_gets_a_verdict_in_harmless_words(text):
    puzzle = make_puzzle([1, 3, 4, 6])
    for judgement in check(puzzle.numbers, text), preview(text, puzzle, Table.dealt([1, 3, 4, 6])):
        assert judgement.verdict in Verdict
        assert judgement.message.isprintable()
        if judgement.correct:
            assert sorted(t for t in judgement.rpn if not isinstance(t, str)) == [1, 3, 4, 6]
