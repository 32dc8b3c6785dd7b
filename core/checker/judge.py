"""The verdict on a whole entry."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from make24.core.checker.grammar import split_steps
from make24.core.checker.table import Card, Table
from make24.core.checker.tokens import LONGEST_ENTRY, Token, plain, tokenize
from make24.core.checker.verdict import Fault, Verdict
from make24.core.checker.working import Working, work_out
from make24.core.expression import Rpn, show_number
from make24.core.operators import Number
from make24.core.puzzle import Puzzle, make_puzzle
from make24.core.rules import Rules

_UNFINISHED_END = re.compile(r"(an|[-+*/(\[{;\s])+$")


class Judgement(NamedTuple):
    verdict: Verdict
    message: str
    table: Table
    """The cards as they lie after the entry's steps."""
    at: int | None = None
    """The index of the character at fault, where there is one."""
    value: Number | None = None
    """What the entry makes, if its arithmetic holds."""
    rpn: Rpn = ()
    reading: str = ""
    """The last step as it was understood."""
    closed: bool = False
    """Whether the player has closed every bracket."""

    @property
    def correct(self) -> bool:
        return self.verdict is Verdict.CORRECT

    @property
    def legal(self) -> bool:
        """Whether every step is allowed, whatever it comes to."""
        return self.at is None


def check(
    numbers: Iterable[int], answer: str, target: int | None = None, rules: str | Rules = "24"
) -> Judgement:
    """Judge an answer, typed as one expression or step by step."""
    puzzle = make_puzzle(numbers, target, rules)
    return judge(answer, puzzle, Table.dealt(puzzle.numbers))


def preview(text: str, puzzle: Puzzle, table: Table) -> Judgement:
    """Judge as much of a half-typed entry as is finished: `6/(1-` is read as `6/(1)`."""
    judgement = judge(text, puzzle, table)
    if judgement.legal or len(text) > LONGEST_ENTRY:
        return judgement
    finished = plain(text).lower()
    if _may_grow(finished[judgement.at :], table):
        finished = finished[: judgement.at]
    finished = _UNFINISHED_END.sub("", finished)
    return judge(finished, puzzle, table)._replace(closed=False)


def _may_grow(tail: str, table: Table) -> bool:
    """Whether the entry ends in the start of a longer word, such as the 1 of 13."""
    words = ["ans", *(str(card.value).lstrip("-") for card in table.cards)]
    return any(word != tail and word.startswith(tail) for word in words)


def judge(text: str, puzzle: Puzzle, table: Table) -> Judgement:
    try:
        return _judge_steps(tokenize(text), puzzle, table)
    except Fault as fault:
        return Judgement(fault.verdict, str(fault), table, fault.at)


def _judge_steps(tokens: list[Token], puzzle: Puzzle, table: Table) -> Judgement:
    steps = split_steps(tokens)
    faults: list[Fault] = []
    for step in steps:
        working = work_out(step, table, puzzle.rules)
        faults += working.faults
        made = working.made
        repeats_target = step is steps[-1] and step.stated and step.stated.value == puzzle.target
        if step.stated and step.stated.value != made.value and not repeats_target:
            faults.append(_misstated(working, step.stated))
            made = Card(step.stated.value, made.rpn)  # later steps go on from what was written
        table = table.merged(working.used, made)
    if faults:
        fault = min(faults, key=lambda fault: fault.precedence)
        return Judgement(fault.verdict, str(fault), table, max(fault.at, 0))
    verdict, message = _outcome(made, puzzle, table)
    closed = working.spelled[-1].at >= 0
    return Judgement(verdict, message, table, None, made.value, made.rpn, working.reading, closed)


def _misstated(working: Working, stated: Token) -> Fault:
    value = show_number(working.made.value)
    message = f"{working.reading} makes {value}, not {stated.text[:20]}"
    return Fault(message, stated.at, Verdict.ILLEGAL_STEP)


def _outcome(made: Card, puzzle: Puzzle, table: Table) -> tuple[Verdict, str]:
    unused = [show_number(card.value) for card in table.cards if card is not made]
    if unused and puzzle.rules.use_all:
        return Verdict.UNUSED_NUMBERS, f"still to use: {', '.join(unused)}"
    if made.value != puzzle.target:
        return Verdict.WRONG_VALUE, f"that makes {show_number(made.value)}, not {puzzle.target}"
    return Verdict.CORRECT, f"that makes {puzzle.target}"
