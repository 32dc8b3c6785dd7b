"""“Did you mean”: the right answer in an entry that was typed as on a calculator."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import accumulate, compress, islice, product

from make24.core.checker.evaluation import evaluate
from make24.core.checker.grammar import OPERANDS, Side, lowered, parse, split_sides
from make24.core.checker.judgement import Judgement
from make24.core.checker.judging import judge
from make24.core.checker.literals import groupings
from make24.core.checker.shunting import to_postfix
from make24.core.checker.table import Table
from make24.core.checker.tokens import ANS, Token, either_comma, tokenize
from make24.core.checker.verdict import Fault, Verdict
from make24.core.expression import operand_ranks
from make24.core.operators import ATOM
from make24.core.puzzle import GivenCard, Puzzle, make_puzzle
from make24.core.rules import Rules

_MOST_TRIES = 8
_MOST_TOKENS = 100
_FOLLOWERS = ("operator", "postfix")  # kinds of token that come after a value
_OPEN, _CLOSE = Token("open", "(", -1), Token("close", ")", -1)


def check(
    numbers: Iterable[GivenCard], answer: str, target: int | None = None, rules: str | Rules = "24"
) -> Judgement:
    """Judge an answer, typed as one expression or step by step, and say what it may have meant."""
    return check_answer(answer, make_puzzle(numbers, target, rules))


def check_answer(answer: str, puzzle: Puzzle) -> Judgement:
    table = Table.dealt(puzzle.numbers)
    judgement = judge(answer, puzzle, table)
    return judgement._replace(meant=meant(answer, judgement, puzzle, table))


def meant(text: str, judgement: Judgement, puzzle: Puzzle, table: Table) -> str | None:
    """The right answer that a wrong entry becomes if it is worked from left to right, in ASCII.

    Only brackets that keep that order are added, so a lucky order of cards and signs is not
    turned into a solution that the player never saw.
    """
    if judgement.verdict in (Verdict.CORRECT, Verdict.UNUSED_NUMBERS):
        return None
    return next(filter(None, (_meant(each, puzzle, table) for each in either_comma(text))), None)


def _meant(text: str, puzzle: Puzzle, table: Table) -> str | None:
    try:
        tokens = tokenize(text, puzzle)
        sides = split_sides(tokens) if len(tokens) <= _MOST_TOKENS else []
    except Fault:
        return None
    if len(sides) == 2 and sides[1].after_equals:  # the answer alone, without its `= 24`
        target = [str(puzzle.target)]
        sides = [side for side in sides if [token.text for token in side.tokens] != target]
    choices = [list(islice(_rewritings(side, table), _MOST_TRIES)) for side in sides]
    if len(sides) == 1 and not table.last:  # most can then be ruled out by their value alone
        choices = [[each for each in choices[0] if evaluate(each, None, []) == [puzzle.target]]]
    marks = ["", *(" = " if side.after_equals else "; " for side in sides[1:])]
    entries = (
        "".join(mark + _ascii(postfix) for mark, postfix in zip(marks, chosen, strict=False))
        for chosen in islice(product(*choices), _MOST_TRIES)
    )
    return next((entry for entry in entries if judge(entry, puzzle, table).correct), None)


def _rewritings(side: Side, table: Table) -> Iterator[list[Token]]:
    """Each way to bracket the side, in RPN."""
    for opening in _openings(_balanced(side.tokens)):
        for tokens in islice(groupings(opening, table.compound_values), _MOST_TRIES):
            with suppress(Fault):
                parsed = parse(tokens)
                if not parsed.is_rpn:
                    for bracketed in _left_to_right(parsed.tokens):
                        yield lowered(to_postfix(bracketed, []))


def _openings(tokens: list[Token]) -> list[list[Token]]:
    """A leading operator may go on from the last result. `judge` settles whether it does."""
    return [tokens, [Token("ans", ANS, -1), *tokens]] if tokens[0].kind in _FOLLOWERS else [tokens]


def _balanced(tokens: list[Token]) -> list[Token]:
    """With all brackets round, and one opened at the start for each that closes nothing."""
    tokens = [{"open": _OPEN, "close": _CLOSE}.get(token.kind, token) for token in tokens]
    unopened = max(accumulate((token is _CLOSE) - (token is _OPEN) for token in tokens))
    return [_OPEN] * unopened + tokens


def _left_to_right(infix: list[Token]) -> Iterator[list[Token]]:
    """With all, then some, then none of the brackets that make it run from left to right."""
    missing: list[tuple[int, int]] = []
    groups = [(0, ATOM)]  # where each open bracket's inside starts, and its latest precedence
    for index, token in enumerate(infix):
        if token.kind == "open":
            groups.append((index + 1, ATOM))
        elif token.kind == "close":
            groups.pop()
        elif token.kind in _FOLLOWERS:
            (start, before), precedence = groups[-1], token.operation.precedence
            if precedence > before:
                missing.append((start, index))
            groups[-1] = start, precedence
    for wanted in product([True, False], repeat=len(missing)):
        pieces = [[token] for token in infix]
        for start, end in compress(missing, wanted):
            pieces[start].insert(0, _OPEN)
            pieces[end].insert(0, _CLOSE)
        yield [token for piece in pieces for token in piece]


def _ascii(postfix: list[Token]) -> str:
    """As infix with no bracket to spare. Unlike a solution, it may hold `ans` and minus signs."""
    stack: list[tuple[str, int]] = []

    def pop(least_precedence: int) -> str:
        text, precedence = stack.pop()
        return text if precedence >= least_precedence else f"({text})"

    for token in postfix:
        if token.kind in OPERANDS:
            text = token.text if token.kind == "ans" else str(token.value)
            stack.append((text if text.replace(".", "").isalnum() else f"({text})", ATOM))
            continue
        operator = token.operation
        left_rank, right_rank = operand_ranks(operator)
        right = pop(right_rank) if operator.arity == 2 else ""
        stack.append((operator.written(pop(left_rank), right), operator.precedence))
    return stack[0][0]
