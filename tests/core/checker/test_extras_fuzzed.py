"""Random expressions with the extra operators, held against the oracle's own arithmetic."""

from fractions import Fraction
from typing import NamedTuple

from any_rules import BINARY, UNARY
from hypothesis import given, settings
from hypothesis import strategies as st

from make24.core import check, house_rules
from make24.core.expression import from_rpn, to_infix

RULES = house_rules(allow="power,root,factorial")
SPELLINGS = {
    "^": ["({})^({})", "({})**({})", "({}) ↑ ({})"],
    "sqrt": ["sqrt({})", "√({})"],
    "!": ["({})!"],
    **{sign: [f"({{}}){sign}({{}})"] for sign in "+-*/"},
}


class Typed(NamedTuple):
    text: str
    value: Fraction | None
    """None if some step has no result within the bounds."""


def apply(draw, symbol, *parts):
    values = [part.value for part in parts]
    value = None if None in values else (BINARY | UNARY)[symbol](*values)
    return Typed(draw(st.sampled_from(SPELLINGS[symbol])).format(*(p.text for p in parts)), value)


def build(draw, cards):
    if cards[1:]:
        cut = draw(st.integers(1, len(cards) - 1))
        sides = build(draw, cards[:cut]), build(draw, cards[cut:])
        typed = apply(draw, draw(st.sampled_from("^+-*/")), *sides)
    else:
        typed = Typed(str(cards[0]), Fraction(cards[0]))
    on_top = draw(st.sampled_from([None, None, None, "sqrt", "!"]))
    return apply(draw, on_top, typed) if on_top else typed


@st.composite
def answers(draw):
    cards = draw(st.lists(st.sampled_from([1, 2, 4, 0, 3, 9, 13]), min_size=2, max_size=4))
    return cards, build(draw, cards)


@settings(max_examples=300)
@given(answers())
def test_an_expression_gets_its_exact_value_or_is_refused_where_it_has_none(answer):
    cards, (text, value) = answer
    judged = check(cards, text, 24, RULES)
    assert (judged.value, judged.correct) == (value, value == 24)
    assert judged.message.isprintable()
    if value is not None:
        assert check(cards, to_infix(from_rpn(judged.rpn)), 24, RULES).value == abs(value)
