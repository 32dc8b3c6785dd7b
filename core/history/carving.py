"""Finds records in a damaged file's bytes, with no help from its header or its tables."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from make24.core.history.lines import LONGEST_LINE, to_record
from make24.core.records import Attempt, Result

_PAGE = 4096  # SQLite's default page size
_START = re.compile(rb'\{"kind": "')
_JSON = json.JSONDecoder()


def carve(path: Path) -> Iterator[Attempt | Result]:
    """Every record that is still whole. One may come twice, where SQLite has moved it."""
    with path.open("rb") as source:
        for number in range(1, path.stat().st_size // _PAGE + 2):
            page = _page(source, number)
            for start in _START.finditer(page):
                with suppress(ValueError, RecursionError):
                    yield _record_at(source, page[start.start() :])


def _record_at(source: BinaryIO, rest_of_page: bytes) -> Attempt | Result:
    """A long record goes on in overflow pages. Its first part is followed by the 4-byte number of
    the next page, which begins with the number of the one after. Such a number begins with a zero
    byte, and JSON has none."""
    text = rest_of_page.partition(b"\0")[0]
    with suppress(ValueError):
        return _leading_record(text)
    link = rest_of_page[len(text) : len(text) + 4]
    while (number := int.from_bytes(link)) and len(text) < LONGEST_LINE:
        page = _page(source, number)
        link, text = page[:4], text + page[4:]
    return _leading_record(text)


def _leading_record(text: bytes) -> Attempt | Result:
    _, end = _JSON.raw_decode(text.decode("latin-1"))
    return to_record(text[:end])


def _page(source: BinaryIO, number: int) -> bytes:
    source.seek((number - 1) * _PAGE)
    return source.read(_PAGE)
