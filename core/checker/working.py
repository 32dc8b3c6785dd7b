"""Works one step out on the table: stack evaluation of its RPN, in exact arithmetic."""

from typing import NamedTuple

from make24.core.checker.drawing import Drawing
from make24.core.checker.grammar import TypedStep, read_back, spell_out
from make24.core.checker.shunting import shunt
from make24.core.checker.table import Card, Table
from make24.core.checker.tokens import Token
from make24.core.checker.verdict import Fault, Verdict
from make24.core.expression import show_number
from make24.core.operators import NEGATE, OPERATORS, Number
from make24.core.rules import Rules


class Working(NamedTuple):
    made: Card
    used: list[Card]
    faults: list[Fault]
    spelled: list[Token]

    @property
    def reading(self) -> str:
        return read_back(self.spelled)


def work_out(step: TypedStep, table: Table, rules: Rules) -> Working:
    """One step. If it opens with an operator, it carries on from the last result."""
    tokens = step.tokens
    if not (table.last and tokens[0].kind == "operator"):
        return _work_out(tokens, table, rules)
    carried_on = _work_out([Token("ans", "ans", tokens[0].at), *tokens], table, rules)
    if tokens[0].text != "-":
        return carried_on
    # A minus may instead be a sign, as in `5*5; -1+25` or `1-7; -6*3`.
    signed = _work_out(tokens, table, rules)
    names_a_card = len(signed.spelled) > 1 and signed.spelled[0].kind == "number"

    def doubts(working: Working) -> tuple[bool, bool]:
        misstated = step.stated is not None and step.stated.value != working.made.value
        return _lacks_cards(working), misstated

    return min((signed, carried_on) if names_a_card else (carried_on, signed), key=doubts)


def _lacks_cards(working: Working) -> bool:
    return any(fault.verdict is Verdict.WRONG_NUMBERS for fault in working.faults)


def _work_out(tokens: list[Token], table: Table, rules: Rules) -> Working:
    drawing = Drawing(table, spell_out(tokens))
    faults = drawing.faults
    stack: list[Card] = []
    for token in shunt(drawing.tokens, faults):
        if token.kind != "operator":
            stack.append(drawing.cards.get(token.at) or Card(token.value, (token.value,)))
        elif token.text == NEGATE:
            stack[-1] = _negated(token, stack[-1], rules, faults)
        else:
            stack[-2:] = [_joined(token, stack[-2], stack[-1], rules, faults)]
    made = Card(stack[0].value, stack[0].rpn)  # a new card even for a lone number: that one is used
    return Working(made, list(drawing.cards.values()), faults, drawing.tokens)


def _negated(minus: Token, card: Card, rules: Rules, faults: list[Fault]) -> Card:
    if breach := _breach(-card.value, rules):
        faults.append(Fault(f"−{card.value} {breach}", minus.at, Verdict.ILLEGAL_STEP))
    return Card(-card.value, (*card.rpn, NEGATE))


def _joined(operator: Token, left: Card, right: Card, rules: Rules, faults: list[Fault]) -> Card:
    rpn = (*left.rpn, *right.rpn, operator.text)
    if operator.text == "/" and right.value == 0:
        faults.append(Fault("that divides by zero", operator.at, Verdict.DIVISION_BY_ZERO))
        return Card(0, rpn)
    value = OPERATORS[operator.text].apply(left.value, right.value)
    if breach := _breach(value, rules):
        step = (
            f"{show_number(left.value)} {OPERATORS[operator.text].sign} {show_number(right.value)}"
        )
        faults.append(Fault(f"{step} {breach}", operator.at, Verdict.ILLEGAL_STEP))
    return Card(value, rpn)


def _breach(value: Number, rules: Rules) -> str | None:
    if rules.least_step is None:
        return None
    if value.denominator != 1:
        return f"is a fraction, and {rules.title} allows none"
    if value < rules.least_step:
        return f"is {'negative' if value < 0 else value}, which {rules.title} doesn't allow"
    return None
