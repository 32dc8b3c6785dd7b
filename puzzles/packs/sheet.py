"""A sheet of answers: a pack with an Answer column or key.

Its header says which separator it has, so each cell reaches the checker as it was typed.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import takewhile
from typing import BinaryIO, NamedTuple

from make24.core.errors import InputError, quoted
from make24.core.puzzle import Puzzle
from make24.core.rule_sets import TWENTY_FOUR
from make24.core.rules import Rules
from make24.puzzles.packs.cells import Cells, Line, Record, has_word
from make24.puzzles.packs.file import (
    LONGEST_LINE,
    SEPARATORS,
    OpenQuote,
    plain_signs,
    read_text,
    split_at,
)
from make24.puzzles.packs.json_rows import take_json
from make24.puzzles.packs.outline import Outline, as_text
from make24.puzzles.packs.own_rules import has_impossible, take_rules
from make24.puzzles.packs.reader import read_rows
from make24.puzzles.packs.words import (
    is_header,
    is_label,
    names_answer,
    names_hand,
    names_pupil,
    names_target,
)

_HEADER_WITHIN = 100  # lines of the top
_starts_json = re.compile(r'\s*[\[{](.*"|\s*$)').match
_has_digit = re.compile(r"\d").search
_MARKS = ("verdict", "value", "rpn", "message", "at", "meant")
"""The columns that marking adds. On a sheet that is marked again, they hold no cards or targets."""


class Answered(NamedTuple):
    puzzle: Puzzle
    answer: str
    record: Record
    """The whole row, as it was written."""


class Sheet(NamedTuple):
    rows: list[Answered]
    impossible: bool
    """Whether it says that some hands may have no solution."""
    own_rules: Rules | None
    """Those that it names for all its rows, unless they were given."""


def read_sheet(
    source: BinaryIO,
    *,
    target: int | None = None,
    rules: Rules = TWENTY_FOUR,
    target_column: str | None = None,
) -> Sheet:
    """Every row, in order. The arguments are those of `read_pack`."""
    given, (rules, text) = rules, take_rules(read_text(source), rules)
    # In a table, a line that opens with a bracket is an answer, and no JSON.
    sheet = _from_table(text.split("\n")) or _from_json(text)
    puzzles = sheet._replace(records=[_as_puzzle(each, target_column) for each in sheet.records])
    rows = read_rows(puzzles, target, rules, target_column)
    answered = [
        Answered(row.puzzle, _answer(record), record)
        for row, record in zip(rows, sheet.records, strict=True)
    ]
    return Sheet(answered, has_impossible(text), None if rules is given else rules)


def _from_table(lines: list[str]) -> Outline | None:
    top = takewhile(lambda line: not _starts_json(line), lines[:_HEADER_WITHIN])
    headers = [
        (at, separator, cells)
        for at, line in enumerate(top)
        for separator in SEPARATORS
        if (cells := _first_row(line[:LONGEST_LINE], separator))[1:]
        and any(map(names_answer, cells))
    ]
    if not headers:
        return None
    # A title such as “Week 3, answers” gives way to a row that also heads the hands.
    at, separator, header = max(
        headers, key=lambda found: is_header(found[2]) or _has_hand(found[2])
    )
    titles = [as_text(cells) for _, cells in _rows(lines[:at], separator, 0)]
    return _under(header, _rows(lines, separator, at + 1), separator, titles)


def _has_hand(header: Cells) -> bool:
    return any(map(names_hand, header))


def _first_row(line: str, separator: str) -> Cells:
    with suppress(InputError):
        return next((cells for _, cells in split_at([line], separator)), ())
    return ()


def _rows(lines: list[str], separator: str, skipped: int) -> Iterator[Line]:
    """A stray quote in one answer is left in it, and doesn't stop the others from being marked."""
    while True:
        try:
            return (yield from split_at(lines, separator, skipped))
        except OpenQuote as stray:
            skipped = stray.line
            yield skipped, tuple(cell.strip() for cell in lines[skipped - 1].split(separator))


def _under(header: Cells, rows: Iterator[Line], separator: str, titles: list[str]) -> Outline:
    comments, records = [], []
    for line, cells in rows:
        if cells[0][:2] in ("#", "# ") and not any(map(_has_digit, cells[1:])):
            comments.append(as_text(cells))
        elif cells != header:  # files that were joined repeat their header
            records.append(Record(line, _fitted(line, cells, header, separator), header))
    return Outline(titles, comments, records)


def _fitted(line: int, cells: Cells, header: Cells, separator: str) -> Cells:
    """A cell for each heading. Steps typed without quotes, as the last cell, are joined again."""
    last = len(header) - 1
    if any(cells[last + 1 :]):
        if _answer_column(header) != last or not _starts_answer(cells[last], header[last - 1]):
            fix = "head every column, and put quotes around a cell that holds the separator"
            raise InputError(f"line {line}: there are more cells than headings: {fix}")
        return (*cells[:last], f"{separator} ".join(filter(None, cells[last:])))
    return cells[: last + 1] + ("",) * (len(header) - len(cells))


def _starts_answer(cell: str, heading_before: str) -> bool:
    """Whether it can't be the rest of a name or a number that a separator has cut in two."""
    if names_hand(heading_before) or names_target(heading_before):
        return not cell.isdecimal()
    return bool(re.search(r"\d ?[^\w\s.] ?[\d(]|\d ?x ?\d", cell)) and not has_word(cell)


def _from_json(text: str) -> Outline:
    records, rest = take_json(text)
    if all(_answer_column(record.header) is None for record in records):
        raise InputError("there is no column or key called Answer: head the columns Hand, Answer")
    remarks = list(enumerate(map(str.strip, rest.split("\n")), 1))
    for line, remark in remarks:
        if remark and line >= records[0].line and not remark.startswith(("#", "```")):
            raise InputError(f"line {line}: {quoted(remark)} is not a JSON object")
    return Outline([], [remark[:LONGEST_LINE] for _, remark in remarks if remark], records)


@lru_cache(256)
def _answer_column(header: Cells) -> int | None:
    found = [at for at, heading in enumerate(header) if names_answer(heading)]
    found = [at for at in found if header[at].lower() == "answer"] or found
    if found[1:]:
        both = " and ".join(quoted(header[at]) for at in found[:2])
        raise InputError(f"{both} both name the answer: rename one")
    return found[0] if found else None


def _answer(record: Record) -> str:
    """Without the apostrophe that keeps a spreadsheet from working out '=4*6."""
    at = _answer_column(record.header)
    return "" if at is None else record.cells[at].removeprefix("'")


def _as_puzzle(record: Record, target_column: str | None) -> Record:
    """The row as a pack's: with blanks for its answer, its pupil and any earlier marks."""
    unread = _unread_columns(record.header, target_column)
    cells = tuple(
        "" if at in unread else plain_signs(cell[:LONGEST_LINE])
        for at, cell in enumerate(record.cells)
    )
    return Record(record.line, cells, record.header)


@lru_cache(256)
def _unread_columns(header: Cells, target_column: str | None) -> set[int | None]:
    unread = {*_MARKS, *(f"sheet_{mark}" for mark in _MARKS)} if "verdict" in header else set()
    if _has_hand(header) and target_column is None:
        labels = (each for each in header if is_label(each) or names_pupil(each))
        unread |= {label for label in labels if not names_hand(label)}
    return {_answer_column(header), *(at for at, heading in enumerate(header) if heading in unread)}
