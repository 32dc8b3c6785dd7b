"""Where commands print: results to stdout, and messages and progress to stderr."""

import json
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from time import monotonic

from make24.core.progress import OnProgress
from make24.tui import commands

_QUICK = 0.3  # seconds of work that need no progress bar


def on_terminal() -> bool:
    return sys.stdout.isatty()


def show_json(value: object) -> None:
    print(json.dumps(value))


def tell(message: str) -> None:
    print(message, file=sys.stderr)


@contextmanager
def progress_bar(doing: str) -> Iterator[OnProgress]:
    """A function to call with the share done. Its bar shows on a terminal, if the work drags."""
    started, watched = monotonic(), sys.stderr.isatty()
    with ExitStack() as stack:
        bar = cache(lambda: stack.enter_context(commands.terminal.bar(doing)))

        def advance(share: float) -> None:
            if watched and monotonic() - started > _QUICK:
                bar()(share)

        yield advance
