"""A racer's link to the room. It never waits for a lock: what can't be done now is done later."""

import sqlite3
from contextlib import closing, suppress

from make24.core.history.damage import error_code
from make24.core.history.history import History
from make24.core.history.profile import Profile
from make24.core.race.presence import hold, room_is_open, seat_lock
from make24.core.race.race import Phase, Race
from make24.core.race.room import Room, hold_up, save_leftovers
from make24.core.race.standings import Seat
from make24.core.records import Attempt

_LAST_PATIENCE = 2.0  # seconds


class Link:
    def __init__(self, profile: Profile) -> None:
        self._history, self._name = profile
        self.race: Race | None = None
        """As it last stood. None until a room opens."""
        self.hosted = False
        self.played: dict[int, Attempt] = {}
        """This racer's attempts in the race, by the number of the hand."""
        self.held_up = ""
        """Why an attempt can't be sent, such as a full disk."""
        self.shut_out = ""
        """Why no seat can be taken, as when the room is another account's."""
        self._room: Room | None = None
        self._seat: sqlite3.Connection | None = None
        self._joined: str | None = None
        """The id of the race."""
        self._unsent: list[tuple[str, int, Attempt]] = []

    @property
    def name_in_use(self) -> bool:
        return self.hosted and self._seat is None

    @property
    def joined(self) -> bool:
        return self.race is not None and self._joined == self.race.id

    def poll(self) -> None:
        was_hosted, self.hosted = self.hosted, room_is_open(self._history)
        self.shut_out = self._listen()
        self._send()
        if was_hosted and not self.hosted:
            self._save_result()
            self._disconnect()

    def hand_in(self, attempt: Attempt) -> None:
        assert self.race
        self.played[self.race.number] = attempt
        self._unsent.append((self.race.id, self.race.number, attempt))
        self._send()

    def close(self, give_up_seat: bool) -> None:
        """A seat that is not given up waits for the racer's next process."""
        if self._joined and self.hosted and (give_up_seat or self._unsent):
            with suppress(sqlite3.Error), closing(Room(self._history, _LAST_PATIENCE)) as room:
                for unsent in self._unsent:
                    room.hand_in(*unsent)
                room.set_seat(self._joined, self._name, taken=not give_up_seat)
        self._joined = None
        self._disconnect()

    def _listen(self) -> str:
        """Hear the news, and take a seat. Returns why no seat can be had, if that is so."""
        try:
            if self.hosted:
                self._seat = self._seat or hold(seat_lock(self._history, self._name))
                self._room = self._room or Room(self._history, patience=0)
            if self._room:
                self.race = self._room.news() or self.race
                self._join(self._room)
        except sqlite3.Error as error:
            has_no_tables_yet = error_code(error) == sqlite3.SQLITE_ERROR
            return "" if self.joined or has_no_tables_yet else hold_up(error)
        except OSError as error:
            return "" if self.joined else str(error.strerror)
        return ""

    def _join(self, room: Room) -> None:
        if self.race and self.hosted and self._seat and not self.joined:
            room.set_seat(self.race.id, self._name, taken=True)
            self.played = room.attempts_by(self.race.id, self._name)
            self._joined = self.race.id

    def _send(self) -> None:
        try:
            while self._room and self._unsent:
                self._room.hand_in(*self._unsent[0])
                del self._unsent[0]
            self.held_up = ""
        except sqlite3.Error as error:
            self.held_up = hold_up(error)

    def _save_result(self) -> None:
        """For a host that was lost in the last review. Only the podium saves the results."""
        race = self.race
        is_whole = race and race.phase is Phase.REVIEW and race.number == race.rounds
        if race and is_whole and self.played and race.standing_of(self._name):
            self._history.save(Seat(attempts=self.played).result())

    def _disconnect(self) -> None:
        """Saving is the host's job, but the host may be gone."""
        if self._unsent:
            self._history.save(*(attempt for _, _, attempt in self._unsent))
            self._unsent.clear()
        if self._room:
            save_leftovers(self._history)
            self._room.close()
        if self._seat:
            self._seat.close()
        self._room = self._seat = None


def is_racing(history: History, name: str) -> bool:
    """Whether this player is in an open room's standings, or has been removed from them."""
    if room_is_open(history):
        with suppress(sqlite3.Error), closing(Room(history, _LAST_PATIENCE)) as room:
            race = room.news()
            return bool(race and (race.standing_of(name) or name in race.removed))
    return False


def has_seat(profile: Profile) -> bool:
    """Whether an open race has a seat for this player, who has neither left nor been removed."""
    history, name = profile
    if room_is_open(history):
        with suppress(sqlite3.Error), closing(Room(history, patience=0)) as room:
            if race := room.news():
                return name in room.seated(race.id) - set(race.removed)
    return False
