"""`make24 export` and `make24 import`."""

import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn

from make24.core.errors import InputError
from make24.core.history.database import LONG_PATIENCE, history_path
from make24.core.history.history import History
from make24.core.history.lines import is_sound, read_export
from make24.core.records import Attempt
from make24.tui.commands.inputs import opened


@contextmanager
def strict_history() -> Iterator[History]:
    """A game plays on without its history. A command that is about the history can't."""

    def refuse(trouble: str) -> NoReturn:
        raise InputError(trouble)

    history = History(history_path(), refuse, LONG_PATIENCE)
    try:
        yield history
    finally:
        history.close(flush=False)


def export(args: Namespace) -> int:
    with strict_history() as history:
        lines = history.export()
    sound = list(filter(is_sound, lines))
    sys.stdout.writelines(f"{line}\n" for line in sound)
    if lost := len(lines) - len(sound):
        raise InputError(f"{lost:,} records in {history.path} are damaged; the rest were exported")
    return 0


def merge(args: Namespace) -> int:
    try:
        with opened(args.file) as source:
            records = list(read_export(source))
    except InputError as error:
        raise InputError(f"{error}. Nothing was imported.") from None
    with strict_history() as history:
        added = history.merge(records)
    attempts = sum(isinstance(record, Attempt) for record in added)
    print(
        f"Attempts added: {attempts:,}. Games added: {len(added) - attempts:,}. "
        f"Already here: {len(records) - len(added):,}."
    )
    return 0
