"""Packs: lists of puzzles, typed as text, saved from a spreadsheet or written as JSON.

One rule holds throughout. Whatever could be a target or a puzzle is read as that, or refused with
the cause and the fix. It is passed over only where something shows it to be harmless.
"""

import re
from collections import defaultdict
from functools import cache, lru_cache
from operator import attrgetter
from typing import BinaryIO, NamedTuple

from make24.core.errors import InputError, printable, quoted
from make24.core.puzzle import Puzzle, make_puzzle
from make24.core.rule_sets import TWENTY_FOUR
from make24.core.rules import Rules
from make24.puzzles.packs.cells import Cells, Record, has_word
from make24.puzzles.packs.file import read_text, split_rows
from make24.puzzles.packs.json_rows import take_json
from make24.puzzles.packs.outline import Outline, outline
from make24.puzzles.packs.own_rules import has_impossible, rules_for, take_rules
from make24.puzzles.packs.table import Table
from make24.puzzles.packs.words import is_heading, names_rules, possible_targets

LONGEST_TITLE = 60


class Row(NamedTuple):
    line: int
    puzzle: Puzzle


class Pack(NamedTuple):
    title: str
    rows: list[Row]
    impossible: bool = False
    """Whether it says that some hands may have no solution."""


def read_pack(
    source: BinaryIO,
    *,
    target: int | None = None,
    rules: Rules = TWENTY_FOUR,
    target_column: str | None = None,
) -> Pack:
    """Every puzzle in a file, in order. `target` and `rules` are for rows without their own.

    `target_column` is the heading or number of the column of targets, or "none".
    """
    rules, text = take_rules(read_text(source), rules)
    from_json, typed = take_json(text)
    titles, comments, rows = outline(list(split_rows(typed, rules)), rules)
    records = sorted(from_json + rows, key=attrgetter("line"))
    found = read_rows(Outline(titles, comments, records), target, rules, target_column)
    return Pack(_title(titles), found, has_impossible(text))


def read_rows(file: Outline, target: int | None, rules: Rules, column: str | None) -> list[Row]:
    if not file.records:
        raise InputError("the file holds no puzzles: put one on each line, such as 1 3 4 6")
    under = defaultdict(list)  # only JSON, whose objects may differ in their keys, has several
    for record in file.records:
        under[record.header].append(record.cells)
    # An object without the key that others have is like a row with an empty cell.
    having = {header for header in under if column in header} or under

    @cache
    def table(header: Cells, rules: Rules) -> Table:
        return Table(header, under[header], rules, target, column if header in having else "none")

    @cache
    def check_remarks(rules: Rules) -> None:
        """Titles, headings and comments may speak for every row."""
        for title in file.titles:
            _check_remark(title, rules, is_title=True)
        for remark in [*(heading for header in under for heading in header), *file.comments]:
            _check_remark(remark, rules)

    @lru_cache(2**15)
    def puzzle_in(cells: Cells, header: Cells, comment: str) -> Puzzle:
        own_rules = rules_for("".join(cells[_rules_column(header)]), rules)
        numbers, own = table(header, own_rules).read(cells)
        if own is None and target is None:
            check_remarks(own_rules)
            _check_remark(comment, own_rules)
        return make_puzzle(numbers, target if own is None else own, own_rules)

    def row_of(record: Record) -> Row:
        try:
            return Row(record.line, puzzle_in(record.cells, record.header, record.comment))
        except InputError as error:
            is_text = not record.header and has_word(record.cells[0][:3])
            hint = ". If this is no puzzle, start it with #" if is_text else ""
            raise InputError(f"line {record.line}: {error}{hint}") from None

    for header in under:  # a fault in a header belongs to no one row
        table(header, rules)
    return list(map(row_of, file.records))


@lru_cache(256)
def _rules_column(header: Cells) -> slice:
    """The column that is headed Rules, or an empty slice."""
    return next(
        (slice(at, at + 1) for at, text in enumerate(header) if names_rules(text)), slice(0)
    )


@lru_cache(4096)
def _check_remark(text: str, rules: Rules, is_title: bool = False) -> None:
    numbers = possible_targets(text, is_title) if text else set()
    if numbers and rules.has_negative_cards:
        numbers = numbers | {*re.findall(rf"(?<!\S)[-−](?:{'|'.join(numbers)})\b", text)}
    if others := numbers - {str(rules.fixed_target)}:
        raise InputError(
            f"this row has no target, and {quoted(text)} speaks of {min(others)[:20]}: "
            "choose the target with --target, or give each row its own after ="
        )


def _title(titles: list[str]) -> str:
    title = printable(next((text for text in titles if " " in text or not is_heading(text)), ""))
    return title if len(title) <= LONGEST_TITLE else title[: LONGEST_TITLE - 1] + "…"
