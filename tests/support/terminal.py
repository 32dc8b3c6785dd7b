"""Runs the real command in a pseudo-terminal."""

import fcntl
import os
import pty
import re
import select
import struct
import subprocess
import sys
import termios
import time
from contextlib import contextmanager
from pathlib import Path

MAKE24 = str(Path(sys.executable).with_name("make24"))
_STYLING = re.compile(rb"\x1b\[[0-9;]*m")
_PATIENCE = 30  # seconds, so that a hang fails the test


class Terminal:
    def __init__(self, arguments):
        self.master, self.slave = pty.openpty()
        fcntl.ioctl(self.slave, termios.TIOCSWINSZ, struct.pack("HHHH", 24, 80, 0, 0))
        self.modes_before = termios.tcgetattr(self.slave)
        self.process = subprocess.Popen(
            [MAKE24, *arguments],
            **dict.fromkeys(("stdin", "stdout", "stderr"), self.slave),
            env={**os.environ, "TERM": "xterm-256color"},
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )

    def press(self, keys):
        os.write(self.master, keys.encode())

    def send_alone(self, data):
        """Returns once the program has read these bytes, so that it reads later keys apart."""
        os.write(self.master, data)
        for _ in range(10 * _PATIENCE):
            time.sleep(0.1)
            if not select.select([self.slave], [], [], 0)[0]:
                return

    def wait_for(self, text):
        seen, deadline = b"", time.monotonic() + _PATIENCE
        while text.encode() not in _STYLING.sub(b"", seen):
            left = deadline - time.monotonic()
            assert left > 0 and select.select([self.master], [], [], left)[0], f"no {text!r}"
            seen += os.read(self.master, 1 << 16)

    def close_window(self):
        os.close(self.master)
        self.master = None

    def exit_status(self):
        return self.process.wait(_PATIENCE)

    def ends_tidily(self):
        """Its exit status, once it has given the screen and the terminal's modes back."""
        self.wait_for("\x1b[?1049l")
        status = self.exit_status()
        assert termios.tcgetattr(self.master) == self.modes_before
        return status


@contextmanager
def running(*arguments):
    terminal = Terminal(arguments)
    try:
        yield terminal
    finally:
        terminal.process.kill()
        terminal.process.wait()
        for end in filter(None, (terminal.master, terminal.slave)):
            os.close(end)
