"""Where commands print: Rich on a terminal, plain text in a pipe. A pipe never waits for Rich."""

import json
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from time import monotonic
from typing import TYPE_CHECKING

from make24.core.progress import OnProgress

if TYPE_CHECKING:
    from rich.console import Console
    from rich.text import Text

_QUICK = 0.3  # seconds of work that need no progress bar


def on_terminal() -> bool:
    return sys.stdout.isatty()


@cache
def console() -> "Console":
    from rich.console import Console
    from rich.theme import Theme

    from make24.tui.render.roles import ROLES

    theme = Theme({role: style for role, (style, _) in ROLES.items()})
    return Console(theme=theme, markup=False, highlight=False, emoji=False, soft_wrap=True)


def show(text: "Text | str" = "") -> None:
    if on_terminal():
        console().print(text)
    else:
        encoding = sys.stdout.encoding
        print(str(text).encode(encoding, "replace").decode(encoding))


def show_json(value: object) -> None:
    print(json.dumps(value))


def tell(message: str) -> None:
    print(message, file=sys.stderr)


@contextmanager
def progress_bar(doing: str) -> Iterator[OnProgress]:
    """A function to call with the share done. Its bar shows on a terminal, if the work drags."""
    started = monotonic()
    with ExitStack() as stack:

        @cache
        def bar() -> OnProgress:
            from rich.console import Console
            from rich.progress import Progress as Bar

            shown = Bar(console=Console(stderr=True), transient=True, redirect_stdout=on_terminal())
            task = stack.enter_context(shown).add_task(doing, total=1)
            return lambda share: shown.update(task, completed=share)

        def advance(share: float) -> None:
            if watched and monotonic() - started > _QUICK:
                bar()(share)

        watched = sys.stderr.isatty()
        yield advance
