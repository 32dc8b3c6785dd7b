"""A pack's bytes as text, and its text as rows of cells, whatever saved them."""

import csv
import re
from collections.abc import Iterator, Sequence
from typing import BinaryIO

import lazy_loader

from make24.core.errors import InputError
from make24.core.rules import Rules
from make24.puzzles.packs.cells import MOST_CELLS, Line, shapes_in
from make24.puzzles.packs.words import card_series, is_header, is_heading

chardet = lazy_loader.load("chardet")

MOST_BYTES = 20 * 2**20
LONGEST_LINE = 10_000
SEPARATORS = ",\t;|"
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
# A file of digits has too few letters to tell a hundred code pages apart.
_ENCODINGS = (
    *("utf_8", "utf_8_sig", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "cp1251"),
    *("gb18030", "big5", "cp932", "cp949", "mac_roman", "cp850"),
)
_SIGN = re.compile(r"[0-9)] ?[×÷·] ?(?=[0-9(½¼¾])|([0-9)][²³]|(?<![^ -~\t])[½¼¾])(?![^ -~\t\n])")
_ASCII = frozenset(range(128))
_CONTROLS = bytes({*range(32)} - {*b"\t\n"})
_BLANK = " \t\n\f-=_*:`\xa0\u3000"
_IN_BRACKETS = re.compile(r"[\[({][-−/\dAJQK., ]{3,99}[\])}]")
_PLAIN = {
    **{wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)},
    **dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\ufe0f\x1a")),
}


class OpenQuote(InputError):
    def __init__(self, line: int) -> None:
        super().__init__(f'line {line}: a quote (") opens here and is not closed')
        self.line = line


def read_text(source: BinaryIO) -> str:
    data = source.read(MOST_BYTES + 1)
    if len(data) > MOST_BYTES:
        raise InputError(f"the file is over {MOST_BYTES >> 20} MB: split it into smaller packs")
    if data.startswith(_WORKBOOKS):
        raise InputError("this is a workbook or a document, not text: save it as CSV")
    sample = _sample(data)  # empty for plain ASCII, which need not wait for chardet to load
    encoding = (
        chardet.detect(sample, include_encodings=_likeliest(sample))["encoding"]
        if sample
        else "ascii"
    )
    if encoding is None or "\0" in (text := data.decode(encoding, "replace")):
        raise InputError("this is not a text file: save the puzzles as CSV or plain text")
    return text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")


def _sample(data: bytes) -> bytes:
    """One line for each set of non-ASCII bytes: rows of digits drown a title's few accents."""
    if b"\0" in data:  # UTF-16, which can't be cut into lines yet, or no text at all
        return data
    lines = {frozenset(line) - _ASCII: line for line in data.splitlines() if not line.isascii()}
    return b"\n".join(lines.values()).translate(None, _CONTROLS)


def _likeliest(sample: bytes) -> Sequence[str]:
    """The encodings in which most of it is arithmetic. To chardet, `1×2` could as well be `1Ч2`."""
    if b"\0" in sample:
        return _ENCODINGS
    signs = {name: len(_SIGN.findall(sample.decode(name, "replace"))) for name in _ENCODINGS}
    return [name for name in _ENCODINGS if signs[name] == max(signs.values())]


def plain_signs(text: str) -> str:
    """With ASCII for full-width characters, = for arrows, and no invisible marks."""
    return text.translate(_PLAIN).replace("→", "=").replace("->", "=")


def split_rows(text: str, rules: Rules) -> Iterator[Line]:
    """Each row that isn't empty or a ruled line, split at the separator that fits best."""
    # The commas in “= 1,000” and in “[4, 1, 8, 7]” part no columns.
    text = re.sub(r"(= ?\d{1,3}),(0\d\d)\b", r"\1\2", plain_signs(text))
    lines = _IN_BRACKETS.sub(lambda hand: re.sub(" ?, ?", " ", hand[0]), text).split("\n")
    if len(longest := max(lines, key=len)) > LONGEST_LINE:
        raise InputError(f"line {lines.index(longest) + 1}: over {LONGEST_LINE:,} characters long")
    if declared := re.match(r'"?sep=([^\w"])', lines[0], re.I):
        return split_at(["", *lines[1:]], declared[1])
    top = [line for line in lines[:1000] if line.strip()][:50]
    separator = max(SEPARATORS, key=lambda separator: _fit(top, separator, rules))
    # Spaces part the cards of a hand, unless a header shows that they part columns.
    if not _fit(top, separator, rules) and (
        header := next(filter(_is_spaced_header, map(str.strip, top[:5])), "")
    ):
        gap = "  +" if "  " in header else " +"
        return split_at([re.sub(gap, "\t", line.strip()) for line in lines], "\t")
    return split_at(lines, separator)


def _fit(lines: list[str], separator: str, rules: Rules) -> int:
    """How much of the text falls into cards, hands and headings when split at a separator."""
    is_card, is_hand = shapes_in(rules)
    rows = (next(csv.reader([line], delimiter=separator, skipinitialspace=True)) for line in lines)
    cells = [cell.strip() for row in rows if len(row) > 1 for cell in row[:MOST_CELLS]]
    return sum(
        len(cell) + 1 for cell in cells if is_card(cell) or is_hand(cell) or is_heading(cell)
    )


def _is_spaced_header(line: str) -> bool:
    words = tuple(re.split("  +" if "  " in line else " ", line)[:MOST_CELLS])
    # Known words alone may as well be a title, such as “Homework puzzles”.
    sure = re.search(r"(?i)  |target|rank|\b(no|id)\b", line) or card_series(words)[2:]
    known = {*card_series(words), *(at for at, word in enumerate(words) if is_heading(word))}
    return bool(sure) and is_header(words) and len(known) > len(words) / 2 and "=" not in words


def split_at(lines: list[str], separator: str, skipped: int = 0) -> Iterator[Line]:
    """The rows, as CSV with this separator, after the first `skipped` lines."""
    rest = (f"{lines[at]}\n" for at in range(skipped, len(lines)))
    reader = csv.reader(rest, delimiter=separator, skipinitialspace=True)
    start = skipped
    try:
        for row in reader:
            if (end := skipped + reader.line_num) > start + 1:
                # A stray quote would swallow the rows under it.
                next(csv.reader(lines[start:end], reader.dialect, strict=True))
            if "".join(row).strip(_BLANK):
                if any(row[MOST_CELLS:]):
                    raise InputError(f"line {start + 1}: over {MOST_CELLS} columns wide")
                yield start + 1, tuple(map(str.strip, row[:MOST_CELLS]))
            start = end
    except csv.Error:
        raise OpenQuote(start + 1) from None
