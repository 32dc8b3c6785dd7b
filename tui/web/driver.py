"""The link between a visitor's app and the server, on top of Textual's own."""

import os
from contextlib import suppress
from threading import Timer

from textual import events, messages
from textual.drivers.web_driver import WebDriver
from textual.geometry import Size
from textual.message import Message

from make24.tui.web.caps import SAVING_SECONDS, fitted

# The alternate screen, no cursor, bracketed paste, and clicks. Reports of a mouse that merely
# moves are left off, since a whole class of them would keep the host busy.
_TERMINAL_MODES = "\x1b[?1049h\x1b[?25l\x1b[?2004h\x1b[?1000h\x1b[?1006h"


class VisitorDriver(WebDriver):
    def start_application_mode(self) -> None:
        self._write = self._write_while_heard  # type: ignore[assignment]
        self._app.disable_messages(events.AppBlur)  # the app would wait for a click to focus
        super().start_application_mode()

    def _write_while_heard(self, packet: bytes) -> None:
        """With the server gone, the game must still live to save itself."""
        with suppress(OSError):
            while packet:
                packet = packet[os.write(self.fileno, packet) :]

    def run_input_thread(self) -> None:
        """Input ends when the server closes it or dies. The process must not stay behind."""
        super().run_input_thread()
        last_resort = Timer(SAVING_SECONDS, os._exit, [1])
        last_resort.daemon = True
        last_resort.start()
        if not self.exit_event.is_set():
            self._app.post_message(messages.ExitApp())

    def process_message(self, message: Message) -> None:
        if isinstance(message, events.Resize):  # a size can also come as an escape sequence
            size = Size(*fitted(*message.size))
            message = events.Resize(size, size)
        super().process_message(message)

    def on_meta(self, packet_type: str, payload: dict[str, object]) -> None:
        if packet_type == "attach":
            self._app.call_later(self._redraw)
        else:
            super().on_meta(packet_type, payload)

    def _redraw(self) -> None:
        """For a page that has just loaded, and so is blank."""
        self.write(_TERMINAL_MODES)
        self._app.refresh()
