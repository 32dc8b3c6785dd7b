"""The puzzle or the file that a command was given."""

import io
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

from make24.core.errors import InputError
from make24.core.puzzle import Puzzle, read_puzzle
from make24.core.rules import rules_named

if TYPE_CHECKING:
    from make24.puzzles.packs.reader import Pack


def refuse_beside(args: Namespace, flag: str, *others: str) -> None:
    """Flags that would be ignored are a misunderstanding, and better said."""
    for other in others:
        if getattr(args, other) not in (None, []):
            raise InputError(f"{'NUMBERS' if other == 'numbers' else f'--{other}'} can't go {flag}")


def given_puzzle(args: Namespace) -> Puzzle:
    return read_puzzle(" ".join(args.numbers), args.target, args.rules)


@contextmanager
def opened(name: str) -> Iterator[io.BufferedReader]:
    """A file, or stdin for `-`. An error in it is put down to its name."""
    with (
        open(sys.stdin.fileno(), "rb", closefd=False) if name == "-" else Path(name).open("rb") as f
    ):
        try:
            yield f
        except InputError as error:
            raise InputError(f"{'stdin' if name == '-' else name}: {error}") from None


def given_pack(source: BinaryIO, args: Namespace) -> "Pack":
    from make24.puzzles.packs.reader import read_pack

    return read_pack(source, target=args.target, rules=rules_named(args.rules))
