"""JSON and JSON lines as rows: each object is a row, and its keys are the headings."""

import json
import re
from collections.abc import Iterator
from typing import Any, TypeAlias

from make24.core.errors import InputError
from make24.puzzles.packs.cells import MOST_CELLS, Record, is_any_hand
from make24.puzzles.packs.words import names_hand

Pairs: TypeAlias = tuple[tuple[str, Any], ...]

# A flat list on one line, such as [4, 1, 8, 7], is left to be read as typed text.
JSON_START = re.compile(r'^ *(\{\s*"[^"]|\[\s*["\[{]|\[ *\n)', re.M)


def take_json(text: str) -> tuple[list[Record], str]:
    """The rows of each JSON value that starts a line, and the text with those values blanked."""
    # Numbers stay as they were written, and an object is its pairs, so that a repeated key shows.
    decoder = json.JSONDecoder(object_pairs_hook=_flat, parse_int=str, parse_float=str)
    if "[" not in text and "{" not in text:
        return [], text
    records, rest, end, line = [], [], 0, 1
    while found := JSON_START.search(text, end):
        rest.append(text[end : found.start(1)])
        line += rest[-1].count("\n")
        try:
            value, end = decoder.raw_decode(text, found.start(1))
            rows = list(_rows(value, ()))
            source = text[found.start(1) : end] if isinstance(value, tuple) and not rows[1:] else ""
            records += [_record(line, pairs, source) for pairs in rows]
        except json.JSONDecodeError as error:
            raise InputError(f"line {error.lineno}: this is not valid JSON: {error.msg}") from None
        except RecursionError:
            raise InputError(f"line {line}: this JSON is nested too deeply to be a pack") from None
        rest.append("\n" * text.count("\n", found.start(1), end))
        line += len(rest[-1])
    return records, "".join(rest) + text[end:]


def _flat(pairs: list[tuple[str, Any]]) -> Pairs:
    """An object's pairs, with those of the objects in it. Their keys may be targets, and stay."""
    groups = ((("key", k), *v) if isinstance(v, tuple) else ((k, v),) for k, v in pairs)
    return tuple(pair for group in groups for pair in group)


def _rows(value: Any, outer: Pairs) -> Iterator[Pairs]:
    """Each puzzle in a value. What stands beside a list of puzzles belongs to every one."""
    pairs = value if isinstance(value, tuple) else (("hand", value),)
    own, lists = [], []
    for key, item in pairs:
        if isinstance(item, list) and _holds_rows(item):
            lists.append((key, item))
        else:
            own.append((key, _cell(item)))
    if not lists or _are_notes(lists, own):
        yield *outer, *own, *((key, _cell(items)) for key, items in lists)
    else:
        for key, items in lists:
            for item in items:
                yield from _rows(item, (*outer, *own, ("key", key))[: MOST_CELLS + 1])


def _are_notes(lists: list[tuple[str, Any]], own: list[tuple[str, str]]) -> bool:
    """Beside an object's own hand, a list is a note, such as solutions, unless it has hands too."""
    has_hand = any(names_hand(key) and is_any_hand(cell) for key, cell in own)
    words = (word for _, items in lists for word in _cell(items[0]).split()[:MOST_CELLS])
    return has_hand and not any(map(names_hand, words))


def _holds_rows(items: list[Any]) -> bool:
    """Whether it is a list of anything but single cards."""
    others = (item for item in items if not (isinstance(item, str) and item.isdecimal()))
    return any(isinstance(item, list | tuple) or is_any_hand(str(item)) for item in others)


def _cell(value: Any) -> str:
    if isinstance(value, str):
        return value.strip()
    if isinstance(value, list | tuple):
        return " ".join([_cell(item) or "null" for item in value])
    return "" if value is None else str(value)


def _record(line: int, pairs: Pairs, source: str) -> Record:
    if not 0 < len(pairs) <= MOST_CELLS:
        raise InputError(f"line {line}: an object has 1 to {MOST_CELLS} keys")
    keys, cells = zip(*pairs, strict=True)
    return Record(line, cells, keys, source=source)
