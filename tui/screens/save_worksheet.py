"""Saves a set of hands as a worksheet, or as a pack."""

import asyncio
import os
import re
from itertools import count
from pathlib import Path
from typing import ClassVar

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from make24.core.errors import InputError, printable
from make24.core.game.setup import Setup
from make24.core.progress import OnProgress
from make24.puzzles.packs.writer import pack_line, rules_lines
from make24.tui import screens
from make24.tui.render.worksheet import A_PAGE, worksheet
from make24.tui.saving import save_text
from make24.tui.screens.file_dialog import FileDialog, is_folder

_MOST_SAVED = 1_000  # hands


class SaveWorksheetScreen(FileDialog):
    heading = "Save a worksheet"
    advice = ("Open it in a browser to print it. End the name in .txt for a pack.",)
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "save", "Save", priority=True)]

    def __init__(self, setup: Setup) -> None:
        super().__init__("a file's name")
        self.setup = setup
        self.field.value = _unused_name(setup)
        self.on_input_changed()

    def body(self) -> ComposeResult:
        yield from (self.field, self.remark)

    def on_mount(self) -> None:
        self.field.action_end()

    def action_save(self) -> None:
        self.on_input_changed()
        path = Path(self.typed)
        if not path.name or is_folder(path) or self.typed.endswith(("/", os.sep)):
            cause = "That is a folder. " if self.typed else ""
            self.remark.refuse(InputError(f"{cause}Type a name for the file."))
            return
        if path.suffix.lower() not in (".html", ".htm", ".txt"):
            path = path.with_name(f"{path.name}.html")
        if self.on_top and os.path.lexists(path):
            note = f"{printable(path.name)} is already there."
            ask = screens.ConfirmScreen(
                "Replace it?", note, "Replace", lambda: self._save(path, replace=True)
            )
            self.app.push_screen(ask)
        elif self.on_top:
            self._save(path, replace=False)

    @work(exclusive=True)
    async def _save(self, path: Path, *, replace: bool) -> None:
        self.remark.say("Saving…")
        try:
            as_pack = path.suffix.lower() == ".txt"
            text = await asyncio.to_thread(_contents, self.setup, as_pack, self.stop_if_closed)
            save_text(path, text, replace=replace)
        except (InputError, OSError) as error:
            self.remark.refuse(error)
        else:
            self.notify(printable(f"Saved {path.absolute()}"), timeout=10, markup=False)
            self.close()


def _unused_name(setup: Setup) -> str:
    settings = setup.settings
    about = settings.title or f"worksheet {setup.seed or Path(settings.pack).stem}"
    stem = "-".join(re.findall(r"\w+", about.lower())) or "worksheet"
    names = (f"{stem}{f'-{copy}' * (copy > 1)}.html" for copy in count(1))
    return next(name for name in names if not os.path.lexists(name))


def _contents(setup: Setup, as_pack: bool, progress: OnProgress) -> str:
    if (setup.rounds or 0) > _MOST_SAVED:
        raise InputError(f"For more than {_MOST_SAVED:,} hands, use the command make24 deal.")
    hands = setup.deal_ahead().take(setup.rounds or A_PAGE, progress)
    if not as_pack:
        return worksheet(setup, hands, progress)
    lines = (setup.settings.title, *rules_lines(setup.settings), *map(pack_line, hands))
    return "".join(f"{line}\n" for line in lines if line)
