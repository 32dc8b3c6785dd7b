"""What stands above a pack's first puzzle: a title, comments and a header."""

import re
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from make24.core.errors import InputError, printable
from make24.puzzles.packs.cells import Cells, has_word, is_card, is_hand, spoken_target
from make24.puzzles.packs.columns import is_header, is_known_heading
from make24.puzzles.packs.file import Line

LONGEST_TITLE = 60
_MOST_LINES = 100
_DATE = re.compile(r"\b(\d{4}([-/.]\d\d?){2}|(\d\d?[-/.]){2}\d{4}|\d\d?:\d\d(:\d\d)?)\b")
_CELL_ERROR = re.compile(r"#(N/A|[A-Z/0]+[!?])")


class Top(NamedTuple):
    title: str
    target: int | None
    """One that the title speaks of, as in “Make 36”."""
    header_line: int
    header: Cells


def read_top(rows: Iterator[Line]) -> tuple[Top, Iterator[Line]]:
    """The top of the file, and its rows from the first puzzle on, without comments."""
    above: list[Line] = []
    headed = False
    for line, cells in rows:
        if _is_comment(cells):
            if len(above) < _MOST_LINES and is_known_heading(cells[0]) and is_header(cells):
                above.append((line, cells))
        elif len(above) < _MOST_LINES and (is_header(cells) or (not headed and _is_prose(cells))):
            above.append((line, cells))
            headed = is_header(cells) or is_known_heading("".join(cells))
        else:
            rest = (row for row in rows if not _is_comment(row[1]))
            return _sort_out(above, cells), chain([(line, cells)], rest)
    raise InputError("the file holds no puzzles: put one on each line, such as 1 3 4 6")


def _is_comment(cells: Cells) -> bool:
    """“#7,1 3 4 6” is numbered, not commented out, and #REF! is a spreadsheet's error."""
    if not cells[0].startswith("#") or _CELL_ERROR.fullmatch(cells[0]):
        return False
    return not (re.match(r"#\d", cells[0]) and any(map(is_hand, cells[1:])))


def _is_prose(cells: Cells) -> bool:
    """Whether a row is a title (Week 3) rather than a puzzle, even a mistyped one (1 3 4 six)."""
    text = _DATE.sub("date", " ".join(cells).strip())
    shape = "".join(
        "c" if is_card(word) else "w" if has_word(word) else "?"
        for word in re.findall(r"[^ ,;=:]+", text)
        if re.search(r"\w", word)
    )
    cards_in_a_row = re.search(r"c[c?]{2}|[c?]{2}c|\?c\?", shape) or re.match(r"\d+,? \d", text)
    mostly_cards = shape.count("c") > max(2, len(shape) / 2)
    return "w" in shape and not (cards_in_a_row or mostly_cards or any(map(is_hand, cells)))


def _sort_out(above: list[Line], first: Cells) -> Top:
    line, header = next((row for row in reversed(above) if _heads(row[1], first)), (0, ()))
    texts = [
        ", ".join(filter(None, cells))
        for _, cells in above
        if cells != header and not _is_comment(cells)
    ]
    title = printable(next((text for text in texts if not is_known_heading(text)), ""))
    if len(title) > LONGEST_TITLE:
        title = title[: LONGEST_TITLE - 1] + "…"
    return Top(title, spoken_target("\n".join(texts)), line, header)


def _heads(cells: Cells, first: Cells) -> bool:
    """Whether a row of text is the header of the first puzzle's row, or a title with commas."""
    if is_header(cells) and sum(map(is_known_heading, cells)) > 1 and not _is_comment(cells):
        return True
    # In words that we don't know, a header still shows by standing over every cell.
    reach = len(cells) if is_header(cells) else sum(map(bool, cells))
    return reach >= sum(map(bool, first)) > 1 or (is_header(cells) and len(cells) == len(first))
