"""Answers in every style, held against brute force."""

from collections import Counter

import oracle
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from styles import STYLES, infix, leading_minus, rpn, run_on, school

from make24.core.checker import Table, judge, preview
from make24.core.expression import Step, combine, leaves, steps
from make24.core.operators import NEGATE, OPERATORS
from make24.core.puzzle import make_puzzle
from make24.core.rule_sets import GAMES

RANDOM = st.randoms(use_true_random=False)


def tree(tokens):
    stack = []
    for token in tokens:
        if token == NEGATE:
            stack[-1] = combine("-", 0, stack[-1])
        elif token in OPERATORS:
            stack[-2:] = [combine(token, *stack[-2:])]
        else:
            stack.append(token)
    (expression,) = stack
    return expression


@st.composite
def solved(draw):
    """A puzzle under any rules, and one of the oracle's answers to it."""
    rules = draw(st.sampled_from(list(GAMES.values())))
    hand = draw(st.lists(st.integers(rules.least_step or 0, 8), min_size=3, max_size=4))
    targets = [int(n) for n in sorted(oracle.reachable(hand, rules)) if n == abs(int(n))]
    target = draw(st.sampled_from(targets))
    expression = tree(draw(st.sampled_from(oracle.answers(hand, target, rules))))
    assume(isinstance(expression, Step))
    return make_puzzle(hand, target, rules), expression


def judged(text, puzzle, read=judge):
    return read(text, puzzle, Table.dealt(puzzle.numbers))


def assert_solves(judgement, puzzle):
    if NEGATE in judgement.rpn:
        cards = Counter(token for token in judgement.rpn if not isinstance(token, str))
        assert cards == Counter(puzzle.numbers) or not puzzle.rules.use_all
        assert tree(judgement.rpn).value == puzzle.target
    else:
        assert judgement.rpn in oracle.answers(*puzzle)


@pytest.mark.parametrize("style", STYLES)
@given(solved(), RANDOM)
def test_a_right_answer_is_right_in_any_style(style, case, rng):
    puzzle, expression = case
    judgement = judged(style(expression, rng), puzzle)
    assert judgement.correct
    assert_solves(judgement, puzzle)


@given(solved(), RANDOM)
def test_a_step_may_open_with_a_minus_where_negatives_are_allowed(case, rng):
    puzzle, expression = case
    assume(puzzle.rules.least_step is None)
    assume(all(step.value >= 0 for step in steps(expression)))
    assert judged(leading_minus(expression, rng), puzzle).correct


@pytest.mark.parametrize("style", STYLES)
@settings(max_examples=30)
@given(solved(), RANDOM)
def test_key_by_key_an_answer_is_taken_and_only_when_it_is_right(style, case, rng):
    puzzle, expression = case
    text = style(expression, rng)
    previews = {text[:end]: judged(text[:end], puzzle, preview) for end in range(1, len(text) + 1)}
    taken = {typed: seen for typed, seen in previews.items() if seen.correct and seen.closed}
    assert text in taken
    for typed, seen in taken.items():
        assert judged(typed, puzzle).correct
        assert_solves(seen, puzzle)


@settings(max_examples=200)
@given(solved(), st.sampled_from(STYLES), RANDOM, st.integers(0, 30), st.integers(0, 9))
def test_an_answer_to_another_puzzle_is_right_only_if_it_solves_this(
    case, style, rng, target, card
):
    puzzle, expression = case
    text = style(expression, rng)
    for other in puzzle._replace(target=target), puzzle._replace(numbers=(card, *puzzle[0][1:])):
        if (judgement := judged(text, other)).correct:
            assert_solves(judgement, other)


@given(solved(), st.sampled_from([infix, rpn, run_on, school]), RANDOM)
def test_a_card_too_many_or_too_few_is_wrong(case, style, rng):
    puzzle, expression = case
    assume(puzzle.rules.use_all)
    text = style(expression, rng)
    assert not judged(text, puzzle._replace(numbers=(*puzzle.numbers, 9973))).correct
    assert not judged(text, puzzle._replace(numbers=(*puzzle.numbers[1:], 9973))).correct


@given(solved(), RANDOM)
def test_a_restatement_that_is_false_or_brings_in_other_numbers_is_wrong(case, rng):
    puzzle, expression = case
    text, target, card = infix(expression, rng), puzzle.target, max(leaves(expression))
    false, foreign = f"{target + 9973}+{card}", f"{target + 99991}-99991"
    for side in false, foreign:
        assert not judged(f"{text}={side}={target}", puzzle).correct
        assert not judged(f"{target}={side}={text}", puzzle).correct
