"""Results that the history could not take before the game closed. They wait in files beside it."""

from collections.abc import Iterable
from contextlib import suppress
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple
from uuid import uuid4

from make24.core.history import file
from make24.core.history.lines import to_line, to_record
from make24.core.records import Attempt, Result


class Held(NamedTuple):
    files: list[Path]
    records: list[Attempt | Result]
    """Oldest first."""


def hold(folder: Path, records: Iterable[Attempt | Result]) -> bool:
    """False if the disk won't take them either."""
    with suppress(OSError):
        file.write_lines(folder / f"held-{uuid4().hex}.jsonl", map(to_line, records))
        return True
    return False


def held_in(folder: Path) -> Held:
    """A file that can't be read whole is left out."""
    files, records = [], []
    for path in folder.glob("held-*.jsonl"):
        with suppress(OSError, ValueError):
            records += [to_record(line) for line in path.read_bytes().splitlines()]
            files.append(path)
    return Held(files, sorted(records, key=attrgetter("at")))
