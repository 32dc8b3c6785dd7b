"""Opens the history for a command, which stops at any trouble with it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import NoReturn

from make24.core.errors import InputError
from make24.core.history import held
from make24.core.history.file import LONG_PATIENCE, history_path
from make24.core.history.history import History
from make24.tui.commands.output import tell


@contextmanager
def strict_history() -> Iterator[History]:
    """A game plays on without its history. A command that is about the history can't."""

    def refuse(trouble: str) -> NoReturn:
        raise InputError(trouble)

    with closing(History(history_path(), lambda trouble: None)) as quiet:
        quiet.save_held()
    history = History(history_path(), refuse, LONG_PATIENCE)
    try:
        yield history
    except sqlite3.OperationalError as error:  # met while working on a temporary copy
        history.database.block(error)
    finally:
        history.database.disconnect()


@contextmanager
def reported_history() -> Iterator[History]:
    """As `strict_history`, for figures that would seem to cover all that was played."""
    with strict_history() as history:
        yield history
    if held.held_in(history_path().parent):
        tell("Some results are left out: they are held until the history can be written to.")
