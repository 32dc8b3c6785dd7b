"""Which browser plays under which name. It is kept in the history, as a note of each player's.

Each function opens the history afresh, so any thread may call it. If the history can't be used it
raises `InputError`, in words that are for the host, since they name the host's files.
"""

import json
import secrets
from typing import NamedTuple

from make24.core.errors import InputError, quoted
from make24.core.history.history import History
from make24.core.history.players import existing
from make24.core.history.profile import Profile, profile_of
from make24.core.records import FIRST_PLAYER, name_key, player_name
from make24.tui.commands.histories import strict_history

_SEAT, _CODE = "browser", "join code"  # the names of the notes
_CODE_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # none that look alike on a whiteboard
_CODE_LENGTH = 6


class Seat(NamedTuple):
    name: str
    browser: str = ""
    """A digest of its cookie. With none, the name is free for the next browser that gives it."""
    removed: bool = False


def join_code(renew: bool = False) -> str:
    """It is kept, so that a restart doesn't spoil the link on the whiteboard."""
    with strict_history() as history:
        if renew or not history.recall(_CODE):
            letters = (secrets.choice(_CODE_LETTERS) for _ in range(_CODE_LENGTH))
            history.remember(_CODE, "".join(letters))
            history.flush()
            history.maintain(urgent=True)  # or a rescue could bring the old one back
        return str(history.recall(_CODE))


def seats() -> list[Seat]:
    with strict_history() as history:
        return list(_seats(history).values())


def claim(typed: str, browser: str) -> str | None:
    """Give a browser a name that is new here, or that the host has freed. Or else say why not."""
    try:
        name = player_name(typed)
    except InputError as error:
        return f"{str(error).capitalize()}."
    if "\ufffd" in name:
        return "That name has a character that can't be shown."
    with strict_history() as history:
        players, hosts, seated = history.players(), _hosts(history), _seats(history)
        alike = [each for each in {*players, *hosts, *seated} if name_key(each) == name_key(name)]
        if any(each in hosts or seated.get(each) != Seat(each) for each in alike):
            return f"{quoted(name)} is taken. Pick another name, or ask the host to free yours."
        name = min(alike, default=name)
        history.remember("players", sorted({*players, name}))
        _keep(history, Seat(name, browser))
    return None


def remove(typed: str) -> str:
    """Shut out a visitor's browser. Their name and results stay. Returns the name."""
    with strict_history() as history:
        name = existing(history, typed)
        if not (seat := _seats(history).get(name)):
            raise InputError(f"{quoted(name)} has not joined by browser")
        _keep(history, seat._replace(removed=True))
        history.maintain(urgent=True)  # or a rescue could let them in again
        return name


def free(typed: str) -> str:
    """Let the next browser that gives this name be that player. Returns the name."""
    with strict_history() as history:
        if (name := existing(history, typed)) in _hosts(history):
            raise InputError(f"{quoted(name)} is the host's name, which no visitor may have")
        _keep(history, Seat(name))
        history.maintain(urgent=True)
        return name


def _hosts(history: History) -> set[str]:
    return {FIRST_PLAYER, profile_of(history).name}


def _seats(history: History) -> dict[str, Seat]:
    sql = "SELECT name, value FROM notes WHERE name GLOB ? ORDER BY name COLLATE NOCASE"
    notes = history.rows(sql, (f"{_SEAT}/*",))
    found = (Seat(note.partition("/")[2], *json.loads(value)) for note, value in notes)
    return {seat.name: seat for seat in found}


def _keep(history: History, seat: Seat) -> None:
    Profile(history, seat.name).remember(_SEAT, [seat.browser, seat.removed])
    history.flush()
