"""Which browser plays under which name. It is kept in the history, as a note of each player's."""

import json
import secrets
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple, NoReturn

from make24.core.errors import InputError, quoted
from make24.core.history.history import History
from make24.core.history.profile import Profile, profile_of
from make24.core.records import FIRST_PLAYER, player_name

_NOTE = "browser"
_CODE_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # none that look alike on a whiteboard
_CODE_LENGTH = 6
_PATIENCE = 10  # seconds to wait for a history that a whole class is writing to


class HistoryTrouble(InputError):
    """The history can't be used. The message is for the host, since it names their files."""


class Seat(NamedTuple):
    name: str
    browser: str = ""
    """A digest of its cookie. With none, the name is free for the next browser that gives it."""
    removed: bool = False


class Roster(NamedTuple):
    """Each call opens the history afresh, so any thread may make it."""

    path: Path

    def join_code(self, renew: bool = False) -> str:
        """It is kept, so that a restart doesn't spoil the link on the whiteboard."""
        with self._history() as history:
            if renew or not history.recall("join code"):
                letters = (secrets.choice(_CODE_LETTERS) for _ in range(_CODE_LENGTH))
                history.remember("join code", "".join(letters))
            return str(history.recall("join code"))

    def seats(self) -> list[Seat]:
        with self._history() as history:
            return _seats(history)

    def seat_of(self, browser: str) -> Seat | None:
        return next((seat for seat in self.seats() if seat.browser == browser), None)

    def claim(self, typed: str, browser: str) -> None:
        """Give a browser a name that is new here, or one that the host has freed."""
        name = player_name(typed)
        if "\ufffd" in name:
            raise InputError("that name has a character that can't be shown")
        with self._history() as history:
            players, hosts = history.players(), {FIRST_PLAYER, profile_of(history).name}
            seats = {seat.name: seat for seat in _seats(history)}
            alike = [each for each in {*players, *hosts, *seats} if _key(each) == _key(name)]
            if any(each in hosts or seats.get(each) != Seat(each) for each in alike):
                raise InputError(
                    f"{quoted(name)} is taken. Pick another name, or ask the host to free yours"
                )
            name = min(alike, default=name)
            history.remember("players", sorted({*players, name}))
            _keep(history, Seat(name, browser))

    def remove(self, typed: str) -> str:
        """Shut out a visitor's browser. Their name and results stay. Returns the name."""
        with self._history() as history:
            name = profile_of(history, typed).name
            seat = next((seat for seat in _seats(history) if seat.name == name), None)
            if not seat:
                raise InputError(f"no visitor is called {quoted(name)}")
            _keep(history, seat._replace(removed=True))
            return name

    def free(self, typed: str) -> str:
        """Let the next browser that gives this name be that player. Returns the name."""
        with self._history() as history:
            name = profile_of(history, typed).name
            if name in (FIRST_PLAYER, profile_of(history).name):
                raise InputError(f"{quoted(name)} is the host's name, which no visitor may have")
            if name not in history.players():
                raise InputError(f"no player is called {quoted(name)}")
            _keep(history, Seat(name))
            return name

    def back_up(self) -> None:
        """Check the history and refresh its backup, which visitors' games leave to the server."""
        with self._history() as history:
            history.maintain()
            history.players()  # a read reports any damage that the check found

    @contextmanager
    def _history(self) -> Iterator[History]:
        # A game plays on without its history. Here, that would make every name look unused.
        history = History(self.path, _give_up, _PATIENCE)
        try:
            yield history
            history.flush()
        finally:
            history.database.disconnect()


def _give_up(trouble: str) -> NoReturn:
    raise HistoryTrouble(trouble)


def _seats(history: History) -> list[Seat]:
    return history.read(
        "SELECT name, value FROM notes WHERE name GLOB ? ORDER BY name COLLATE NOCASE",
        (f"{_NOTE}/*",),
        lambda note, value: Seat(note.partition("/")[2], *json.loads(value)),
    )


def _keep(history: History, seat: Seat) -> None:
    Profile(history, seat.name).remember(_NOTE, [seat.browser, seat.removed])


def _key(name: str) -> str:
    """The same for names that differ only in case, or in how their letters are encoded."""
    return unicodedata.normalize("NFKC", name).casefold()
