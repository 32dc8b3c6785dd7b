"""The terminal as Textual writes to it, made safe against a window that is closed."""

import io
import sys
from contextlib import suppress


class _Display(io.TextIOWrapper):
    """An error would end Textual's writing thread, and the app would then wait for it for ever."""

    def write(self, text: str) -> int:
        with suppress(OSError):
            super().write(text)
        return len(text)

    def flush(self) -> None:
        with suppress(OSError):
            super().flush()


def outlast_the_window() -> None:
    """Textual draws on `sys.__stderr__`."""
    raw = io.FileIO(sys.stderr.fileno(), "w", closefd=False)
    sys.__stderr__ = _Display(io.BufferedWriter(raw), sys.stderr.encoding, "replace")  # type: ignore[misc]
