"""Times the app in a real pseudo-terminal, beside a bare Textual app with one Input.

    python benchmarks/screens.py [--repeat 15] [--only launch echo ...]

Each time runs from starting the process, or writing a key, to reading the text that answers it.
Memory and processor time are read from /proc, so those two need Linux.
"""

import argparse
import compileall
import fcntl
import json
import os
import pty
import re
import select
import shutil
import struct
import subprocess
import sys
import tempfile
import termios
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from statistics import median

from long_history import fill

from make24.core import hints_for, solve
from make24.core.checker import Table
from make24.core.puzzle import make_puzzle
from make24.core.rule_sets import GAMES

MAKE24 = str(Path(sys.executable).with_name("make24"))
BARE = """
from textual.app import App
from textual.widgets import Input
class Bare(App):
    def compose(self):
        yield Input(placeholder="type your answer")
Bare().run()
"""
READY = "ype your answer"
STYLING = re.compile(rb"\x1b\[[0-9;]*m")
SIZE = (80, 24)
GAME = ("--seed", "11", "--seconds", "600")


class Terminal:
    def __init__(self, command: list[str], home: Path, size: tuple[int, int] = SIZE) -> None:
        self.master, slave = pty.openpty()
        fcntl.ioctl(slave, termios.TIOCSWINSZ, struct.pack("HHHH", size[1], size[0], 0, 0))
        env = {**os.environ, "MAKE24_HOME": str(home), "TERM": "xterm-256color"}
        env.setdefault("TEXTUAL_FPS", "240")  # as the game sets it, so the bare app has it too
        self.since = time.perf_counter()
        self.process = subprocess.Popen(command, stdin=slave, stdout=slave, stderr=slave, env=env)
        os.close(slave)

    def until(self, text: str) -> float:
        """Milliseconds from the launch, or the last key, until the text is drawn."""
        seen = b""
        while text.encode() not in STYLING.sub(b"", seen):
            if not select.select([self.master], [], [], 20)[0]:
                raise TimeoutError(f"{text!r} was never drawn")
            seen += os.read(self.master, 1 << 16)
        return (time.perf_counter() - self.since) * 1000

    def press(self, keys: str, answer: str) -> float:
        self.since = time.perf_counter()
        os.write(self.master, keys.encode())
        return self.until(answer)

    def rest(self, seconds: float) -> None:
        end = time.perf_counter() + seconds
        while (left := end - time.perf_counter()) > 0:
            if select.select([self.master], [], [], left)[0]:
                os.read(self.master, 1 << 16)

    def proc(self, name: str) -> list[str]:
        return Path(f"/proc/{self.process.pid}/{name}").read_text().split()

    @property
    def megabytes(self) -> float:
        """Resident memory."""
        return int(self.proc("statm")[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


@contextmanager
def running(
    home: Path, *arguments: str, bare: bool = False, size: tuple[int, int] = SIZE
) -> Iterator[Terminal]:
    terminal = Terminal([sys.executable, "-c", BARE] if bare else [MAKE24, *arguments], home, size)
    try:
        yield terminal
    finally:
        terminal.process.kill()
        terminal.process.wait()
        os.close(terminal.master)


def dealt(count: int, *flags: str) -> list[dict]:
    command = [MAKE24, "deal", "--json", "--seed", GAME[1], "--count", str(count), *flags]
    return list(map(json.loads, subprocess.check_output(command).splitlines()))


def answers(count: int, *flags: str) -> list[str]:
    hands = dealt(count, *flags)
    rules = flags[1] if flags else "24"
    found = (solve(hand["numbers"], hand["target"], rules, limit=1)[0] for hand in hands)
    return [solution.infix.replace(" ", "") for solution in found]


def report(name: str, times: list[float], bare: list[float] | None = None) -> None:
    ratio = f"  {median(times) / median(bare):.2f}x the bare app" if bare else ""
    print(f"{name:52}{median(times):7.1f} ms (worst {max(times):6.1f}){ratio}")


def launch(homes: dict[str, Path], repeat: int) -> None:
    cases = {"bare app": (homes["no history"], (), READY)}
    for label, home in homes.items():
        cases[f"home, {label}"] = (home, (), "Scoreboard")
        cases[f"a round, {label}"] = (home, ("play",), READY)
    for flags in (("daily",), ("play", "--mode", "train"), ("play", "--rules", "countdown")):
        cases[f"{flags[-1]}, 100,000 attempts"] = (homes["100,000 attempts"], flags, READY)
    times: dict[str, list[float]] = {name: [] for name in cases}
    for _ in range(repeat):  # in turn, so that a noisy moment falls on all alike
        for name, (home, arguments, ready) in cases.items():
            with running(home, *arguments, bare=name == "bare app") as terminal:
                times[name].append(terminal.until(ready))
    for name in cases:
        report(f"launch: {name}", times[name], times["bare app"])


def echo(homes: dict[str, Path], repeat: int) -> None:
    home = homes["no history"]
    for rules in GAMES:
        with (
            running(home, bare=True) as bare,
            running(home, "play", "--rules", rules, *GAME) as game,
        ):
            times: dict[Terminal, list[float]] = {bare: [], game: []}
            text = answers(1, "--rules", rules)[0][:-2]
            for terminal in times:
                terminal.until(READY)
                terminal.rest(1)
            for _ in range(repeat):
                for terminal, taken in times.items():
                    for length, char in enumerate(text, 1):
                        taken.append(terminal.press(char, f"  {text[:length]} "))
                        terminal.rest(0.07)
                    terminal.press("\x15", READY)
        report(
            f"key to echo: {rules} (bare {median(times[bare]):.1f} ms)", times[game], times[bare]
        )


def reading(homes: dict[str, Path], repeat: int) -> None:
    with running(homes["no history"], "play", *GAME) as game:
        game.until(READY)
        game.rest(2)
        card, times = re.findall(r"\d+", answers(1)[0])[0], []
        for _ in range(repeat):
            times.append(game.press(card, "still to use"))
            game.press("\x15", READY)
            game.rest(0.1)
        report("key to the live reading", times)


def _win(terminal: Terminal, answer: str, number: int, rest: float) -> float:
    os.write(terminal.master, answer[:-1].encode())
    terminal.rest(rest)
    return terminal.press(answer[-1], f"Round {number + 1}/")


def rounds(homes: dict[str, Path], repeat: int) -> None:
    for label, home in homes.items():
        with running(home, "play", "--rounds", "100", *GAME) as game:
            game.until(READY)
            game.rest(2)
            wins = [_win(game, text, n, 0.2) for n, text in enumerate(answers(repeat), 1)]
            report(f"right answer to next hand: {label}", wins)
            report(f"reveal: {label}", _opens(game, "\x12", "How to find", repeat))
    for rules in GAMES:
        with running(
            homes["no history"], "play", "--rules", rules, "--rounds", "99", *GAME
        ) as game:
            game.until(READY)
            game.rest(2)
            hints, first_hints = [], _first_hints(repeat, rules)
            for number in range(2, repeat + 2):
                hints.append(game.press("\x14", first_hints[number - 2]))
                game.press("\x0e", f"Round {number}/")
                game.rest(0.1)
            report(f"hint: {rules}", hints)


def house(homes: dict[str, Path], repeat: int) -> None:
    """By house rules, after four seconds with a hand. A key is typed as each second passes."""
    for flags in (
        "--target 100 --level easy",
        "--target 36 --technique fraction",
        "--allow power,root,factorial,join --level expert",
        "--rules integers --size 6",
        "--rules exponents --size 5",
    ):
        with running(homes["no history"], "play", "--rounds", "99", *GAME, *flags.split()) as game:
            game.until(READY)
            skips, echoes = [], []
            for number in range(2, repeat + 2):
                for _ in range(4):
                    game.rest(1)
                    echoes.append(game.press("7", "  7 "))
                    game.press("\x15", READY)
                skips.append(game.press("\x0e", f"Round {number}/"))
            report(f"next hand: {flags}", skips)
            report("  key to echo meanwhile", echoes)


def hurried(homes: dict[str, Path], repeat: int) -> None:
    """A skip half a second into a game by house rules, before its next hand is found."""
    flags, skips = ("--rules", "exponents", "--size", "5", "--level", "expert"), []
    for seed in range(repeat):
        with running(homes["no history"], "play", *flags, "--seed", str(seed)) as game:
            game.until(READY)
            game.rest(0.5)
            skips.append(game.press("\x0e", "Round 2/"))
    report("a skip before the next hand is found", skips)


def reveals(homes: dict[str, Path], repeat: int) -> None:
    """From giving up to the first solutions, where the solver has most to do."""
    eights = (
        " ".join(map(str, Random(seed).sample(range(1, 14), 8))) for seed in range(repeat + 1)
    )
    for name, flags in {
        "every operator": ("--allow", "power,root,factorial,join", "--rounds", "99", *GAME),
        "exponents": ("--rules", "exponents", "--rounds", "99", *GAME),
        "8 cards": ("--hands", "; ".join(eights)),
    }.items():
        with running(homes["no history"], "play", *flags) as game:
            game.until(READY)
            game.rest(2)
            report(f"reveal: {name}", _opens(game, "\x12", " solution", repeat))


def _first_hints(count: int, rules: str) -> list[str]:
    """How the first hint for each hand begins."""
    hands = dealt(count, "--rules", rules)
    puzzles = (make_puzzle(hand["numbers"], hand["target"], rules) for hand in hands)
    return [hints_for(puzzle, Table.dealt(puzzle.numbers))[0][:20] for puzzle in puzzles]


def _opens(terminal: Terminal, key: str, shown: str, repeat: int) -> list[float]:
    times = []
    for _ in range(repeat):
        terminal.rest(0.4)
        times.append(terminal.press(key, shown))
        terminal.rest(0.2)
        os.write(terminal.master, b"\x1b")
    return times


def screens(homes: dict[str, Path], repeat: int) -> None:
    with running(homes["100,000 attempts"]) as app:
        app.until("Scoreboard")
        app.rest(2)
        for name, key, shown in (("progress", "g", "Activity"), ("scoreboard", "b", "Recent")):
            report(f"{name}: 100,000 attempts", _opens(app, key, shown, repeat))
        app.rest(1)
        before = sum(map(int, app.proc("stat")[13:15]))
        app.rest(20)
        used = (sum(map(int, app.proc("stat")[13:15])) - before) / os.sysconf("SC_CLK_TCK")
        print(f"idle on home for 20 s: {used / 20:.2%} of a core")


def explorer(homes: dict[str, Path], repeat: int) -> None:
    with running(homes["no history"]) as app:
        app.until("Scoreboard")
        app.rest(2)
        app.press("e", "Numbers")
        for count in (4, 6, 7, 8):
            times = []
            for seed in range(min(repeat, 5)):
                hand = " ".join(map(str, Random(seed).sample(range(1, 14), count)))
                app.press("\x15", "Type 2 to 8")
                app.rest(0.3)
                *first, last = hand.split()
                os.write(app.master, " ".join([*first, ""]).encode())
                app.rest(0.1)
                times.append(app.press(f"{last}\r", " solution"))
            report(
                f"explorer: the last card and Enter to the first solutions of {count} numbers",
                times,
            )
        app.press("\x15999 819 701 607 503 4001 301 203\r", "Searching")
        app.rest(1)
        moves = []
        for _ in range(repeat):  # the cursor moves, and the search goes on
            moves.append(app.press("\x1b[D", "4001"))
            app.rest(0.07)
        report("explorer: a key during a long search", moves)
        app.press("\x1b", "Stopped")


def memory(homes: dict[str, Path], repeat: int) -> None:
    with running(homes["no history"], "play", "--rounds", "1001", *GAME) as game:
        game.until(READY)
        game.rest(1)
        for number, text in enumerate(answers(1000), 1):
            _win(game, text, number, 0)
            if number % 10 == 0:  # and a look at the reveal, so that screens come and go
                game.press("\x0f", "How to find")
                game.press("\x1b", READY)
            if number in (100, 500, 1000):
                print(f"memory after {number:,} rounds of one game: {game.megabytes:.1f} MB")


def games(homes: dict[str, Path], repeat: int) -> None:
    """Memory again, over games of ten fresh hands, each with a reveal and a summary."""
    with running(homes["no history"], "play", "--rounds", "10", "--level", "mixed") as game:
        game.until(READY)
        game.rest(1)
        for played in range(10, 3001, 10):
            game.press("\x12", "How to find")
            for number, key in enumerate("\r" + "\x0e" * 8, 2):
                game.press(key, f"Round {number}/")
            game.press("\x0e", "Again")
            game.rest(0.1)
            game.press("r", "Round 1/")
            game.rest(0.05)
            if played in (100, 1000, 2000, 3000):
                print(f"memory after {played:,} rounds in games of ten: {game.megabytes:.1f} MB")


def main() -> None:
    timed = (launch, echo, reading, rounds, house, hurried, reveals, screens, explorer)
    parts = {part.__name__: part for part in (*timed, memory, games)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeat", type=int, default=15)
    parser.add_argument("--only", nargs="+", choices=parts, default=list(parts))
    parser.add_argument("--history", type=Path, help="a folder that long_history.py has filled")
    args = parser.parse_args()
    for folder in ("core", "puzzles", "tui"):  # as an install does
        compileall.compile_dir(Path(__file__).parents[1] / folder, quiet=1)
    with tempfile.TemporaryDirectory() as scratch:
        homes = {"no history": Path(scratch, "new"), "100,000 attempts": Path(scratch, "long")}
        with running(homes["no history"]) as first_launch:
            first_launch.until("Welcome")
            first_launch.press("\x1b", "Scoreboard")
        if args.history:
            shutil.copytree(args.history, homes["100,000 attempts"])
        else:
            fill(homes["100,000 attempts"])
        for name in args.only:
            parts[name](homes, args.repeat)


if __name__ == "__main__":
    main()
