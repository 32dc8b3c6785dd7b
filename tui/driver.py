"""Textual's driver for Unix, made safe against input at which it would end the game."""

from textual._xterm_parser import XTermParser
from textual.drivers.linux_driver import LinuxDriver


class TerminalDriver(LinuxDriver):
    def run_input_thread(self) -> None:
        while not self.exit_event.is_set():
            try:
                super().run_input_thread()
            except UnicodeDecodeError as error:  # as from a Latin-1 terminal, or an old mouse
                for event in XTermParser().feed(error.object.decode(errors="replace")):
                    self.process_message(event)
            except ZeroDivisionError:
                # The mouse moved in a terminal that gives its size in pixels as 0.
                # Once started again, the parser counts in cells.
                continue
