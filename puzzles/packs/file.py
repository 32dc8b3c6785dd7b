"""A pack's bytes as rows of cells, whatever saved them."""

import csv
import re
from collections.abc import Iterator
from typing import BinaryIO, TypeAlias

from make24.core.errors import InputError
from make24.puzzles.packs.cells import Cells, is_card, is_hand
from make24.puzzles.packs.columns import is_header, is_known_heading

Line: TypeAlias = tuple[int, Cells]
"""A row's cells, after the number of the line on which it starts."""

MOST_BYTES = 20 * 2**20
LONGEST_LINE = 10_000
MOST_CELLS = 100
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
# A file of digits has too few letters to tell a hundred code pages apart.
_ENCODINGS = [
    *("utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "cp1251"),
    *("gb18030", "big5", "cp932", "cp949", "mac_roman", "cp850"),
]
_BLANK = " \t\n\f-=_*:`\xa0\u3000"
_PLAIN = {
    **{wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)},
    **dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\x1a")),
}


def read_rows(source: BinaryIO) -> Iterator[Line]:
    """Each row that isn't empty or a ruled line."""
    text = _read_text(source).translate(_PLAIN).replace("→", "=").replace("->", "=")
    lines = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
    if len(longest := max(lines, key=len)) > LONGEST_LINE:
        raise InputError(f"line {lines.index(longest) + 1}: over {LONGEST_LINE:,} characters long")
    if declared := re.match(r'"?sep=([^\w"])', lines[0], re.I):
        return _split(["", *lines[1:]], declared[1])
    top = [line for line in lines[:1000] if line.strip()][:50]
    separator = max(",\t;|", key=lambda separator: _sense(top, separator))
    # Spaces part the cards of a hand, unless a header shows that they part columns.
    if not _sense(top, separator) and (header := next(filter(_is_spaced_header, top[:5]), "")):
        if "  " not in header.strip():
            return _split(lines, " ")
        return _split([re.sub("  +", "\t", line.strip()) for line in lines], "\t")
    return _split(lines, separator)


def _read_text(source: BinaryIO) -> str:
    from charset_normalizer import from_bytes

    data = source.read(MOST_BYTES + 1)
    if len(data) > MOST_BYTES:
        raise InputError(f"the file is over {MOST_BYTES >> 20} MB: split it into smaller packs")
    if data.startswith(_WORKBOOKS):
        raise InputError("this is a workbook or a document, not text: save it as CSV")
    # Arithmetic looks like noise to the detector, which would rank UTF-8 below a misreading.
    matches = from_bytes(data, cp_isolation=_ENCODINGS, threshold=3)
    match = min(matches, key=lambda match: match.encoding != "utf_8", default=None)
    if match is None or "\0" in (text := str(match)):
        raise InputError("this is not a text file: save the puzzles as CSV or plain text")
    return text


def _sense(lines: list[str], separator: str) -> int:
    """How much of the text falls into cards, hands and headings when split at a separator."""
    parsed = (
        next(csv.reader([line], delimiter=separator, skipinitialspace=True)) for line in lines
    )
    cells = [_plain(cell) for row in parsed if len(row) > 1 for cell in row[:MOST_CELLS]]
    known = (is_card, is_hand, is_known_heading)
    return sum(len(cell) + 1 for cell in cells if any(test(cell) for test in known))


def _is_spaced_header(line: str) -> bool:
    words = tuple(re.split("  +" if "  " in line.strip() else " ", line.strip())[:MOST_CELLS])
    known = sum(map(is_known_heading, words))
    # Two known words may as well be a title, such as “Card puzzles”.
    titled = len(words) == 2 and not re.search(r"(?i)target|rank|\b(no|id)\b", line)
    return is_header(words) and known > len(words) / 2 and not (titled or "=" in words)


def _split(lines: list[str], separator: str) -> Iterator[Line]:
    reader = csv.reader((f"{line}\n" for line in lines), delimiter=separator, skipinitialspace=True)
    start = 0
    try:
        for row in reader:
            if reader.line_num > start + 1:
                # A stray quote would swallow the rows under it.
                quoted = lines[start : reader.line_num]
                next(csv.reader(quoted, reader.dialect, strict=True))
            if "".join(row).strip(_BLANK):
                if any(row[MOST_CELLS:]):
                    raise InputError(f"line {start + 1}: over {MOST_CELLS} columns wide")
                yield start + 1, tuple(map(_plain, row))
            start = reader.line_num
    except csv.Error:
        raise InputError(f'line {start + 1}: a quote (") opens here and is not closed') from None


def _plain(cell: str) -> str:
    return " ".join(cell.split())
