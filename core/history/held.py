"""Results that the history could not take before the game closed. They wait in files beside it."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from uuid import uuid4

from make24.core.history import file
from make24.core.history.lines import to_line, to_record
from make24.core.records import Attempt, Result


def hold(folder: Path, records: Sequence[Attempt | Result]) -> bool:
    """False if the disk won't take them either."""
    with suppress(OSError):
        file.write_lines(folder / f"held-{uuid4().hex}.jsonl", map(to_line, records))
        return True
    return False


def held_in(folder: Path) -> dict[Path, list[Attempt | Result]]:
    """A file that can't be read whole is left alone."""
    found = {}
    for path in folder.glob("held-*.jsonl"):
        with suppress(OSError, ValueError):
            found[path] = list(map(to_record, path.read_bytes().splitlines()))
    return found
