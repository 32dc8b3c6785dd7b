"""`make24 export` and `make24 import`."""

import sqlite3
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import NoReturn

from make24.core.errors import InputError
from make24.core.history import transfer
from make24.core.history.damage import Damaged, NewerFormat
from make24.core.history.file import LONG_PATIENCE, history_path
from make24.core.history.history import History
from make24.core.history.lines import read_export
from make24.core.history.rescue import salvage, sound_copy
from make24.core.records import Attempt, Result
from make24.tui.commands.inputs import opened


@contextmanager
def strict_history() -> Iterator[History]:
    """A game plays on without its history. A command that is about the history can't."""

    def refuse(trouble: str) -> NoReturn:
        raise InputError(trouble)

    history = History(history_path(), refuse, LONG_PATIENCE)
    try:
        yield history
    except sqlite3.OperationalError as error:  # met while working on a temporary copy
        history.database.block(error)
    finally:
        history.database.disconnect()


def export(args: Namespace) -> int:
    with strict_history() as history:
        if not (path := history_path()).exists():
            history.players()  # makes a new history, or says why it can't
        try:
            _print(sound_copy(path))
        except NewerFormat:
            raise InputError(NewerFormat.explain(path)) from None
        except Damaged:
            printed = _print(salvage(path))
            raise InputError(
                f"The history at {path} is damaged. The {printed:,} records that are still whole "
                "were exported, and the game offers to carry on from them."
            ) from None
    return 0


def _print(copy: sqlite3.Connection) -> int:
    printed = 0
    with closing(copy):
        for line in transfer.export_lines(copy):
            sys.stdout.write(f"{line}\n")
            printed += 1
    return printed


def merge(args: Namespace) -> int:
    with strict_history() as history:
        added = transfer.merge(history, _records_in(args.files))
    print(
        f"Attempts added: {added.attempts:,}. Games added: {added.games:,}. "
        f"Already here: {added.already_here:,}."
    )
    return 0


def _records_in(names: list[str]) -> Iterator[Attempt | Result]:
    try:
        for name in names:
            with opened(name) as source:
                yield from read_export(source)
    except InputError as error:
        raise InputError(f"{error}. Nothing was imported.") from None
