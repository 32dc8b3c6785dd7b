"""Sorts a file's rows into titles, comments, a header and puzzles."""

import re
from itertools import islice, takewhile

from make24.core.errors import InputError, quoted
from make24.core.puzzle import is_joined_hand
from make24.core.rules import Rules
from make24.puzzles.packs.cells import Cells, Line, Record, find_hand, is_card, is_hand
from make24.puzzles.packs.words import is_header, is_heading, is_prose, names_hand

_MOST_TITLES = 100
_LIST_MARK = re.compile(
    r"(\(?(\d+|[a-z])[.)]|[-*•]|#\d+[.:)]?|(puzzle|hand|question|problem|round|q) ?\d+[.:)])( +|$)",
    re.I,
)
_END_COMMENT = re.compile(r"[\s\0](?=#(?!\d|[A-Z]\S*[!?A]))")


def outline(rows: list[Line], rules: Rules) -> tuple[list[str], list[str], list[Record]]:
    """The titles, the comments, and the puzzles with their header."""
    # Where no puzzle stands without a #, the # numbers them.
    unmarked = islice((cells for _, cells in rows if not cells[0].startswith("#")), _MOST_TITLES)
    numbered = all(_is_text(cells, rules) for cells in unmarked)
    comments = {
        n: c for n, c in rows if c[0].startswith("#") and _is_comment(n, c, rules, numbered)
    }
    body = [row for row in rows if row[0] not in comments]
    top = list(takewhile(lambda c: _is_text(c, rules), (c for _, c in body[:_MOST_TITLES])))
    # Under the last header, text is a mistyped puzzle.
    ends = [n for n, cells in enumerate(top, 1) if is_header(cells) or cells == ("Hand",)]
    top = top[: max(ends, default=len(top))]
    if not (body := body[len(top) :]):
        return list(map(_text, top)), list(map(_text, comments.values())), []
    # The header is the last row of text, or a comment: “#” may be its first heading.
    above = [
        c for n, c in rows[:_MOST_TITLES] if n < body[0][0] and (n in comments or [c] == top[-1:])
    ]
    header = next((cells for cells in reversed(above) if _heads(cells, body[0][1])), ())
    # Files that were joined repeat their header.
    puzzles = [
        Record(*row, header) if header else _trimmed(*row) for row in body if row[1] != header
    ]
    return [_text(c) for c in top if c != header], list(map(_text, comments.values())), puzzles


def _trimmed(line: int, cells: Cells) -> Record:
    """A typed row without its number in the list, and with the comment at its end set apart."""
    mark = _LIST_MARK.match(cells[0])
    row, *comment = _END_COMMENT.split("\0".join(cells)[mark.end() if mark else 0 :], maxsplit=1)
    return Record(line, tuple(row.rstrip().split("\0")), (), "".join(comment).replace("\0", " "))


def _text(cells: Cells) -> str:
    return " ".join(", ".join(filter(None, cells)).split())


def _is_text(cells: Cells, rules: Rules) -> bool:
    has_joined = any(is_joined_hand(cell.rpartition(" ")[2], rules) for cell in cells)
    return is_header(cells) or (is_prose(cells) and not has_joined)


def _is_comment(line: int, row: Cells, rules: Rules, numbered: bool) -> bool:
    """Whether a row that starts with # is a comment. “#1 1 3 4 6” and “#REF!,1 3 4 6” are not."""
    first, *others = row
    if not first[1:2].isdigit():
        is_cell = re.fullmatch(r"#(N/A|[A-Z/0]+[!?]|\w{2,})", first)
        return not (is_cell and any(is_hand(cell) or is_card(cell) for cell in others))
    cells = _trimmed(line, row).cells
    hand = re.split("[=:]", " ".join(cells[at] for at in find_hand(cells, rules)))[0].strip()
    count = rules.hand_size if is_joined_hand(hand, rules) else len(re.findall(r"\w+", hand))
    if not numbered and count >= rules.hand_size:
        fix = "number it like “1.”, or put a space after a comment's #"
        raise InputError(f"line {line}: {quoted(_text(row))} may be a puzzle: {fix}")
    return not (numbered and count > 1)


def _heads(cells: Cells, first: Cells) -> bool:
    """Whether a row of text is the header over the first puzzle, or a title with commas."""
    # In words that we don't know, a header still shows by standing over every cell.
    stands_over = len(cells) >= sum(map(bool, first)) > 1
    if cells[0].startswith("#"):
        return stands_over and (cells[0] == "#" or (is_header(cells) and is_heading(cells[0])))
    return is_header(cells) or (stands_over and (any(cells[1:]) or names_hand(cells[0])))
