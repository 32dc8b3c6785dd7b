"""Records as JSON lines: how they are stored, exported and imported."""

import io
import json
import re
from collections.abc import Iterator
from itertools import count

import msgspec

from make24.core.errors import InputError, printable
from make24.core.house import rules_named
from make24.core.puzzle import hand_to_json, make_hand
from make24.core.records import Attempt, Result

LONGEST_LINE = 2_000_000
"""More than the longest record that the bounds in `records` allow."""
_PLAYER = re.compile(r'(?<="player": )"(?:[^"\\]|\\.)*"')
_ENCODING = "the file is not all UTF-8 text, or all UTF-16"

to_record = msgspec.json.Decoder[Attempt | Result](Attempt | Result).decode
to_attempt = msgspec.json.Decoder(Attempt).decode
to_result = msgspec.json.Decoder(Result).decode
to_hand = msgspec.json.Decoder(tuple[int | str, ...]).decode


class _Tries(msgspec.Struct):
    solved: bool
    points: int
    answers: tuple[str, ...]
    tries: tuple[str, ...] = ()


def to_failed_entries(line: str) -> tuple[str, ...]:
    """An attempt's tries and any near miss that scored, without the cost of reading all of it."""
    each = msgspec.json.decode(line, type=_Tries)
    return each.tries + (each.answers if each.points and not each.solved else ())


def to_line(value: object) -> str:
    """ASCII only, so that a shell's redirection can't garble a name."""
    text = msgspec.json.format(msgspec.json.encode(value), indent=0).decode()
    escaped = text.encode("ascii", "backslashreplace").decode()
    if "\\" in text or "\\U" in escaped:  # rare, and here Python's escapes differ from JSON's
        return json.dumps(msgspec.to_builtins(value))
    return escaped.replace("\\x", "\\u00")


def with_player(line: str, name: str) -> str:
    """A stored line with another player's name, and otherwise exactly as it was."""
    return _PLAYER.sub(lambda _: json.dumps(name), line, count=1)


def with_person(line: str, person: str) -> str:
    return f'{line[:-1]}, "person": {json.dumps(person)}}}'


def hand_key(numbers: tuple[int | str, ...], rules: str) -> str:
    """One text for a hand in any order, which `to_hand` reads back."""
    if str not in map(type, numbers):  # whole cards need no reading
        return msgspec.json.encode(sorted(numbers)).decode()
    cards = sorted(make_hand(numbers, rules_named(rules)))
    return msgspec.json.encode(hand_to_json(cards)).decode()


def read_lines(source: io.BufferedReader) -> Iterator[tuple[int, str]]:
    """The text of each record in an export, with the number of its line."""
    text = io.TextIOWrapper(source, json.detect_encoding(source.peek(4)[:4]), "surrogateescape")
    for number in count(1):
        try:
            line = text.readline(LONGEST_LINE + 1)
        except UnicodeError:
            raise _bad_line(number, _ENCODING) from None
        if not line:
            return
        if len(line.removesuffix("\n")) > LONGEST_LINE:
            raise _bad_line(number, f"it is over {LONGEST_LINE:,} characters long", line)
        # Exports that were joined together may each begin with a byte order mark.
        for part in line.split("\ufeff"):
            if part and not part.isspace():
                yield number, part


def read_record(number: int, line: str) -> Attempt | Result:
    """An error names the line."""
    try:
        return to_record(line)
    except UnicodeError:
        raise _bad_line(number, _ENCODING) from None
    except (ValueError, RecursionError) as error:
        raise _bad_line(number, printable(str(error))[:150], line) from None


def _bad_line(number: int, why: str, line: str = "") -> InputError:
    is_garbled = not line.lstrip("\ufeff")[:1].isascii()
    return InputError(f"line {number} is not a make24 record: {_ENCODING if is_garbled else why}")
