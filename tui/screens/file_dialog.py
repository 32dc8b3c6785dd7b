"""What the dialogs that open and save files share."""

import os
import shlex
from contextlib import suppress
from pathlib import Path

from make24.core.errors import InputError, printable
from make24.tui.screens.dialog import Dialog
from make24.tui.widgets.field import Field
from make24.tui.widgets.remark import Remark

_LONGEST_PATH, _LONGEST_SHOWN = 1_000, 64

is_folder = os.path.isdir
"""Unlike `Path.is_dir`, it raises nothing for a name that is too long or forbidden."""


class FileDialog(Dialog):
    """A field for a path, and a remark under it."""

    AUTO_FOCUS = "Field"
    advice: tuple[str, ...] = ()
    """Lines under the folder's name."""

    def __init__(self, placeholder: str) -> None:
        super().__init__()
        self.field, self.remark = Field(placeholder, _LONGEST_PATH), Remark()
        self._shown_for: str | None = None
        self._entered = ("", "")
        """A folder whose name would be misread from the field: as shown, and as really spelt."""

    @property
    def typed(self) -> str:
        text, (shown, real) = self.field.value.rstrip(), self._entered
        if shown and text.startswith(shown):
            return real + text.removeprefix(shown)
        name = _unquoted(text.lstrip())
        return os.path.expanduser(name)  # noqa: PTH111, since a Path drops the / after a folder

    def enter(self, folder: Path) -> None:
        self.field.value = name = os.path.normpath(folder).rstrip(os.sep) + os.sep
        if self.typed != name:
            self._entered = self.field.value, name
        self.field.action_end()

    def on_input_changed(self) -> None:
        """Enter calls this too, since it may overtake the news that the text changed."""
        if self.typed != self._shown_for:
            self._shown_for = self.typed
            folder, start = os.path.split(self.typed)
            self.show_folder(Path(folder), start)

    def show_folder(self, folder: Path, start: str) -> None:
        """`start` is what has been typed of a name in it."""
        self.remark.say("\n".join((_in_folder(folder), *self.advice)))

    def stop_if_closed(self, share: float) -> None:
        """For a thread to call as it goes. The app would otherwise wait for it before quitting."""
        if not self.is_running:
            raise InputError("the dialog was closed")


def _unquoted(name: str) -> str:
    """A terminal quotes the name of a file that is dropped on it, as its shell would need."""
    is_dropped = name.startswith("'/") or (os.sep == "/" and "\\" in name)
    with suppress(ValueError):
        if is_dropped and len(words := shlex.split(name)) == 1:
            return words[0]
    return name.strip("'\"")


def _in_folder(folder: Path) -> str:
    """Its last part, if the whole would not fit on a line."""
    with suppress(OSError):  # the working folder may have been deleted
        folder = folder.absolute()
    name = printable(str(folder))
    return f"In {name}" if len(name) <= _LONGEST_SHOWN else f"In …{name[-_LONGEST_SHOWN:]}"
