"""Packs: lists of puzzles, typed as text, saved from a spreadsheet or written as JSON.

One rule holds throughout. Whatever could be a target or a puzzle is read as that, or refused with
the cause and the fix. It is passed over only where something shows it to be harmless.
"""

import re
from collections import defaultdict
from functools import cache, lru_cache
from itertools import chain
from operator import attrgetter
from typing import BinaryIO, NamedTuple

from make24.core.errors import InputError, printable, quoted
from make24.core.puzzle import Puzzle, make_puzzle
from make24.core.rules import TWENTY_FOUR, Rules
from make24.puzzles.packs.cells import Cells, Record, has_word
from make24.puzzles.packs.file import read_text, split_rows
from make24.puzzles.packs.json_rows import take_json
from make24.puzzles.packs.outline import outline
from make24.puzzles.packs.table import Table
from make24.puzzles.packs.words import is_heading, possible_targets

LONGEST_TITLE = 60


class Row(NamedTuple):
    line: int
    puzzle: Puzzle


class Pack(NamedTuple):
    title: str
    rows: list[Row]


def read_pack(
    source: BinaryIO,
    *,
    target: int | None = None,
    rules: Rules = TWENTY_FOUR,
    target_column: str | None = None,
) -> Pack:
    """Every puzzle in a file, in order. `target` is for the rows that have none of their own.

    `target_column` is the heading or number of the column of targets, or "none".
    """
    from_json, typed = take_json(read_text(source))
    titles, comments, rows = outline(list(split_rows(typed)), rules)
    records = sorted(from_json + rows, key=attrgetter("line"))
    if not records:
        raise InputError("the file holds no puzzles: put one on each line, such as 1 3 4 6")
    default = rules.fixed_target if target is None else target
    tables = _tables(records, rules, target, target_column)

    @cache
    def check_remarks() -> None:
        """Titles, headings and comments may speak for every row."""
        for title in titles:
            count = rf"\b{len(records)} (?=(\w+ )?(puzzles|hands|problems|questions))"
            _check_remark(re.sub(count, "", title, flags=re.I), rules, is_title=True)
        for remark in [*dict.fromkeys(chain(*tables)), *comments]:
            _check_remark(remark, rules)

    @lru_cache(4096)
    def puzzle_in(cells: Cells, header: Cells, comment: str) -> Puzzle:
        numbers, own = tables[header].read(cells)
        if own is None and target is None:
            check_remarks()
            _check_remark(comment, rules)
        return make_puzzle(numbers, default if own is None else own, rules)

    def row_of(record: Record) -> Row:
        try:
            return Row(record.line, puzzle_in(*record[1:]))
        except InputError as error:
            is_text = not record.header and has_word(record.cells[0][:3])
            hint = ". If this is no puzzle, start it with #" if is_text else ""
            raise InputError(f"line {record.line}: {error}{hint}") from None

    return Pack(_title(titles), list(map(row_of, records)))


def _tables(
    records: list[Record], rules: Rules, target: int | None, column: str | None
) -> dict[Cells, Table]:
    """A table for each header. Only JSON, whose objects may differ in their keys, has several."""
    rows = defaultdict(list)
    for record in records:
        rows[record.header].append(record.cells)
    # An object without the key that others have is like a row with an empty cell.
    having = {header for header in rows if column in header} or rows
    return {h: Table(h, rows[h], rules, target, column if h in having else "none") for h in rows}


@lru_cache(4096)
def _check_remark(text: str, rules: Rules, is_title: bool = False) -> None:
    if text and (numbers := possible_targets(text, is_title) - {str(rules.fixed_target)}):
        raise InputError(
            f"this row has no target, and {quoted(text)} speaks of {min(numbers)[:20]}: "
            "choose the target with --target, or give each row its own after ="
        )


def _title(titles: list[str]) -> str:
    title = printable(next((text for text in titles if " " in text or not is_heading(text)), ""))
    return title if len(title) <= LONGEST_TITLE else title[: LONGEST_TITLE - 1] + "…"
