"""What commands draw with Rich. Output to a pipe is plain, and never loads this."""

import errno
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from rich.console import Console, RenderableType
from rich.progress import Progress
from rich.status import Status
from rich.text import Text

from make24.core import solver
from make24.core.checker import Verdict
from make24.core.expression import show_infix
from make24.core.progress import OnProgress
from make24.core.rules import Rules
from make24.core.teaching.tagging import technique_names
from make24.tui.render.palette import BAD, GOOD, HEADING, MUTED
from make24.tui.render.sheet_text import draw
from make24.tui.render.sheets import Sheet
from make24.tui.render.solution import infix
from make24.tui.render.spreadsheet import one_line
from make24.tui.render.text import stacked

_WIDEST_COLUMN = 24  # a longer cell pushes only its own row along


class _Console(Console):
    def on_broken_pipe(self) -> None:
        """Rich would exit with 1, which scripts read as "no"."""
        raise BrokenPipeError(errno.EPIPE, "the pipe is closed")


_console = _Console(markup=False, highlight=False, emoji=False)


def show(drawing: RenderableType) -> None:
    _console.print(drawing, soft_wrap=isinstance(drawing, Text))


def show_sheets(heading: str, sheets: Iterable[Sheet]) -> None:
    show(Text(heading, MUTED))
    for sheet in sheets:
        header, rows, notes = draw(sheet, _console.width if _console.is_terminal else 200)
        show(stacked(["", Text(sheet.title, HEADING), *header, *rows]))
        for note in notes:
            _console.print(note)


def show_verdict(text: str, correct: bool) -> None:
    show(Text(f"{'✓' if correct else '✗'} {text}", GOOD if correct else BAD))


def show_solutions(solutions: Iterable["solver.Solution"], rules: Rules) -> int:
    """Returns how many there were."""
    listed = list(solutions)
    places, width = len(str(len(listed))), max((len(way.infix) for way in listed), default=0)
    for number, way in enumerate(listed, 1):
        names = (technique_names(way.expression, rules), MUTED)
        line = Text.assemble(
            (f"{number:{places}}.  ", MUTED), infix(way.infix.ljust(width + 2)), names
        )
        _console.print(line, soft_wrap=True)
    return len(listed)


def show_marked(rows: list[dict[str, str]]) -> None:
    """A sheet's rows with their columns lined up, each between a tick or cross and its reason."""
    reasons = [(row.pop("verdict"), row.pop("message"), row.pop("meant")) for row in rows]
    lines = [[Text(one_line(cell)) for cell in row.values()] for row in rows]
    columns = zip(*lines, strict=True)
    widths = [min(max(cell.cell_len for cell in column), _WIDEST_COLUMN) for column in columns]
    for cells, (verdict, message, meant) in zip(lines, reasons, strict=True):
        for cell, width in zip(cells, widths, strict=True):
            cell.pad_right(max(0, width - cell.cell_len) + 2)
        if verdict == Verdict.CORRECT:
            show(Text.assemble(("✓ ", GOOD), *cells))
        else:
            hint = f"; did they mean {show_infix(meant)}?" if meant else ""
            show(Text.assemble(("✗ ", BAD), *cells, (message, BAD), (hint, MUTED)))


@contextmanager
def bar(doing: str) -> Iterator[OnProgress]:
    console = Console(stderr=True)
    with Progress(console=console, transient=True, redirect_stdout=sys.stdout.isatty()) as shown:
        task = shown.add_task(doing, total=1)
        yield lambda share: shown.update(task, completed=share)


def spinner(doing: str) -> Status:
    """For work of unknown length."""
    return Console(stderr=True).status(Text(doing))
