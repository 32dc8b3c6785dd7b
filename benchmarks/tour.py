"""Presses the keys of nearly every screen in a pseudo-terminal, and times each one.

    python benchmarks/tour.py FOLDER [--size 80x24] [--repeat 5] [--only NAME ...]

FOLDER is one that long_history.py or classroom.py has filled, and a copy of it is played on. A time
runs from a key to the last change that it makes. Only the slow keys are listed.
"""

import argparse
import os
import re
import select
import shutil
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from statistics import median

import pyte
from screens import Terminal, running

from make24.core.history.history import History

SLOW = 33  # ms
_SETTLED = 0.25  # seconds with nothing drawn
_LONGEST = 1000  # ms, since a short clock never settles
_CLOCK = re.compile(r"[━╸─] \d+:\d\d")
_UNKNOWN_TO_PYTE = re.compile(rb"\x1b\](22|52);.*?\x07")  # the pointer's shape and the clipboard
KEYS = {
    **{"esc": "\x1b", "enter": "\r", "tab": "\t", "space": " ", "f1": "\x1bOP", "f4": "\x1bOS"},
    **{"up": "\x1b[A", "down": "\x1b[B", "right": "\x1b[C", "left": "\x1b[D", "pgdn": "\x1b[6~"},
    "hand": "1 3 4 ",
    **{f"^{letter}": chr(ord(letter) - 96) for letter in "dglnorstu"},
}
TOURS = {
    "home": "down down up up right right left left",
    "help": "f1 pgdn esc",
    "themes": "f4 down down esc",
    "rules": "m down right esc",
    "options": "down down down o down right left esc up up up",
    "progress": "g down esc",
    "scoreboard": "b down down tab down esc",
    "course": "l down down esc",
    "lesson": "l enter ? esc l esc",
    "calendar": "y left up pgdn esc",
    "packs": "a down enter ^r t esc esc l esc",
    "explorer": "e hand 8 down ^o esc",
    "players": "u down ^r esc esc",
    "class": "k down right down right down right down right g d esc esc",
    "duel": "x g esc f esc b esc esc",
    "projector": "f enter h e n left esc esc",
    "practice": "p 1 ^u ? ^r down t enter ^s ^s ^s ^s ^s ^s ^s ^s ^s down enter esc b esc esc",
    "train": "t ? ^s ^r enter esc l esc",
    "sprint": "s ^s ^s esc l esc",
    "hunt": "h ? ^r enter esc l",
    "drill": "g d ? ^r enter esc l esc",
    "continue": "c ? esc l",
    "bot": "x b enter ^s ^s esc l esc",
    **{
        game: f"{'right ' * place} p ? ^r enter ^s esc l l esc {'left ' * place}"
        for place, game in enumerate(("make10", "krypto", "countdown"), 1)
    },
}
"""Each begins and ends at home."""


class Watched:
    """A terminal, and what it shows."""

    def __init__(self, terminal: Terminal, size: tuple[int, int]) -> None:
        self._terminal, self._screen = terminal, pyte.Screen(*size)
        self._stream = pyte.ByteStream(self._screen)

    @property
    def is_home(self) -> bool:
        return "Theme" in self._screen.display[-1]

    def press(self, key: str) -> tuple[float, float]:
        """Milliseconds to the last change above the footer, and to the last change in it."""
        if key == "?":  # a player reads the hand first
            time.sleep(1)
        body = footer = 0.0
        before = self._rows()
        for at, drawn in self._answer(KEYS.get(key, key).encode()):
            self._stream.feed(_UNKNOWN_TO_PYTE.sub(b"", drawn))
            now = self._rows()
            body = at if now[:-1] != before[:-1] else body
            footer = at if now[-1] != before[-1] else footer
            before = now
        return body, footer

    def _answer(self, key: bytes) -> list[tuple[float, bytes]]:
        """It is all read before any is looked at, so that looking doesn't add to the times."""
        master, began, reads = self._terminal.master, time.perf_counter(), []
        os.write(master, key)
        while select.select([master], [], [], _SETTLED)[0]:
            reads.append(((time.perf_counter() - began) * 1000, os.read(master, 1 << 16)))
            if reads[-1][0] > _LONGEST:
                break
        return reads

    def _rows(self) -> list[object]:
        """Without the clock, which changes whatever is pressed."""
        rows = enumerate(self._screen.display)
        return [None if _CLOCK.search(text) else dict(self._screen.buffer[y]) for y, text in rows]


def tour(name: str, home: Path, size: tuple[int, int], repeat: int) -> list[tuple[float, ...]]:
    """The medians for each key."""
    keys = TOURS[name].split()
    with running(home, size=size) as terminal:
        watched = Watched(terminal, size)
        terminal.until("Scoreboard")
        terminal.rest(2)
        for key in ("f1", "esc"):  # so that all of home is drawn again
            watched.press(key)
        laps = [[watched.press(key) for key in keys] for _ in range(repeat)]
        assert watched.is_home, f"the tour {name} lost its way"
    medians = [tuple(map(median, zip(*each, strict=True))) for each in zip(*laps, strict=True)]
    for number, (key, (body, _)) in enumerate(zip(keys, medians, strict=True), 1):
        if body > SLOW:
            print(f"{name:12}key {number:2}  {key:6}{body:6.0f} ms")
    return medians


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--size", default="80x24")
    parser.add_argument("--repeat", type=int, default=5)
    parser.add_argument("--only", nargs="+", choices=TOURS, default=list(TOURS))
    args = parser.parse_args()
    width, height = map(int, args.size.split("x"))
    with tempfile.TemporaryDirectory() as scratch:
        home = shutil.copytree(args.folder, Path(scratch, "home"))
        with closing(History(home / "history.sqlite3", sys.exit)) as history:
            history.remember("player", history.players()[0])  # or else the welcome would open
        times = [ms for name in args.only for ms in tour(name, home, (width, height), args.repeat)]
    for part, column in zip(("screen", "footer"), zip(*times, strict=True), strict=True):
        taken = [ms for ms in column if ms]
        print(
            f"{len(taken)} keys change the {part}: median {median(taken):.0f} ms, "
            f"worst {max(taken):.0f} ms, {sum(ms > SLOW for ms in taken)} over {SLOW} ms"
        )


if __name__ == "__main__":
    main()
