"""What commands draw with Rich. Output to a pipe is plain, and never loads this."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from rich.console import Console, RenderableType
from rich.progress import Progress
from rich.text import Text

from make24.core import solver
from make24.core.progress import OnProgress
from make24.tui.render.palette import BAD, GOOD, MUTED
from make24.tui.render.solution import infix, technique_names
from make24.tui.render.text import table


def show(drawing: RenderableType) -> None:
    Console(markup=False, highlight=False, emoji=False).print(drawing)


def show_verdict(text: str, correct: bool) -> None:
    show(Text(f"{'✓' if correct else '✗'} {text}", GOOD if correct else BAD))


def show_solutions(solutions: Iterable["solver.Solution"]) -> int:
    """Returns how many there were."""
    rows = [
        (Text(f"{n}.", MUTED), infix(way.infix), Text(technique_names(way.expression), MUTED))
        for n, way in enumerate(solutions, 1)
    ]
    if rows:
        show(table(rows, "><~"))
    return len(rows)


@contextmanager
def bar(doing: str) -> Iterator[OnProgress]:
    console = Console(stderr=True)
    with Progress(console=console, transient=True, redirect_stdout=sys.stdout.isatty()) as shown:
        task = shown.add_task(doing, total=1)
        yield lambda share: shown.update(task, completed=share)
