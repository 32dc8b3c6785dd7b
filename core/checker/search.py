"""Tries every fair reading of an entry, and keeps the best.

The entry is read one side at a time. A side is a step, which uses cards; or it restates a step;
or it gives a step's result and runs on from there. Each choice forks the reading, likeliest first.
"""

from collections.abc import Iterable, Iterator
from itertools import islice

from make24.core.checker.grammar import OPERANDS, Side, split_sides
from make24.core.checker.literals import is_sign, literals_at, sole_literal
from make24.core.checker.reading import Reading
from make24.core.checker.restatement import as_restatement
from make24.core.checker.step import as_step
from make24.core.checker.table import Table
from make24.core.checker.tokens import ANS, LONGEST_ENTRY, Token
from make24.core.checker.verdict import Verdict
from make24.core.operators import SUBTRACT
from make24.core.puzzle import Puzzle
from make24.core.rules import Rules

_WORK = ("operator", "root", "postfix")
_BUDGET = 6_000
"""Tokens times readings: an entry of 30 tokens gets 200 readings a side, and the longest 12."""


def best_reading(tokens: list[Token], puzzle: Puzzle, table: Table) -> Reading:
    """A right one; else the likeliest legal one that merges cards; else the least wrong."""
    *sides, last_side = split_sides(tokens)
    most = _BUDGET // len(tokens)
    readings = [Reading(table)]
    for side in sides:
        readings = _prune(islice(_read(side, readings, puzzle.rules, None), most))
    ends = islice(_read(last_side, readings, puzzle.rules, puzzle.target), most)
    readings = _prune(_check_leading(end, puzzle.target) for end in ends if end.step or end.faults)
    # A click writes a card as `(1/3)`, and must not take a 1 and a 3 in its place.
    bare = [token for token in last_side.tokens if token.kind not in ("open", "close")]
    names_a_card = tokens[0].kind == "open" and not sides and bare and sole_literal(bare)

    def merit(reading: Reading) -> tuple[bool, bool, bool]:
        return reading.wins(puzzle), not reading.faults, _works(reading) and not names_a_card

    return max(readings, key=merit)


def _prune(readings: Iterable[Reading]) -> list[Reading]:
    """Keeps the legal readings. If none has made a step, also the one whose fault comes latest."""
    legal: list[Reading] = []
    faulty: list[Reading] = []
    for reading in readings:
        (faulty if reading.faults else legal).append(reading)
    if not faulty or any(reading.step for reading in legal):
        return legal
    return [max(faulty, key=_progress), *legal]


def _progress(reading: Reading) -> list[tuple[int, int]]:
    return [*((fault.at, fault.precedence) for fault in reading.faults[:4]), (LONGEST_ENTRY, 0)]


def _read(side: Side, readings: list[Reading], rules: Rules, goal: int | None) -> Iterator[Reading]:
    """Every way in which the readings so far can go on through one more side."""
    for reading in readings:
        if _is_unreadable(reading):
            yield reading
            continue
        if side.after_equals and reading.step:
            restated = as_restatement(side.tokens, reading, goal)
            yield from _or_run_on(restated, side.tokens, reading, rules)
        elif side.after_equals:
            yield from _begin(side.tokens, reading, rules)
        if side.after_separator and (reading.step or not reading.leading):
            yield from _begin(side.tokens, _check_leading(reading, None), rules)


def _begin(tokens: list[Token], reading: Reading, rules: Rules) -> Iterator[Reading]:
    """The side as a new step or, where that is no use, as leading up to one."""
    is_legal = False
    if len(tokens) > 1 or not reading.leading:
        for way in _openings(tokens, reading.table):
            for stepped in as_step(way, reading, rules):
                is_legal |= not stepped.faults
                yield stepped
    may_lead = not is_legal or reading.leading or sole_literal(tokens)
    if may_lead and not reading.faults and not reading.lone_card:
        yield reading._replace(step=None, leading=(*reading.leading, tokens))


def _openings(tokens: list[Token], table: Table) -> list[list[Token]]:
    """A leading operator goes on from the last result, but a minus may instead be a sign."""
    if not table.last or tokens[0].kind not in ("operator", "postfix"):
        return [tokens]
    going_on = [Token("ans", ANS, tokens[0].at), *tokens]
    if tokens[0].text != SUBTRACT.symbol:
        return [going_on]
    values = [card.value for card in table.cards]
    names_a_card = any(literal.value in values for literal, _ in literals_at(tokens, 0))
    return [tokens, going_on] if names_a_card else [going_on, tokens]


def _or_run_on(
    restated: Reading, tokens: list[Token], reading: Reading, rules: Rules
) -> Iterator[Reading]:
    """A side that is unreadable as a restatement may be a slip and a step: `13-9=5 5*6`."""
    is_a_step = False
    for run_on in _run_on(tokens, reading, rules, even_if_false=bool(restated.faults)):
        is_a_step |= _works(run_on) and not _is_unreadable(run_on)
        yield run_on
    if not (is_a_step and _is_unreadable(restated)):
        yield restated


def _is_unreadable(reading: Reading) -> bool:
    return bool(reading.faults) and reading.faults[-1].verdict is Verdict.SYNTAX


def _works(reading: Reading) -> bool:
    """Whether its latest step does more than name a card."""
    return bool(reading.step and any(token.kind in _WORK for token in reading.step.postfix))


def _run_on(
    tokens: list[Token], reading: Reading, rules: Rules, even_if_false: bool
) -> Iterator[Reading]:
    """The side opens with the last result, then goes on from it (`=3+3`) or afresh (`=3 3+3`)."""
    if len(tokens) == 1 or not reading.step:
        return
    start = next((index for index, token in enumerate(tokens) if token.kind != "open"), 0)
    literals = literals_at(tokens, start)
    true = [(result, end) for result, end in literals if result.value == reading.stack[-1]]
    for result, end in literals if even_if_false and not true else true:
        if not (rest := tokens[end:]):
            continue
        stated = reading.stating(result)
        # Only RPN goes on in RPN: `1+2=3 4+` is otherwise the start of `1+2=3 4+5`.
        if rest[0].kind not in OPERANDS or reading.step.is_rpn:
            ans = Token("ans", result.text, result.at)
            yield from as_step([*tokens[:start], ans, *rest], stated, rules)
        if not start and (rest[0].kind != "operator" or is_sign(tokens, end)):
            yield from as_step(rest, _check_leading(stated, None), rules)


def _check_leading(reading: Reading, goal: int | None) -> Reading:
    """Checks that what stands before a step, like the 24 of `24 = 4*6`, is its final result."""
    for tokens in reading.leading:
        if not reading.faults:
            reading = as_restatement(tokens, reading, goal)
    return reading._replace(leading=()) if reading.leading else reading
