"""Sorts a file's rows into titles, comments, a header and puzzles."""

import re
from itertools import islice, takewhile
from typing import NamedTuple

from make24.core.errors import InputError, quoted
from make24.core.puzzle import is_joined_hand
from make24.core.rules import Rules
from make24.puzzles.packs.cells import Cells, Line, Record, find_hand, shapes_in
from make24.puzzles.packs.fraction_cards import is_date
from make24.puzzles.packs.words import is_header, is_heading, is_prose, names_hand

_MOST_TITLES = 100
_LIST_MARK = re.compile(
    r"(\(?(\d+|[a-z])[.)]|[-*•]|#\d+[.:)]?|(puzzle|hand|question|problem|round|q) ?\d+[.:)])( +|$)",
    re.I,
)
_END_COMMENT = re.compile(r"[\s\0](?=#(?!\d|[A-Z]\S*[!?A]))")


class Outline(NamedTuple):
    titles: list[str]
    comments: list[str]
    records: list[Record]
    """The puzzles, each with its header."""


def outline(rows: list[Line], rules: Rules) -> Outline:
    comments, body = _split_comments(rows, rules)
    top = list(takewhile(lambda row: _is_text(row[1], rules), body[:_MOST_TITLES]))
    # Under the last header, text is a mistyped puzzle.
    ends = [n for n, (_, cells) in enumerate(top, 1) if is_header(cells) or cells == ("Hand",)]
    top = top[: max(ends, default=len(top))]
    body = body[len(top) :]
    header = _header(sorted(top[-1:] + comments), body[0]) if body else ()
    # Files that were joined repeat their header.
    body = [row for row in body if row[1] != header]
    puzzles = [Record(*row, header) if header else _trimmed(*row, rules) for row in body]
    titles = [as_text(cells) for _, cells in top if cells != header]
    return Outline(titles, [as_text(cells) for _, cells in comments], puzzles)


def _split_comments(rows: list[Line], rules: Rules) -> tuple[list[Line], list[Line]]:
    # Where no puzzle stands without a #, the # numbers them.
    unmarked = islice((cells for _, cells in rows if not cells[0].startswith("#")), _MOST_TITLES)
    numbered = all(_is_text(cells, rules) for cells in unmarked)
    marked = (row for row in rows if row[1][0].startswith("#"))
    comments = dict(row for row in marked if _is_comment(*row, rules, numbered))
    return list(comments.items()), [row for row in rows if row[0] not in comments]


def _trimmed(line: int, cells: Cells, rules: Rules) -> Record:
    """A typed row without its number in the list, and with the comment at its end set apart."""
    # A spreadsheet may write a fraction as a date, and −3 as (3).
    may_be_a_card = is_date(cells[0]) or (rules.has_negative_cards and re.match(r"\(\d", cells[0]))
    mark = None if may_be_a_card else _LIST_MARK.match(cells[0])
    row, *comment = _END_COMMENT.split("\0".join(cells)[mark.end() if mark else 0 :], maxsplit=1)
    return Record(line, tuple(row.rstrip().split("\0")), (), "".join(comment).replace("\0", " "))


def as_text(cells: Cells) -> str:
    return " ".join(", ".join(filter(None, cells)).split())


def _is_text(cells: Cells, rules: Rules) -> bool:
    has_joined = any(is_joined_hand(cell.rpartition(" ")[2], rules) for cell in cells)
    # Under the rules of fractions, ½ is no word, and nor is the 2-Jan that it may have become.
    is_card, is_hand = shapes_in(rules)
    all_cards = (rules.special and cells[1:] and all(map(is_card, cells))) or any(
        map(is_hand, cells)
    )
    return is_header(cells) or (is_prose(cells) and not has_joined and not all_cards)


def _is_comment(line: int, row: Cells, rules: Rules, numbered: bool) -> bool:
    """Whether a row that starts with # is a comment. “#1 1 3 4 6” and “#REF!,1 3 4 6” are not."""
    if not row[0][1:2].isdigit():
        return not re.fullmatch(r"#(N/A|[A-Z/0]+[!?])", row[0])
    cells = _trimmed(line, row, rules).cells
    hand = re.split("[=:]", " ".join(cells[at] for at in find_hand(cells, rules)))[0].strip()
    count = rules.hand_size if is_joined_hand(hand, rules) else len(re.findall(r"\w+", hand))
    if count > 1 and numbered != (count >= rules.hand_size):
        fix = "number a puzzle like “1.”, and put a space after a comment's #"
        raise InputError(f"line {line}: {quoted(as_text(row))} may be a puzzle or a comment: {fix}")
    return not (numbered and count > 1)


def _header(texts: list[Line], first: Line) -> Cells:
    """The nearest text above the first puzzle that heads its columns. It may start with #."""
    above = [cells for line, cells in texts if line < first[0]][-_MOST_TITLES:]
    for cells in reversed(above):
        # In words that we don't know, a header still shows by standing over every cell.
        stands_over = len(cells) >= sum(map(bool, first[1])) > 1
        if cells[0].startswith("#"):
            if stands_over and is_heading(cells[0]) and (cells[0] == "#" or is_header(cells)):
                return cells
        elif is_header(cells) or (stands_over and (any(cells[1:]) or names_hand(cells[0]))):
            return cells
    return ()
