"""A report's table as lines for a terminal."""

from collections.abc import Mapping, Sequence
from textwrap import wrap
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size
from rich.text import Text

from make24.tui.render.palette import BAD, GOOD, MUTED, PLAIN, STRONG
from make24.tui.render.sheets import NAME, Cell, Sheet
from make24.tui.render.text import short_name

_STYLES = {"plain": PLAIN, "strong": STRONG, "muted": MUTED, "good": GOOD, "bad": BAD}
_GAP = 2
_LONG_HEADING = 12  # over a column of figures, a longer one is wrapped or gives way to a letter
_SHORTEST_NAME, _NARROWEST_PROSE = 10, 20


class Drawn(NamedTuple):
    """Apart, so that the rows can scroll under their header."""

    header: list[Text]
    rows: list[Text]
    notes: list[Text]


def draw(sheet: Sheet, width: int) -> Drawn:
    if not sheet.rows:
        return Drawn([], [Text(sheet.note, MUTED)], [])
    notes, header = [Text(sheet.note, MUTED)], _wrapped(sheet)
    if len(header) > 1 and _total(_widths(header + sheet.rows)) > width:
        names = dict(zip("ABCDEFGHIJKLMNOPQRSTUVWXYZ", sheet.header[1:], strict=False))
        header = [[Cell(text, "muted") for text in (sheet.header[0], *names)]]
        notes[:0] = _key(names, width)
    widths, rows = _widths(header + sheet.rows), sheet.rows
    if sheet.header[0] == NAME:  # long names give way to the figures
        widths[0] = min(widths[0], max(_SHORTEST_NAME, widths[0] + width - _total(widths)))
    else:
        room = max(_NARROWEST_PROSE, widths[-1] + width - _total(widths))
        rows = [line for row in rows for line in _folded(row, room)]
    return Drawn(
        [_line(row, widths, sheet.aligns) for row in header],
        [_line(row, widths, sheet.aligns) for row in rows],
        notes,
    )


def _key(names: Mapping[str, str], width: int) -> list[Text]:
    """What each letter stands for. No name is broken across lines."""
    lines: list[Text] = []
    for letter, name in names.items():
        entry = Text.assemble((letter, STRONG), f" {name}")
        if lines and lines[-1].cell_len + _GAP + entry.cell_len <= width:
            lines[-1] += Text(" " * _GAP) + entry
        else:
            lines.append(entry)
    return lines


def _wrapped(sheet: Sheet) -> list[list[Cell]]:
    """The header, in as many lines as its longest heading needs."""
    headings = [
        wrap(text, _LONG_HEADING) if align == ">" else [text]
        for text, align in zip(sheet.header, sheet.aligns, strict=True)
    ]
    depth = max(map(len, headings))
    lines = zip(*([""] * (depth - len(each)) + each for each in headings), strict=True)
    return [[Cell(text, "muted") for text in line] for line in lines]


def _folded(row: list[Cell], room: int) -> list[list[Cell]]:
    """The row, in as many lines as its last cell needs."""
    *before, (text, tone) = row
    first, *rest = wrap(text, room, subsequent_indent="  ") or [""]
    blanks = [Cell("")] * len(before)
    return [[*before, Cell(first, tone)], *([*blanks, Cell(line, tone)] for line in rest)]


def _widths(rows: Sequence[Sequence[Cell]]) -> list[int]:
    return [max(cell_len(cell.text) for cell in column) for column in zip(*rows, strict=True)]


def _total(widths: list[int]) -> int:
    return sum(widths) + _GAP * (len(widths) - 1)


def _line(cells: Sequence[Cell], widths: list[int], aligns: str) -> Text:
    line = Text(no_wrap=True, overflow="ellipsis")
    for (text, tone), width, align in zip(cells, widths, aligns, strict=True):
        shown = short_name(text, width)  # only a name is ever too long
        padded = shown.rjust(width) if align == ">" else set_cell_size(shown, width)
        line.append(padded + " " * _GAP, _STYLES[tone])
    line.rstrip()
    return line
