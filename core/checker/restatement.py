"""A step said over again, partly or wholly worked, as in `(1+3)*(2+4) = 4*6 = 24`."""

from functools import lru_cache
from itertools import islice

from make24.core.checker.evaluation import evaluate
from make24.core.checker.grammar import OPERANDS, Parsed, parse
from make24.core.checker.literals import groupings, sole_literal
from make24.core.checker.reading import Reading
from make24.core.checker.tokens import Token
from make24.core.checker.verdict import Fault, Verdict
from make24.core.expression import Expression, Rpn, Step, from_rpn, leaves, steps, value_of
from make24.core.operators import DIVIDE, OPERATORS, PRODUCT, SUM, Number, divide

_MOST_GROUPINGS = 8


def as_restatement(tokens: list[Token], reading: Reading, goal: int | None) -> Reading:
    """It uses no cards. It must be true, and its numbers must come from the last step.

    A bare `goal` is never called false: it says what the step should make.
    """
    if result := sole_literal(tokens):
        return reading if result.value == goal else reading.stating(result)
    has_slash = any(token.text == DIVIDE.symbol for token in tokens)
    fractions = _known_numbers(tokens, reading) if has_slash else ()
    for grouped in islice(groupings(tokens, fractions), _MOST_GROUPINGS):
        try:
            restated = _restated(parse(grouped), reading)
        except Fault as fault:
            restated = reading.with_faults(fault)
        if not restated.faults:
            break
    return restated


def _restated(side: Parsed, reading: Reading) -> Reading:
    if ans := next((token for token in side.tokens if token.kind == "ans"), None):
        raise Fault("a result goes after =; start the next step with ;", ans.at)
    faults = list(side.faults)
    value = evaluate(side.postfix, None, faults)[-1]
    if faults:
        return reading.with_faults(*faults)
    if reading.faults or value != reading.stack[-1]:
        return reading.stating(Token("number", str(side), side.tokens[0].at, value))
    known = _known_numbers(side.tokens, reading)
    for token in side.tokens:
        if token.kind == "number" and token.value not in known:
            message = f"{token.text[:12]} doesn't come from {reading.step}"
            raise Fault(message, token.at, Verdict.ILLEGAL_STEP)
    return reading


def _known_numbers(tokens: list[Token], reading: Reading) -> frozenset[Number]:
    if reading.faults or not reading.step:
        return frozenset()
    rpn = tuple(t.value if t.kind in OPERANDS else t.text for t in reading.step.postfix)
    ranks = [OPERATORS[token.text].precedence for token in tokens if token.kind == "operator"]
    return _partial_results(rpn, multiplied_out=SUM in ranks)


@lru_cache(maxsize=64)
def _partial_results(rpn: Rpn, multiplied_out: bool) -> frozenset[Number]:
    """The size of every number that can come up while this expression is worked out.

    With `multiplied_out`, that includes the 300 and the 18 of `(100+6)*3`.
    """
    expression = from_rpn(rpn)
    found = set(leaves(expression))
    denominators = {number.denominator for number in found}
    for step in steps(expression):
        denominators.add(step.value.denominator)
        rank = OPERATORS[step.operator].precedence
        if not step.operation.is_basic:
            found |= {step.value, value_of(step.right)}
            continue
        groups = _groups(step, rank)
        found |= groups
        if rank == PRODUCT:  # 24/2/3 = 24/6
            found |= {divide(1, group) for group in groups if group.denominator > 1}
        if rank == PRODUCT and multiplied_out:
            rights = _groups(step.right, SUM) if step.operator != DIVIDE.symbol else None
            found |= _joined(step, _groups(step.left, SUM), rights or {value_of(step.right)})
    # Fractions get turned over, and put over a common denominator.
    scaled = {max(n, -n) * denominator for n in found for denominator in denominators | {1}}
    return frozenset(scaled | denominators - {1})


def _groups(expression: Expression, rank: int) -> set[Number]:
    """The value of each group of the terms of a sum, or of the factors of a product."""
    if not isinstance(expression, Step) or OPERATORS[expression.operator].precedence != rank:
        return {value_of(expression)}
    left, right = _groups(expression.left, rank), _groups(expression.right, rank)
    return left | _joined(expression, left | {OPERATORS[expression.operator].identity}, right)


def _joined(step: Step, lefts: set[Number], rights: set[Number]) -> set[Number]:
    apply = OPERATORS[step.operator].apply
    return {apply(left, right) for left in lefts for right in rights}
