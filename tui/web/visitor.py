"""A visitor's process: the usual app, as one fixed player and with no rights on the host."""

import gc
import sys
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from textual.events import Resize

from make24.core.history.file import history_path
from make24.core.history.history import History
from make24.core.history.profile import profile_of
from make24.tui.app import Make24
from make24.tui.session import Session
from make24.tui.web import notices
from make24.tui.web.caps import LOST_RESULTS, visitor_limits

_ROWS_WITH_KEYPAD = 12  # with fewer, as above a phone's own keyboard, the cards need them all
_PATIENCE = 5
"""Seconds to wait for a history that a whole class is writing to. A game that is told to end may
wait once to write and once to read, and must be left time to hold its results."""


class VisitorHistory(History):
    """The host's history, in which a setting of the machine's, such as the theme, is one's own."""

    def __init__(self, path: Path, player: str) -> None:
        super().__init__(path, self._report, _PATIENCE)
        self.troubles: list[str] = []
        self._suffix = f"/{player}"
        self.choose(player)  # so that the last results follow a rename

    def remember(self, name: str, value: object) -> None:
        super().remember(self._own(name), value)

    def recall(self, name: str) -> Any:
        return super().recall(self._own(name))

    def maintain(self, *, urgent: bool = False) -> None:
        """The server keeps the backup. Any trouble here is met again by the first write."""
        with suppress(Exception):
            self.database.check()

    def save_held(self) -> None:
        """That is the host's to do."""

    def _own(self, name: str) -> str:
        return name if name.endswith(self._suffix) else name + self._suffix

    def _report(self, trouble: str) -> None:
        """Its words name the host's files, so they go to the host."""
        self.troubles.append(notices.UNSAVED)
        with suppress(OSError):
            print(trouble, file=sys.__stderr__)


class VisitorApp(Make24):
    # A phone has no other keys. They are large enough for a finger wherever there is room.
    CSS = ".-fits-keypad Keypad { display: block; height: 20vh; max-height: 3; }"

    def __init__(self, history: VisitorHistory, name: str) -> None:
        super().__init__(
            Session(profile_of(history, name), history.troubles, limits=visitor_limits())
        )

    def on_resize(self, resize: Resize) -> None:
        self.set_class(resize.size.height >= _ROWS_WITH_KEYPAD, "-fits-keypad")

    def _warm_up(self) -> None:
        """A full garbage collection takes 40 ms, and in a race everyone's falls due at once.
        Freezing leaves all that has been loaded out of it."""
        super()._warm_up()
        gc.freeze()

    def follow_renames(self) -> None:
        """A merge must not make a visitor someone else. The server ends the game instead."""


def main(name: str) -> int:
    with closing(VisitorHistory(history_path(), name)) as history:
        app = VisitorApp(history, name)
        app.run()
    return LOST_RESULTS if history.unsaved.records or history.has_strayed else app.return_code or 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
