"""A dialog's line of advice, which gives way to the cause of a refusal."""

from rich.text import Text
from textual.widgets import Static

from make24.core.errors import InputError, printable
from make24.tui.render.palette import BAD, MUTED


class Remark(Static):
    def __init__(self, advice: str = "") -> None:
        super().__init__()
        self.say(advice)

    def say(self, advice: str) -> None:
        self._show(Text(advice, MUTED))

    def refuse(self, error: InputError | OSError) -> None:
        cause = error.strerror if isinstance(error, OSError) else None
        self._show(Text(printable(f"✗ {cause or error}"), BAD))

    def _show(self, text: Text) -> None:
        self.update(text)
        self.display = bool(text)
