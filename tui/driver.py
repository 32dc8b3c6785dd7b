"""Textual's driver for Unix, with a quicker Esc, and safe against input that would end the game."""

import os
import time
from codecs import getincrementaldecoder
from contextlib import suppress
from select import select

from textual import constants
from textual._xterm_parser import XTermParser
from textual.drivers.linux_driver import LinuxDriver

_POLL = 0.1  # seconds between looks at whether the app is closing
_ESC, _ESC_KEY = b"\x1b", b"\x1b[27u"  # Kitty's spelling of the key can't be the start of another
_LONE_ESC = constants.ESCAPE_DELAY if "ESCDELAY" in os.environ else 0.01  # seconds


class TerminalDriver(LinuxDriver):
    def run_input_thread(self) -> None:
        while not self.exit_event.is_set():
            # The mouse may move in a terminal that gives its size in pixels as 0.
            # Once started again, the parser counts in cells.
            with suppress(ZeroDivisionError):
                self._pass_on_input()
        time.sleep(_POLL)  # reports of the mouse that are under way must not reach the shell

    def _pass_on_input(self) -> None:
        # A Latin-1 terminal, or an old mouse, sends what isn't UTF-8.
        parser, decode = XTermParser(), getincrementaldecoder("utf-8")("replace").decode
        while not self.exit_event.is_set():
            text = decode(self._read())
            for event in parser.feed(text) if text else parser.tick():
                self.process_message(event)

    def _read(self) -> bytes:
        """Esc also begins the arrows and the like, so Textual waits 100 ms for what may follow.
        But a terminal sends those in one piece, and an Esc that comes alone needs far less."""
        data = os.read(self.fileno, 4096) if self._has_input(_POLL) else b""
        return _ESC_KEY if data == _ESC and not self._has_input(_LONE_ESC) else data

    def _has_input(self, within: float) -> bool:
        return bool(select([self.fileno], [], [], within)[0])
