"""Small helpers for laying text out. Rich's `Text` is never read as markup, so names are safe."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size
from rich.console import Console, ConsoleOptions, RenderResult
from rich.measure import Measurement
from rich.segment import Segment
from rich.table import Column, Table
from rich.text import Text

from make24.tui.render.palette import MUTED
from make24.tui.render.prose import wrapped

Cell = str | Text


class Name(NamedTuple):
    """A table's cell that is cut to its column by `short_name`."""

    name: str

    def __rich_measure__(self, console: Console, options: ConsoleOptions) -> Measurement:
        return Measurement(1, cell_len(self.name))

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        yield _one_line(short_name(self.name, options.max_width))


def table(
    rows: Iterable[Sequence[Cell | Name]], aligns: str, header: Sequence[str] = (), gap: int = 2
) -> Table:
    """`aligns` has < or > for each column. Where room is short, the columns marked ~ give way."""
    columns = (
        Column(name, justify="right" if align == ">" else "left", no_wrap=align != "~")
        for name, align in zip(header or [""] * len(aligns), aligns, strict=True)
    )
    grid = Table.grid(*columns, padding=(0, gap))
    grid.show_header, grid.header_style = bool(header), MUTED
    for row in rows:
        grid.add_row(*(cell if isinstance(cell, Name) else _one_line(cell) for cell in row))
    return grid


def _one_line(cell: Cell) -> Text:
    return Text.assemble(cell, no_wrap=True, overflow="ellipsis")


def spread(left: Text, right: Text, width: int) -> Text:
    """One at each end of a line. The left gives way first if they don't both fit."""
    left, right = Text.assemble(left), Text.assemble(right)
    right.truncate(max(1, width - 10), overflow="ellipsis")
    left.truncate(max(0, width - right.cell_len - 2), overflow="ellipsis", pad=True)
    return Text.assemble(left, "  ", right)


def short_name(name: str, width: int) -> str:
    """Cut in the middle, since two names in a class often differ only at their ends."""
    length, width = cell_len(name), max(1, width)
    if length <= width:
        return name
    _, end = Segment(name).split_cells(length - width // 3)
    start = set_cell_size(name, width - width // 3 - 1)
    return f"{start.rstrip()}…{end.text.lstrip()}"


def stacked(lines: Iterable[Cell]) -> Text:
    return Text("\n").join(Text.assemble(line) for line in lines)


def last_that_fit(notes: Sequence[Text], width: int, height: int) -> Text:
    """Long notes are wrapped, and early ones left out whole. Only a last one too long is cut."""
    lines: list[Text] = []
    for note in reversed(notes):
        rows = wrapped(note, width)
        if len(rows) + len(lines) > height:
            rest = Text(" ").join(word for row in rows[height - 1 :] for word in row.split(" "))
            return stacked(lines or [*rows[: height - 1], rest])
        lines[:0] = rows
    return stacked(lines)


def link(label: Text, action: str) -> Text:
    """Text that runs one of its widget's actions when it is clicked."""
    return label.on(click=action)
