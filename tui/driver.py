"""Textual's driver for Unix, with less delay, and safe against input that would end the game."""

import os
import time
from codecs import getincrementaldecoder
from contextlib import suppress
from select import select

from textual import constants
from textual._xterm_parser import XTermParser
from textual.drivers.linux_driver import LinuxDriver
from textual.events import Key

_TURN = 0.0002  # seconds
_POLL = 0.1  # seconds between looks at whether the app is closing
_LONE_ESC = constants.ESCAPE_DELAY if "ESCDELAY" in os.environ else 0.01  # seconds


class TerminalDriver(LinuxDriver):
    def flush(self) -> None:
        """After each frame, give the writing thread its turn, or a busy app would keep it waiting.
        Writing from here instead would stop the game whenever the terminal lags."""
        time.sleep(_TURN)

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
        before, esc_is_sent = b"", False
        while not self.exit_event.is_set():
            data = os.read(self.fileno, 4096) if self._has_input(_POLL) else b""
            if not before and self._is_lone_esc(data):
                self.process_message(Key("escape", "\x1b"))
                esc_is_sent = True
            # The parser gets that Esc too, in case it was the start of a paste's end after all.
            before, text = data, decode(data)
            for event in parser.feed(text) if text else parser.tick():
                if not (esc_is_sent and isinstance(event, Key) and event.key == "escape"):
                    self.process_message(event)
                esc_is_sent = False

    def _is_lone_esc(self, data: bytes) -> bool:
        """Esc also begins the arrows and the like, so the parser waits 100 ms for what may follow.
        But a terminal sends those in one piece, so an Esc on a quiet line needs far less."""
        return data == b"\x1b" and not self._has_input(_LONE_ESC)

    def _has_input(self, within: float) -> bool:
        return bool(select([self.fileno], [], [], within)[0])
