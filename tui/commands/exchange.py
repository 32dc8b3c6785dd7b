"""`make24 export` and `make24 import`."""

import sys
from argparse import Namespace
from contextlib import closing
from typing import NoReturn

from make24.core.attempt import Attempt
from make24.core.errors import InputError
from make24.core.history.database import history_path
from make24.core.history.history import History
from make24.core.history.lines import read_export
from make24.tui.commands.inputs import opened


def strict_history() -> closing[History]:
    """A game plays on without its history. A command that is about the history can't."""

    def refuse(trouble: str) -> NoReturn:
        history.waiting.clear()
        raise InputError(trouble)

    troubles: list[str] = []
    history = History(history_path(), troubles.append)
    history.report = refuse
    for trouble in troubles:
        refuse(trouble)
    return closing(history)


def export(args: Namespace) -> int:
    with strict_history() as history:
        lines = history.export()
    sys.stdout.writelines(f"{line}\n" for line in lines)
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
