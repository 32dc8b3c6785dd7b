"""The puzzle or the file that a command was given."""

import io
import re
import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO

from make24.core.cards import FRACTION_SIGNS
from make24.core.errors import InputError
from make24.core.house import changes_in, house_rules, rules_named
from make24.core.puzzle import Puzzle, one_target, read_puzzle
from make24.puzzles import packs

_MIXED_NUMBER = re.compile(rf"\d[{FRACTION_SIGNS}]|(^|, )\d+ \d+/\d+,|, \d+ \d+/\d+$")
"""1½, or a 1 1/2 that commas set apart. Only a pack's reader knows these."""


def refuse_beside(args: Namespace, flag: str, *others: str) -> None:
    """Flags that would be ignored are a misunderstanding, and better said."""
    for other in others:
        if getattr(args, other) not in (None, []):
            name = "NUMBERS" if other == "numbers" else f"--{other.replace('_', '-')}"
            raise InputError(f"{name} can't go {flag}")


def given_puzzle(args: Namespace) -> Puzzle:
    text = " ".join(args.numbers)
    is_json = '"' in text or text.count("[") > 1
    has_mixed = rules_named(args.rules).has_fraction_cards and _MIXED_NUMBER.search(text)
    if not (is_json or has_mixed):
        if getattr(args, "target_column", None) is not None:
            raise InputError("--target-column can't go without --file")
        return read_puzzle(text, args.target, args.rules)
    (_, puzzle), *others = given_pack(io.BytesIO(text.encode(errors="replace")), args).rows
    if others:
        raise InputError("NUMBERS holds several puzzles: give one, or put them in a file")
    one_target(puzzle.target, args.target)
    return puzzle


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


def given_pack(source: BinaryIO, args: Namespace) -> "packs.Pack":
    pack = packs.read_pack(source, **pack_options(args))
    refuse_other_operators((row.puzzle for row in pack.rows), args)
    return pack


def refuse_other_operators(puzzles: Iterable[Puzzle], args: Namespace) -> None:
    """All four are no change to the default game, so they don't reach a pack's own rules."""
    for rules in {puzzle.rules for puzzle in puzzles} if args.operators else ():
        if house_rules(rules, operators=args.operators) is not rules:
            is_fixed = changes_in(rules).operators  # by the pack itself
            fix = "" if is_fixed else f": to change them, add --rules {rules.base.name}"
            raise InputError(f"these puzzles for {rules.title} have other operators{fix}")


def pack_options(args: Namespace) -> dict[str, Any]:
    column = getattr(args, "target_column", None)  # not every command has the flag
    return {"target": args.target, "rules": rules_named(args.rules), "target_column": column}
