import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from make24.core import check
from make24.core.coach.techniques import techniques_of
from make24.core.expression import Step, combine, from_rpn, steps, value_of
from make24.core.rule_sets import TWENTY_FOUR
from make24.core.teaching.syllabus import syllabus


def tree(infix):
    numbers = [int(number) for number in re.findall(r"\d+", infix)]
    return from_rpn(check(numbers, infix).rpn)


@pytest.mark.parametrize(
    ("infix", "techniques"),
    [
        ("6 / (1 - 3 / 4)", "fraction"),
        ("5 * (5 - 1 / 5)", "fraction"),
        ("(1 + 2 + 3) * 4", "factor_pair"),
        ("(8 - 4) * (7 - 1)", "factor_pair"),
        ("8 * (6 / (9 - 7))", "factor_pair"),
        ("8 * 6 / (9 - 7)", "go_large"),
        ("10 * 10 / 5 + 4", "go_large product_adjust"),
        ("13 + 10 + (8 - 7)", "plain_sum"),
        ("(13 + 11) * 1 * 1", "plain_sum"),
        ("13 * 1 + 10 + 1", "plain_sum"),
        ("13 + 10 + 5 / 5", "make_one plain_sum"),
        ("(13 + 11) / (10 - 9)", "make_one plain_sum"),
        ("4 * 6 + 5 - 5", "cancel_pair factor_pair"),
        ("4 * 6 * 5 / 5", "cancel_pair factor_pair"),
        ("4 * (6 + (5 - 5))", "cancel_pair factor_pair"),
        ("2 * 7 + 6 + 4", "product_adjust"),
        ("2 * 6 + 3 * 4", "product_adjust"),
        ("13 + (13 + 9) / 2", "product_adjust"),
        ("5 * 5 - 1 * 1", "product_adjust"),
        ("3 * 9 - 6 / 2", "product_adjust"),
        ("6 * 9 - 3 * 10", "difference_of_products"),
        ("12 * 12 - 10 * 12", "factor_out difference_of_products"),
        ("(7 - 3) * 8 - 8", "factor_out product_adjust"),
        ("(11 * 10 + 10) / 5", "factor_out go_large"),
        ("12 / 2 + 12 + 6", "product_adjust"),
        ("0 * 7 + 4 + 6", "plain_sum"),
        ("(100 + 3) * 7 - 25", "product_adjust"),
        ("((100 + 6) * 3 * 75 - 50) / 25", "go_large"),
    ],
)
def test_tags(infix, techniques):
    assert techniques_of(tree(infix)) == tuple(techniques.split())


def joined(operator, left, right):
    if operator == "-" and value_of(left) < value_of(right):
        left, right = right, left
    return combine("*" if operator == "/" and value_of(right) == 0 else operator, left, right)


def mirrored(expression):
    if not isinstance(expression, Step):
        return expression
    sides = [mirrored(expression.left), mirrored(expression.right)]
    return combine(expression.operator, *(sides[::-1] if expression.operator in "+*" else sides))


expressions = st.recursive(
    st.integers(0, 13),
    lambda parts: st.builds(joined, st.sampled_from("+-*/"), parts, parts),
    max_leaves=8,
)


@given(expressions)
def test_any_expression_has_known_tags_whichever_way_round_it_is_written(expression):
    tags = techniques_of(expression)
    assert tags
    assert set(tags) <= set(syllabus(TWENTY_FOUR))
    assert techniques_of(mirrored(expression)) == tags
    assert ("fraction" in tags) == any(step.value % 1 for step in steps(expression))
