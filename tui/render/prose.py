"""Wraps text so that a sum stays on one line."""

import re
from dataclasses import dataclass

from rich import get_console
from rich.console import Console, ConsoleOptions, RenderResult
from rich.text import Text

_SUM = re.compile(r"(?<!\S)(?:\S+(?<![,:]) [+−×÷=] )+\S+")
_GLUE = "\ue000"
"""Stands for a space while lines are broken, since Rich breaks at a no-break space too."""


@dataclass
class Prose:
    """For a widget that knows its width only when it is drawn."""

    text: Text

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        yield from wrapped(self.text, options.max_width)


def wrapped(text: Text, width: int) -> list[Text]:
    """Only a sum that is longer than a line is broken."""
    if not text.cell_len > width > 0:
        return [text]
    glued = text.copy()
    glued.plain = _SUM.sub(lambda each: _glued(each[0], width), text.plain)
    lines = glued.wrap(get_console(), width)
    for line in lines:
        line.plain = line.plain.replace(_GLUE, " ")
    return [*lines]


def _glued(arithmetic: str, width: int) -> str:
    return arithmetic.replace(" ", _GLUE) if len(arithmetic) <= width else arithmetic
