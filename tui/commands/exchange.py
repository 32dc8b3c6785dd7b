"""`make24 export` and `make24 import`."""

import sqlite3
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from make24.core.errors import InputError, printable, quoted
from make24.core.history import held, transfer
from make24.core.history.backup import sound_copy
from make24.core.history.damage import Damaged, NewerFormat
from make24.core.history.file import history_path, transaction, upgrade
from make24.core.history.lines import read_lines
from make24.core.history.names import who_has_played
from make24.core.history.rescue import salvage
from make24.core.history.staging import Export
from make24.core.records import player_name, spellings_of
from make24.tui.commands.histories import strict_history
from make24.tui.commands.inputs import opened
from make24.tui.commands.output import tell

_SQLITE = b"SQLite format 3\0"
"""How a history's own file begins."""


def export(args: Namespace) -> int:
    with strict_history() as history:
        if not (path := history_path()).exists():
            history.players()  # makes a new history, or says why it can't
        try:
            _print(_with_held(sound_copy(path), path.parent), args.player)
        except NewerFormat:
            raise InputError(NewerFormat.explain(path)) from None
        except Damaged:
            printed = _print(salvage(path), args.player)
            raise InputError(
                f"The history at {path} is damaged. The {printed:,} records that are still whole "
                "were exported, and the game offers to carry on from them."
            ) from None
    return 0


def _with_held(copy: sqlite3.Connection, folder: Path) -> sqlite3.Connection:
    """With the results that a locked or read-only history has yet to take in."""
    with transaction(upgrade(copy)):
        held.write_all(copy, held.held_in(folder).values())
    return copy


def _print(copy: sqlite3.Connection, player: str | None) -> int:
    printed = 0
    with closing(copy):
        for line in transfer.export_lines(copy, None if player is None else _named(copy, player)):
            sys.stdout.write(f"{line}\n")
            printed += 1
    return printed


def _named(copy: sqlite3.Connection, player: str) -> list[str]:
    if not (names := spellings_of(player_name(player), who_has_played(copy))):
        raise InputError(f"nobody called {quoted(player)} has played here")
    return names


def merge(args: Namespace) -> int:
    player = None if args.player is None else player_name(args.player)
    files = _expanded(args.files)
    exports = [Export("" if name == "-" else name, _lines_in(name)) for name in files]
    with strict_history() as history:
        added = transfer.merge_exports(history, exports, player)
    print(
        f"Attempts added: {added.attempts:,}. Games added: {added.games:,}. "
        f"Already here: {added.already_here:,}."
    )
    for file, name in added.named:
        tell(f"The player with no name in {printable(file) or 'stdin'} is “{name}” here.")
    if added.named:
        tell("Name them with 'make24 players rename'. If it is you, use 'make24 players merge'.")
    return 0


def _expanded(names: list[str]) -> Iterator[str]:
    """Windows' shells leave `*.jsonl` for the program to expand."""
    for name in names:
        path = Path(name)
        matches = [] if path.exists() or "*" not in path.name else path.parent.glob(path.name)
        yield from sorted(map(str, matches)) or [name]


def _lines_in(name: str) -> Iterator[tuple[int, str]]:
    with opened(name) as source:
        if not source.peek(len(_SQLITE)).startswith(_SQLITE):
            yield from read_lines(source)
        elif Path(name).is_file():
            yield from enumerate(_lines_of_history(Path(name)), 1)
        else:
            raise InputError("a history's file can't be read through a pipe: give its name")


def _lines_of_history(path: Path) -> Iterator[str]:
    """As `export` would print them."""
    try:
        with closing(upgrade(sound_copy(path))) as copy:
            yield from transfer.export_lines(copy)
    except NewerFormat:
        raise InputError("it is from a newer make24, or is some other database") from None
    except Damaged:
        raise InputError("it is a damaged history, or some other database") from None
    except sqlite3.OperationalError as error:
        raise InputError(f"it can't be read just now: {error}") from None
