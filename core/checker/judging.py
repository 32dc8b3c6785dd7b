"""The verdict on an entry, whole or half typed."""

import re
from collections.abc import Iterator

from make24.core.cards import DecimalCard
from make24.core.checker.grammar import UnfinishedRpn
from make24.core.checker.judgement import Judgement
from make24.core.checker.reading import Reading
from make24.core.checker.search import best_reading
from make24.core.checker.table import Table
from make24.core.checker.tokens import (
    ANS,
    BRACKETS,
    LONGEST_ENTRY,
    WORDS,
    either_comma,
    plain,
    tokenize,
)
from make24.core.checker.verdict import Fault, Verdict
from make24.core.operators import CUBE_ROOT, OPERATORS, ROOT, distance
from make24.core.puzzle import Puzzle

_WORD_START = re.compile(r"(?<![a-z\\])[a-z\\]|(?<![\d.])[\d.]")
_OPENERS = [op.symbol for op in OPERATORS.values() if op.arity == 2] + [*BRACKETS, ";", " "]
_OPENERS += [word for op in (ROOT, CUBE_ROOT) for word in (op.symbol, op.sign)]
_OPENERS += [word for word in WORDS if word.startswith("\\")]
_AWAITING_MORE = re.compile(f"(?:{'|'.join(map(re.escape, _OPENERS))})+$", re.I)


def judge(text: str, puzzle: Puzzle, table: Table) -> Judgement:
    return _best(_judgement(_read(each, puzzle, table), puzzle) for each in either_comma(text))


def preview(text: str, puzzle: Puzzle, table: Table) -> Judgement:
    """Judge as much of a half-typed entry as is finished: `6/(1-` is read as `6/(1)`."""
    return _best(_preview(each, puzzle, table) for each in either_comma(text))


def _best(judgements: Iterator[Judgement]) -> Judgement:
    """A right one; else the first that is legal; else the one that goes wrong latest. Only the
    first may be one that can't be read."""
    first = next(judgements)
    readable = (each for each in judgements if each.verdict is not Verdict.SYNTAX)
    return max((first, *readable), key=lambda each: (each.correct, each.legal, each.at or 0))


def _preview(text: str, puzzle: Puzzle, table: Table) -> Judgement:
    reading = _read(text, puzzle, table)
    if not reading.faults or len(text) > LONGEST_ENTRY:
        judgement = _judgement(reading, puzzle)
        if judgement.correct and _may_be_starting_ans(text, puzzle, table):
            return judgement._replace(closed=False)
        return judgement
    typed = plain(text)
    whole_words = _without_half_word(typed, table, reading.table)
    for finished in dict.fromkeys([typed, whole_words, _AWAITING_MORE.sub("", whole_words)]):
        if finished != typed:
            reading = _read(finished, puzzle, table)
        match reading.faults:
            case ():
                break
            case (UnfinishedRpn() as fault,):
                message = f"waiting for an operator: {', '.join(map(table.show, reading.stack))}"
                return Judgement(fault.verdict, message, reading.table, fault.at)
    if reading.faults and reading.faults[0].verdict is Verdict.ILLEGAL_STEP:
        # What follows the last = may be false only because it is not all there yet.
        before = _read(finished.rpartition("=")[0], puzzle, table)
        if not before.faults and not before.wins(puzzle):
            reading = before
    return _judgement(reading, puzzle)._replace(closed=False)


def _may_be_starting_ans(text: str, puzzle: Puzzle, table: Table) -> bool:
    """Whether a last `a`, which was read as an ace, stands where `ans` could."""
    return text.endswith(("a", "A")) and not _read(text[:-1] + ANS, puzzle, table).faults


def _without_half_word(text: str, *tables: Table) -> str:
    """Drops a last word that is the start of a longer one, such as the 1 of 13 or of 1/2."""
    sizes = {distance(card.value) for table in tables for card in table.cards}
    decimals = [str(DecimalCard(size)) for size in sizes if size.denominator > 1]
    words = [*WORDS, *map(str, sizes), *decimals, *(each.lstrip("0") for each in decimals)]
    for start in _WORD_START.finditer(text.lower()):
        last = text.lower()[start.start() :]
        if any(word != last and word.startswith(last) for word in words):
            return text[: -len(last)]
    return text


def _read(text: str, puzzle: Puzzle, table: Table) -> Reading:
    try:
        return best_reading(tokenize(text, puzzle), puzzle, table)
    except Fault as fault:
        return Reading(table, (fault,))


def _judgement(reading: Reading, puzzle: Puzzle) -> Judgement:
    table, step, made = reading.table, reading.step, reading.table.last
    if reading.faults:
        fault = min(reading.faults, key=lambda fault: fault.precedence)
        return Judgement(fault.verdict, str(fault), table, max(fault.at, 0))
    assert step and made
    if reading.wins(puzzle):
        verdict, message = Verdict.CORRECT, f"that makes {table.show(puzzle.target)}"
    elif reading.hits(puzzle):
        verdict = Verdict.ILLEGAL_STEP
        message = f"that makes {puzzle.target}, but it needs a square, a cube or a root"
    elif puzzle.rules.use_all and len(table.cards) > 1:
        unused = ", ".join(table.show(card.value) for card in table.cards if card is not made)
        verdict, message = Verdict.UNUSED_NUMBERS, f"still to use: {unused}"
    else:
        verdict = Verdict.WRONG_VALUE
        message = f"that makes {table.show(made.value)}, not {table.show(puzzle.target)}"
    closed = step.tokens[-1].at >= 0
    return Judgement(verdict, message, table, None, made.value, made.rpn, str(step), closed)
