"""Reads and checks the records of some exports, and holds them in a temporary table."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from itertools import groupby
from operator import itemgetter
from sqlite3 import Connection
from typing import Any, NamedTuple

from msgspec import UNSET

from make24 import core
from make24.core.errors import InputError
from make24.core.history import log
from make24.core.history.lines import read_record
from make24.core.history.senders import Senders, Sent
from make24.core.records import Attempt

_Line = tuple[int, str, int, str]
"""A file's index and name, and a line's number and text."""


class Export(NamedTuple):
    file: str
    """What the file is called. A pipe has no name."""
    lines: Iterable[tuple[int, str]]
    """As `read_lines` gives them."""


@contextmanager
def staging_table(db: Connection) -> Iterator[None]:
    """The table `incoming`, in a temporary file. Filling it takes no lock on the history. Its
    columns are a sender's part, and then those of `log.row_of`."""
    db.execute("ATTACH '' AS staging")
    try:
        db.executescript("""
            PRAGMA staging.page_size = 65536;  -- fewer and larger reads and writes
            PRAGMA staging.cache_size = -2000;  -- 2 MB
            CREATE TABLE staging.incoming (part, kind, id, player, moment, a, b, c, line);
            CREATE INDEX staging.incoming_by_part ON incoming (part, kind)""")
        yield
    finally:
        with suppress(sqlite3.Error):  # trouble with the history closes the connection
            db.execute("DETACH staging")


def stage(db: Connection, exports: Iterable[Export], senders: Senders) -> int:
    """Fill the table, tell `senders` whose records they are, and return how many there are."""
    with closing(core.parallel.in_parallel(_check, _lines(exports))) as checked, db:
        rows = (
            (part, *sent[2:])
            for (_, file), records in groupby(checked, itemgetter(0, 1))
            for part, sent in senders.sort_out(file, (Sent._make(each[2]) for each in records))
        )
        db.execute("BEGIN")  # `file.transaction` would lock the history too
        sql = "INSERT INTO incoming VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)"
        try:
            return db.executemany(sql, rows).rowcount
        except InputError as error:
            raise InputError(f"{error}. Nothing was imported.") from None


def _lines(exports: Iterable[Export]) -> Iterator[_Line | Exception]:
    """An error in reading takes its turn, so that it can't overtake a bad line before it."""
    try:
        for index, (file, lines) in enumerate(exports):
            for number, text in lines:
                yield index, file, number, text
    except (InputError, OSError) as error:
        yield error


def _check(line: _Line | Exception) -> tuple[int, str, tuple[Any, ...]]:
    """The file's index and name, and the values of a `Sent`, which travel faster as a tuple."""
    if isinstance(line, Exception):
        raise line
    index, file, number, text = line
    try:
        record = read_record(number, text)
    except InputError as error:
        raise InputError(f"{file or 'stdin'}: {error}") from None
    person, record.person = record.person or "", UNSET
    game = record.game if isinstance(record, Attempt) else record.id
    return index, file, (person, game, *log.row_of(record))
