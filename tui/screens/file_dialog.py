"""What the dialogs that open and save files share."""

import os

from rich.text import Text
from textual.widgets import Static

from make24.core.errors import InputError, printable
from make24.tui.render.palette import BAD, MUTED
from make24.tui.screens.dialog import Dialog
from make24.tui.widgets.field import Field

_LONGEST_PATH = 1_000

is_folder = os.path.isdir
"""Unlike `Path.is_dir`, it raises nothing for a name that is too long or forbidden."""


class FileDialog(Dialog):
    """A field for a path, and a note under it."""

    AUTO_FOCUS = "Field"

    def __init__(self, placeholder: str, note: str) -> None:
        super().__init__()
        self.field, self.note = Field(placeholder, _LONGEST_PATH), Static(Text(note, MUTED))

    @property
    def typed(self) -> str:
        """Without the quotes or backslashes that a terminal gives a file that is dropped on it."""
        name = self.field.value.strip().strip("'\"").replace("\\ ", " ")
        return os.path.expanduser(name)  # noqa: PTH111, since a Path drops the / after a folder

    def stop_if_closed(self, share: float) -> None:
        """For a thread to call as it goes. The app would otherwise wait for it before quitting."""
        if not self.is_running:
            raise InputError("the dialog was closed")

    def show_error(self, error: InputError | OSError) -> None:
        cause = error.strerror if isinstance(error, OSError) else None
        self.note.update(Text(printable(cause or str(error)), BAD))
