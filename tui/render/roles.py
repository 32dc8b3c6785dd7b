"""Text is styled by what it means. The commands and the screens each give the roles colours."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest

from rich.text import Text

# Role: (a Rich style for a bare terminal, a Textual style that follows the theme).
ROLES = {
    "muted": ("dim", "$foreground 62%"),
    "faint": ("bright_black", "$foreground 30%"),
    "strong": ("bold", "bold"),
    "heading": ("bold blue", "bold $text-primary"),
    "primary": ("blue", "$text-primary"),
    "accent": ("yellow", "$text-accent"),
    "key": ("bold yellow", "bold $text-accent"),
    "badge": ("bold reverse", "$background on $accent"),
    "good": ("green", "$text-success"),
    "bad": ("red", "$text-error"),
    "warning": ("yellow", "$text-warning"),
}

Cell = str | Text


def columns(rows: Iterable[Sequence[Cell]], aligns: str, gap: int = 2) -> list[Text]:
    """A line for each row. `aligns` has < or > for each column."""
    table = [[Text.assemble(cell) for cell in row] for row in rows]
    for column, align in zip(zip_longest(*table, fillvalue=Text()), aligns, strict=False):
        width = max(cell.cell_len for cell in column)
        for cell in column:
            cell.align("right" if align == ">" else "left", width)
    return [Text(" " * gap).join(row) for row in table]


def table(header: Sequence[str], rows: Iterable[Sequence[Cell]], aligns: str, width: int) -> Text:
    """With as many of the columns, from the left, as fit."""
    cells = [[Text(name, "muted") for name in header], *rows]
    for count in range(len(header), 0, -1):
        lines = columns((row[:count] for row in cells), aligns)
        if lines[0].cell_len <= width:
            break
    return stacked(lines)


def stacked(lines: Iterable[Cell]) -> Text:
    return Text("\n").join(Text.assemble(line) for line in lines)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
