"""Opens a pack from a file."""

import asyncio
import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import ClassVar

from rich.text import Text
from textual import work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from make24.core.errors import InputError, printable
from make24.core.game.modes.pack import PACK_SETTINGS
from make24.core.game.setup import Setup
from make24.puzzles import packs
from make24.tui.render.palette import MUTED
from make24.tui.screens.file_dialog import FileDialog, is_folder
from make24.tui.widgets.menu import Menu

_MOST_LISTED = 200
_PACK_ENDINGS = (".txt", ".csv", ".tsv", ".json", ".jsonl")


class OpenPackScreen(FileDialog):
    heading = "Open a pack"
    verb = "Open"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "move(-1)", show=False, priority=True),
        Binding("down", "move(1)", "File", key_display="↑↓", priority=True),
    ]

    def __init__(self, opened: Callable[[Setup], None]) -> None:
        super().__init__("or type a file's name, or drop the file here")
        self._opened, self.list = opened, Menu()
        self.list.can_focus = False
        self._paths: list[Path] = []
        self._rows = 1
        """The list never shrinks, or the field would move as a name is typed."""

    def body(self) -> ComposeResult:
        self.on_input_changed()
        yield from (self.list, self.field, self.remark)

    def show_folder(self, folder: Path, start: str) -> None:
        """The packs and then the folders whose names start with what is typed."""
        super().show_folder(folder, start)
        self._paths = []
        with suppress(OSError):
            self._paths = _packs_and_folders(folder, start)
        self.list.set_options(map(_line, self._paths))
        self.list.highlighted = 0
        self.list.styles.height = self._rows = max(self._rows, len(self._paths))

    def action_move(self, by: int) -> None:
        self.list.highlighted = (self.list.highlighted or 0) + by

    def on_option_list_option_selected(self) -> None:
        self.on_input_submitted()

    def on_input_submitted(self) -> None:
        self.on_input_changed()
        path = self._paths[self.list.highlighted or 0] if self._paths else Path(self.typed)
        if is_folder(path):
            self.enter(path)
        else:
            self._open(path)

    @work(exclusive=True)
    async def _open(self, path: Path) -> None:
        self.remark.say("Checking the pack…")
        try:
            setup = await asyncio.to_thread(self._read, path)
        except (InputError, OSError) as error:
            self.remark.refuse(error)
        else:
            if self.close():
                self._opened(setup)

    def _read(self, path: Path) -> Setup:
        if not path.is_file():  # a pipe or a device might never end
            raise InputError("There is no such file.")
        with path.open("rb") as file:
            pack = packs.read_pack(file)
        settings = PACK_SETTINGS._replace(pack=str(path))
        return packs.set_up_pack(pack, settings, self.stop_if_closed)


def _line(path: Path) -> Text:
    name = printable(path.name + os.sep * is_folder(path))
    return Text.assemble(name, ("  up a folder" * (path.name == ".."), MUTED))


def _packs_and_folders(folder: Path, start: str) -> list[Path]:
    named = (path for path in folder.iterdir() if path.name.lower().startswith(start.lower()))
    shown = [
        path
        for path in named
        if path.name == start
        or (path.name[0] != "." and (path.suffix.lower() in _PACK_ENDINGS or is_folder(path)))
    ]
    shown.sort(key=lambda path: (path.name != start, is_folder(path), path.name.casefold()))
    return [*shown[:_MOST_LISTED], *([folder / ".."] if "..".startswith(start) else [])]
