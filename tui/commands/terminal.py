"""What commands draw with Rich. Output to a pipe is plain, and never loads this."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from rich.console import Console, RenderableType
from rich.progress import Progress
from rich.text import Text

from make24.core import solver
from make24.core.progress import OnProgress
from make24.core.rules import Rules
from make24.core.teaching.tagging import technique_names
from make24.tui.render.palette import BAD, GOOD, HEADING, MUTED
from make24.tui.render.sheet_text import draw
from make24.tui.render.sheets import Sheet
from make24.tui.render.solution import infix
from make24.tui.render.text import stacked

_console = Console(markup=False, highlight=False, emoji=False)


def show(drawing: RenderableType) -> None:
    _console.print(drawing, soft_wrap=isinstance(drawing, Text))


def show_sheets(heading: str, sheets: Iterable[Sheet]) -> None:
    show(Text(heading, MUTED))
    for sheet in sheets:
        header, rows, notes = draw(sheet, _console.width if _console.is_terminal else 200)
        show(stacked(["", Text(sheet.title, HEADING), *header, *rows]))
        _console.print(stacked(notes))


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


@contextmanager
def bar(doing: str) -> Iterator[OnProgress]:
    console = Console(stderr=True)
    with Progress(console=console, transient=True, redirect_stdout=sys.stdout.isatty()) as shown:
        task = shown.add_task(doing, total=1)
        yield lambda share: shown.update(task, completed=share)
