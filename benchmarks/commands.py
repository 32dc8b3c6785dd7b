"""Times the checker, the pack reader and whole commands: `python benchmarks/commands.py`."""

import os
import subprocess
import sys
import tempfile
import time
import timeit
from functools import partial
from itertools import combinations_with_replacement
from pathlib import Path
from random import Random

from long_history import fill

from make24.core import check
from make24.core.puzzle import spell
from make24.puzzles.packs.reader import read_pack

MAKE24 = str(Path(sys.executable).with_name("make24"))
ANSWERS = (
    ([1, 3, 4, 6], "6/(1-3/4)", 24, "24"),
    ([1, 3, 4, 6], "3/4=3/4; 1-3/4=1/4; 6/(1/4)=24", 24, "24"),
    ([3, 6, 25, 50, 75, 100], "((100+6)*3*75-50)/25", 952, "countdown"),
)


def checker() -> None:
    for answer in ANSWERS:
        seconds = min(timeit.repeat(partial(check, *answer), number=1000, repeat=5))
        print(f"check {answer[1]:46}{seconds:7.3f} ms")


def packs(folder: Path) -> None:
    rng = Random(0)
    for count in (100_000, 200_000):
        rows = (f"{rank};{spell(rng.choices(range(1, 100), k=4))};24" for rank in range(count))
        (folder / "pack.csv").write_text("\n".join(["Rank;Hand;Target", *rows]))
        started = time.perf_counter()
        with (folder / "pack.csv").open("rb") as file:
            read_pack(file)
        print(f"{f'read a pack of {count:,} rows':52}{time.perf_counter() - started:7.2f} s")


def command(name: str, home: Path, *arguments: object) -> bytes:
    env, started = {**os.environ, "MAKE24_HOME": str(home)}, time.perf_counter()
    printed = subprocess.check_output([MAKE24, *map(str, arguments)], env=env)
    print(f"{name:52}{time.perf_counter() - started:7.2f} s")
    return printed


def commands(folder: Path) -> None:
    hands = combinations_with_replacement(range(1, 14), 4)
    (folder / "hands").write_text("\n".join(map(spell, hands)))
    command(
        "solve --json --file, all 1,820 hands",
        folder,
        "solve",
        "--json",
        "--file",
        folder / "hands",
    )
    for count in (6, 7, 8):
        hand = spell(sorted(Random(count).choices(range(1, 14), k=count)))
        command(f"solve --json {hand}", folder, "solve", "--json", hand)
    fill(folder / "long")
    command("stats, 100,000 attempts", folder / "long", "stats")
    (folder / "export").write_bytes(command("export, 100,000 attempts", folder / "long", "export"))
    command("import, 100,000 attempts", folder / "new", "import", folder / "export")
    command(
        "players rename, 100,000 attempts", folder / "new", "players", "rename", "Player", "Red"
    )


if __name__ == "__main__":
    checker()
    with tempfile.TemporaryDirectory() as scratch:
        packs(Path(scratch))
        commands(Path(scratch))
