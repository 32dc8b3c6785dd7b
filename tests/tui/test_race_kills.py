"""A race of real processes, some of which are killed."""

import os
import re
import select
import signal
import time

from terminal import running


class Windows:
    """Reads all the terminals at once, since a game waits while its output is not read."""

    def __init__(self, *terminals):
        self.unread = dict.fromkeys(terminals, b"")

    def wait_for(self, terminal, text):
        deadline = time.monotonic() + 30
        while text.encode() not in (seen := re.sub(rb"\x1b\[[0-9;]*m", b"", self.unread[terminal])):
            assert time.monotonic() < deadline, f"never drew {text!r}"
            ready, _, _ = select.select([each.master for each in self.unread], [], [], 1)
            for each in self.unread:
                self.unread[each] += os.read(each.master, 1 << 16) if each.master in ready else b""
        self.unread[terminal] = seen.partition(text.encode())[2]


def test_killed_processes_lose_no_attempt_and_win_no_time(run):
    with (
        running("race", "--hands", "1 2 3 4; 1 3 4 6", "--seconds", "0") as host,
        running("join", "--player", "Red") as red,
        running("join", "--player", "Blue") as blue,
    ):
        windows = Windows(host, red, blue)
        windows.wait_for(host, "2 players")
        host.press("\r")
        windows.wait_for(blue, "Make 24")
        windows.wait_for(blue, "0:01")
        blue.process.send_signal(signal.SIGKILL)
        windows.wait_for(red, "Make 24")
        red.press("1*2*3*4")
        windows.wait_for(red, "Waiting for the others")
        with running("--player", "Blue") as again:
            windows.unread[again] = b""
            windows.wait_for(again, "Make 24")
            again.press("4*3*2*1")
            windows.wait_for(host, "2 of 2 solved it")
            host.press("\r")
            windows.wait_for(red, "Make 24")
            host.process.send_signal(signal.SIGSTOP)  # so that it can't save the next answer
            red.press("6/(1-3/4)")
            windows.wait_for(red, "Waiting for the others")
            host.process.send_signal(signal.SIGKILL)
            for racer in (red, again):
                windows.wait_for(racer, "The host's game has stopped")
    saved = run("export").lines
    assert [(each["player"], each["solved"]) for each in saved] == [
        ("Red", True),
        ("Blue", True),
        ("Red", True),
    ]
    assert saved[1]["seconds"] > saved[0]["seconds"] >= 1
