"""Answers under the editions and with the extra operators."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from make24.core import check, house_rules
from make24.core.checker import Table, meant, preview, spells_a_fraction_card
from make24.core.puzzle import read_puzzle
from make24.core.rule_sets import RULES

EVERY = house_rules(allow="power,root,factorial,join")


def judged(puzzle, answer, rules):
    numbers, target, rules = read_puzzle(puzzle, None, rules)
    return check(numbers, answer, target, rules)


@pytest.mark.parametrize(
    ("rules", "puzzle", "answer"),
    [
        (EVERY, "1 1 1 1", "(1+1+1+1)!"),
        (EVERY, "1 1 1 1", "1+1+1+1=4!"),
        (EVERY, "1 1 1 1", "(1+1+1+1)! = 4! = 24!"),
        (EVERY, "1 1 1 1", "1 1 + 1 + 1 + !"),
        (EVERY, "0 0 0 0", "(0!+0!+0!+0!)!"),
        (EVERY, "1 1 1 3 = 10", "3^(1+1)+1"),
        (EVERY, "1 1 1 3 = 10", "3**(1+1)+1"),
        (EVERY, "2 3 2 = 512", "2^3^2"),
        (EVERY, "2 2 5 = 1", "-2^2+5"),
        (EVERY, "2 1 12", "12/2^-1"),
        (EVERY, "5 2 1", "5²-1"),
        (EVERY, "2 3 3", "2³*3"),
        (EVERY, "9 4", "√9!*4"),
        (EVERY, "9 8", "8√9"),
        (EVERY, "9 8", r"8\times\sqrt{9}"),
        (EVERY, "4 1 2 12", "4^(1/2)*12"),
        (EVERY, "1 2 2", "12*2"),
        (EVERY, "1 2 2", "12; *2"),
        (EVERY, "1 2 12", "12+12"),
        ("24", "1 2 3 4", r"2\times3 \cdot 4\div 1"),
        ("exponents", "5 1 1 1", "5^2-1*1*1"),
        ("exponents", "5 2 4 3", "5^2-(4-3)"),
        ("exponents", "5 1", "5²-1=25-1=24"),
        ("exponents", "27 8", "∛27*8"),
        ("integers", "-3 -8", "-3*-8"),
        ("integers", "-3 8 = -24", "(−3)(8) = -24"),
        ("integers", "-3 8 = 11", "8--3"),
        ("integers", "-3 8 = 11", "8 -3 -"),
        ("fractions", "3/4 18", "18/0.75"),
        ("fractions", "0.75 18", "18/¾"),
        ("fractions", "3 4 3/4 2 = 2", "3/4/3/4*2"),
        ("fractions", "3 4 3/4 = 16", "4*3/3/4"),
        ("fractions", "3 4 3/4 = 1", "3/4*4/3"),
        (house_rules("fractions", operators="+"), "1/2 1/2 = 1", "1/2+0.5"),
    ],
)
def test_right_answers(rules, puzzle, answer):
    assert judged(puzzle, answer, rules).correct


@pytest.mark.parametrize(
    ("rules", "puzzle", "answer", "verdict", "why"),
    [
        (EVERY, "9 9 9", "9^9^9", "illegal_step", "9^9 is too large"),
        (EVERY, "9 9", "99!", "illegal_step", "99! is too large"),
        (EVERY, "3 1", "((3!)!)!+1", "illegal_step", "720! is too large"),
        (EVERY, "81 1 = 6", "sqrt(sqrt(81))!*1", "illegal_step", "nests too deep"),
        (EVERY, "81 1 = 6", "√81; √9; !; *1", "illegal_step", "nests too deep"),
        (EVERY, "2 1", "sqrt(2)+1", "illegal_step", "√2 is not exact"),
        (EVERY, "3 1 = 720", "3!!*1", "ambiguous", "two ways"),
        (EVERY, "1 1 4", "1+1; 24", "illegal_step", "only dealt cards"),
        (EVERY, "0 2 4", "024", "illegal_step", "no 0 in front"),
        (EVERY, "5 1", "5²-1", "wrong_numbers", "there is no 2"),
        ("24", "4 1", "4!*1", "syntax", "factorials are not allowed"),
        ("24", "1 2 2", "12*2", "wrong_numbers", "there is no 12"),
        ("exponents", "1 2 3 4", "1*2*3*4", "illegal_step", "needs a square"),
        ("exponents", "2 4 8", "2^4+8", "illegal_step", "not a square or a cube"),
        ("integers", "3 -8", "-3*-8", "illegal_step", "belongs to its card"),
        ("integers", "-3 8", "-(-3*8)", "illegal_step", "belongs to its card"),
        ("integers", "-3 8", "3*8", "wrong_numbers", "the card is −3"),
        ("fractions", "3/4 18", "18/(6/8)", "wrong_numbers", "there is no 6"),
        ("primer", "4 6 2 = 12", "4(6)/2", "illegal_step", "only + − may be used"),
        (house_rules(operators="-*"), "4 6 = 10", "4--6", "illegal_step", "a leading minus"),
    ],
)
def test_refusals_name_their_cause(rules, puzzle, answer, verdict, why):
    judgement = judged(puzzle, answer, rules)
    assert judgement.verdict == verdict
    assert why in judgement.message


def test_a_decimal_card_stays_a_decimal():
    assert list(map(str, judged("0.75 18", "18/(3/4)", "fractions").rpn)) == ["18", "0.75", "/"]


@pytest.mark.parametrize(
    ("cards", "answer", "message"),
    [
        ("1 2 2.5 8", "8+2.5+2-1", "that makes 11.5, not 24"),
        ("1 2 2.5 8", "2.5-1=2", "2.5 − 1 makes 1.5, not 2"),
        ("1 2 2.5 8", "2.5-1; 8*2", "still to use: 1.5"),
        ("1 2 2.5 3", "(2.5+2-1)/3", "that makes 7/6, not 24"),
        ("1 2 5/2 8", "8+5/2+2-1", "that makes 23/2, not 24"),
    ],
)
def test_a_message_writes_numbers_as_the_cards_do(cards, answer, message):
    assert judged(cards, answer, "fractions").message == message


def test_a_factorial_typed_as_on_a_calculator_is_repaired():
    assert judged("1 1 1 1", "1+1+1+1!", EVERY).meant == "(1 + 1 + 1 + 1)!"


@pytest.mark.parametrize(
    ("rules", "puzzle", "answer"),
    [
        ("fractions", "3/4 18 0.2 5", "18/3/4*(0.2*5)"),
        ("fractions", "3/4 18 0.2 5", "18/.75*(1/5*5)"),
        (EVERY, "9 8 1 1", r"8\times sqrt(9)**1^1"),
        ("integers", "-3 -8 1 1", "1*(-3)*-8*1"),
    ],
)
def test_half_typed_text_is_never_an_error(rules, puzzle, answer):
    puzzle = read_puzzle(puzzle, None, rules)
    for end in range(2, len(answer) + 1):
        assert preview(answer[:end], puzzle, Table.dealt(puzzle.numbers)).legal, answer[:end]


PIECES = [*"0129+-*/^!()²³√∛½.;= ", "sqrt", "**", "join", "neg", "ans", "squared", "12", r"\div"]
HANDS = {"fractions": "1/2 0.2 9 2 = 2", "integers": "-1 2 -9 0 = 2"}


@given(
    st.lists(st.sampled_from(PIECES), max_size=14).map("".join),
    st.sampled_from(list(RULES)),
    st.sampled_from(["", "power,root,factorial,join"]),
)
def test_any_text_gets_a_verdict(text, name, allow):
    rules = house_rules(name, allow=allow, size=4)
    puzzle = read_puzzle(HANDS.get(name, "0 1 2 9 = 2"), None, rules)
    table = Table.dealt(puzzle.numbers)
    judgement = preview(text, puzzle, table)
    assert judgement.message
    if repaired := meant(text, judgement, puzzle, table):
        assert check(puzzle.numbers, repaired, 2, rules).correct


@pytest.mark.parametrize(
    ("cards", "rules", "answer", "correct"),
    [
        ("0.5 3/4 16 1", "fractions", "16*0,75/0,5*1", True),
        ("0.5 3/4 16 1", "fractions", "16*3/4=12; 1/0,5=2; 12*2", True),
        ("0.5 3 16 1", "fractions", "0,5*3=1,5; 1,5*16*1", True),
        ("1.5 1 5 4", "fractions", "1,5*4,5-1,6*4", False),
        ("5 5 5 1", "24", "1/5; 5-0,2; ans*5", True),
        ("1 5 5 5", "24", "1/5=0,2; 5-0,2=4,8; 4,8*5=24,0", True),
        ("1 2 3 4", "24", "1*2,3*4,2*12", True),
        ("1 2 3 4", "24", "1,000*2*3*4", False),
        ("1 2 3 4", "24", "1х2χ3Х4", True),
        ("8 4 7 1", "24", "「８ー４」＊（７ー１）", True),
    ],
)
def test_an_answer_from_another_keyboard(cards, rules, answer, correct):
    assert judged(cards, answer, rules).correct == correct


def test_a_half_typed_decimal_comma_is_no_error():
    puzzle, answer = read_puzzle("0.5 3/4 16 1", None, "fractions"), "16*0,75/0,5*1"
    table = Table.dealt(puzzle.numbers)
    assert all(preview(answer[:end], puzzle, table).legal for end in range(2, len(answer) + 1))


@pytest.mark.parametrize(
    ("cards", "rules", "answer"),
    [
        ("1 3 4 6", "24", "3/4=0.75; 1-0.75=0.35; 6/0.25=24"),
        ("0.5 4 8 1", "fractions", "4+8/0.5*1"),
    ],
)
def test_a_wrong_answer_gets_the_same_help_with_decimal_commas(cards, rules, answer):
    commas, points = (judged(cards, each, rules) for each in (answer.replace(".", ","), answer))
    assert commas._replace(table=None) == points._replace(table=None)


def test_a_list_of_cards_is_not_taken_for_decimals():
    assert judged("2 8 8 2", "8,2,8,2", "24").message == "8 needs an operator after it"


def test_a_decimal_comma_is_read_where_only_that_is_right():
    assert judged("3/4 5 9 2.5", "9*5/2,5/(3/4)", "fractions").correct


@pytest.mark.parametrize(
    ("typed", "card", "does"),
    [("1÷", 2, True), ("3 / ", 6, True), ("1.5/", 1, True), ("6/", 2, False), ("1+", 2, False)],
)
def test_a_picked_card_is_kept_from_spelling_a_fraction_card(typed, card, does):
    cards = Table.dealt(read_puzzle("1/2 1.5 1 2 3 6", None, "fractions").numbers).cards
    [picked] = [each for each in cards if each.value == card]
    assert spells_a_fraction_card(typed, picked, cards) == does


def test_of_three_cards_alike_a_step_may_take_a_dealt_one_and_then_a_made_one():
    """The join needs a dealt 2, and so does the cube, which can't stand on a root."""
    rules = house_rules("exponents", allow="join")
    assert check([4, 2, 9, 2], "sqrt(4); 29-2; cbrt(27); 2^3; 3*8", rules=rules).correct
