"""Tells apart the people whose records are in some exports.

A name is not enough, since everyone who never chose one is called Player. But an export holds all
of a person's records, so two exports are of one person if they share any.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import count
from pathlib import PurePath
from typing import NamedTuple

from make24.core.errors import printable
from make24.core.records import FIRST_PLAYER, LONGEST_NAME, name_key

is_unnamed = re.compile(rf"{FIRST_PLAYER}( \(.+\))?", re.IGNORECASE).fullmatch
_MOST_JOINED = 200  # exports in one file


class Sent(NamedTuple):
    """A record from an export: what tells whose it is, and then `log.row_of`."""

    person: str
    game: str
    """The id of an attempt's game, or a result's own."""
    table: str
    id: str
    player: str
    moment: float
    a: object
    b: object
    c: object
    line: str


@dataclass
class Sender:
    """A player in an export."""

    name: str
    first_id: str
    """Of their oldest record."""
    label: str
    """What the file is called."""
    parts: list[int] = field(default_factory=list)

    @property
    def is_first_player(self) -> bool:
        return name_key(self.name) == name_key(FIRST_PLAYER)


class Senders:
    """Numbers the parts of each file: a part is one player's records in one export."""

    def __init__(self) -> None:
        self._senders: dict[tuple[str, str], Sender] = {}
        self._numbers = count()

    def __iter__(self) -> Iterator[Sender]:
        return iter(self._senders.values())

    def sort_out(self, label: str, records: Iterable[Sent]) -> Iterator[tuple[int, Sent]]:
        """A file's records, each with the number of its part. An export is in order of time, so
        where time steps back, another export has been joined on."""
        parts: dict[tuple[int, str, str], tuple[int, str]] = {}
        export, shuffled, last = 0, False, None
        for record in records:
            if last and record.moment < last.moment and not shuffled:
                export += 1
                is_repeat = any(record.id == first_id for _, first_id in parts.values())
                shuffled = export > _MOST_JOINED or not (is_repeat or _could_begin(record, last))
            key = (export, record.player, record.person)
            if key not in parts:
                parts[key] = (next(self._numbers), record.id)
            last = record
            yield parts[key][0], record
        first_ids: dict[str, str] = {}
        for (_, name, person), (number, first_id) in parts.items():
            first_id = person or (first_ids.setdefault(name, first_id) if shuffled else first_id)
            sender = Sender(name, first_id, label)
            self._senders.setdefault((name_key(name), first_id), sender).parts.append(number)


def _could_begin(record: Sent, after: Sent) -> bool:
    """An export begins with an attempt, and not in the middle of a game."""
    return record.table == "attempts" and record.game != after.game


class Roster:
    """Names the senders who share no record with anyone here."""

    def __init__(self, players: list[str], senders: Senders, default: str | None) -> None:
        """`default` is the name for the first sender who is called Player, if any."""
        self._players = set(players)
        self._spellings = {name_key(name): name for name in players}
        self._expected = {name_key(sender.name) for sender in senders}
        self._default = default
        self.named: tuple[tuple[str, str], ...] = ()
        """The file and the new name of each sender who had to be given one."""

    def admit(self, sender: Sender) -> str:
        """Names that differ only in case or encoding are one player's, if someone chose them."""
        name = sender.name
        if sender.is_first_player and self._default:
            name, self._default = self._default, None
        elif sender.is_first_player or (is_unnamed(name) and name_key(name) in self._spellings):
            taken = self._spellings.keys() | self._expected
            name = next(each for each in _names_after(sender.label) if name_key(each) not in taken)
            self.named += ((sender.label, name),)
        return name if name in self._players else self._spellings.setdefault(name_key(name), name)


def _names_after(label: str) -> Iterator[str]:
    """`Player (red)`, `Player (red 2)` and so on, for the file red.jsonl."""
    stem = printable(PurePath(label).stem)
    for number in count(1):
        mark = str(number) if number > 1 or not stem.strip() else ""
        room = LONGEST_NAME - len(f"{FIRST_PLAYER} ( {mark})")
        yield f"{FIRST_PLAYER} ({' '.join(f'{stem[:room]} {mark}'.split())})"
