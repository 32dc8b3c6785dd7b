"""Packs: lists of puzzles, typed as text or saved from a spreadsheet."""

from functools import lru_cache
from itertools import chain, islice
from typing import BinaryIO, NamedTuple

from make24.core.errors import InputError
from make24.core.puzzle import Puzzle, make_puzzle
from make24.core.rules import TWENTY_FOUR, Rules
from make24.puzzles.packs.cells import Cells, has_word
from make24.puzzles.packs.columns import Columns, find_columns
from make24.puzzles.packs.file import read_rows
from make24.puzzles.packs.plain_list import PlainList
from make24.puzzles.packs.top import Top, read_top

_FIRST_ROWS = 200
"""Rows that show how a pack without a header is laid out."""


class Row(NamedTuple):
    line: int
    puzzle: Puzzle


class Pack(NamedTuple):
    title: str
    rows: list[Row]


def read_pack(source: BinaryIO, *, target: int | None = None, rules: Rules = TWENTY_FOUR) -> Pack:
    """Every puzzle in a file, in order. `target` is for the rows that have none of their own."""
    default = rules.fixed_target if target is None else target
    top, rows = read_top(read_rows(source))
    first = list(islice(rows, _FIRST_ROWS))
    layout = _layout(top, [cells for _, cells in first], rules, default)

    @lru_cache(4096)
    def puzzle_in(cells: Cells) -> Puzzle:
        numbers, own = layout.read(cells)
        if own is None and target is None and top.target not in (None, default):
            raise InputError(
                f"this row has no target, and the title speaks of {top.target}: "
                f"add “= {top.target}”, or choose the target with --target"
            )
        return make_puzzle(numbers, default if own is None else own, rules)

    def row_at(line: int, cells: Cells) -> Row:
        try:
            return Row(line, puzzle_in(cells))
        except InputError as error:
            hint = ". If this is no puzzle, start it with #" if has_word(cells[0][:3]) else ""
            raise InputError(f"line {line}: {error}{hint}") from None

    # Files that were joined repeat their header.
    return Pack(top.title, [row_at(*row) for row in chain(first, rows) if row[1] != top.header])


def _layout(top: Top, first: list[Cells], rules: Rules, default: int | None) -> Columns | PlainList:
    if not top.header:
        return PlainList(first, rules, default)
    try:
        return find_columns(top.header, first[0], rules.hand_size, default)
    except InputError as error:
        raise InputError(f"line {top.header_line}: {error}") from None
