"""Records as JSON lines: how they are stored, exported and imported."""

import io
import json
from collections.abc import Iterator
from functools import cache
from itertools import count

import msgspec

from make24.core.errors import InputError, printable
from make24.core.records import Attempt, Record, Result

LONGEST_LINE = 20_000
LARGEST_FILE = 250_000_000


def to_line(record: Record) -> str:
    # ASCII only, so that a shell's redirection can't garble a name.
    return json.dumps(msgspec.to_builtins(record))


@cache
def _decoder() -> "msgspec.json.Decoder[Attempt | Result]":
    return msgspec.json.Decoder(Attempt | Result)


def to_attempt(line: str) -> Attempt:
    return msgspec.json.decode(line, type=Attempt)


def to_result(line: str) -> Result:
    return msgspec.json.decode(line, type=Result)


def is_sound(line: str) -> bool:
    try:
        _decoder().decode(line)
    except ValueError:
        return False
    return True


def read_export(source: io.BufferedReader) -> Iterator[Record]:
    """The records in an export. The first bad line raises an error that names it."""
    text = io.TextIOWrapper(source, json.detect_encoding(source.peek(4)[:4]))
    size = 0
    for number in count(1):
        try:
            line = text.readline(LONGEST_LINE + 1)
            size += max(len(line), 100)  # so that a file of empty lines is soon refused too
            if not line:
                return
            if len(line) > LONGEST_LINE or size > LARGEST_FILE:
                raise InputError(_TOO_LARGE)
            if line.strip():
                yield _decoder().decode(line)
        except (ValueError, RecursionError) as error:
            raise InputError(f"line {number} is not a make24 record: {_why(error)}") from None


_TOO_LARGE = f"the limits are {LONGEST_LINE:,} characters a line and {LARGEST_FILE // 10**6} MB"


def _why(error: Exception) -> str:
    if isinstance(error, UnicodeError):
        return "the file is not UTF-8 text"
    return printable(str(error))[:150]
