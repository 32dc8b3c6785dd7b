"""The host of a race: it deals, keeps the clock and the score, and saves what is played."""

import sqlite3
from math import ceil
from typing import Any

from msgspec.structs import replace

from make24.core.game.clock import Clock
from make24.core.game.hands import Hands
from make24.core.game.modes.race import RACE
from make24.core.game.setup import Setup
from make24.core.history.history import History
from make24.core.puzzle import hand_to_json
from make24.core.race.opening import open_room
from make24.core.race.presence import is_held, seat_lock
from make24.core.race.race import Deal, Phase, Race
from make24.core.race.room import hold_up, save_leftovers
from make24.core.race.standings import Seat, standings
from make24.core.teaching.study import explained

# In seconds.
COUNTDOWN = 3
LAST_CALL = 5
REVIEW = 15
GRACE = 1
"""After a hand's time is up, for its last attempts to arrive."""
RECONNECT = 15
"""A hand waits for a racer whose game was running this shortly before it began."""


class Host:
    """Opens the room, or raises `InputError`. `tick` is to be called a few times a second."""

    race: Race
    source: Setup
    """As it was given: a practice, a drill or a pack."""
    setup: Setup
    """The same hands, as a race."""
    held_up = ""
    """Why the race stands still, such as a full disk."""

    def __init__(self, history: History, setup: Setup, hands: Hands, clock: Clock) -> None:
        """`hands` are the setup's. The first should have been found, since that may be refused."""
        self._history, self._now = history, clock.seconds
        self._removed: set[str] = set()
        self._published: Race | None = None
        self._last_row = 0
        self._prepare(setup, hands)
        self._lock, self._room = open_room(history)
        self.tick()

    def new_race(self, setup: Setup, hands: Hands) -> None:
        """Go to the lobby of another race. Those in the room come along."""
        self._prepare(setup, hands)
        self.tick()

    def tick(self) -> None:
        try:
            self._take_attempts()
            self._take_seats()
            if self._is_due():
                self._publish()  # the race moves on only if the racers can be told
                (self._review if self.race.phase is Phase.HAND else self._move_on)()
            if self.race != self._published:
                self._publish()
            self.held_up = ""
        except sqlite3.OperationalError as error:  # the next tick tries again
            self.held_up = hold_up(error)

    def search_ahead(self) -> bool:
        """Do a little of the search for the next hand, and say whether there is more to do."""
        return self._hands.search_ahead()

    def advance(self) -> None:
        """Start the race, or end a review."""
        if self.race.phase in (Phase.LOBBY, Phase.REVIEW):
            self._change(next_at=self._now())
        self.tick()

    def last_call(self) -> None:
        """Leave only a few seconds of the hand in play."""
        hand, now = self.race.hand, self._now()
        if hand and hand.starts_at <= now < hand.ends_at - LAST_CALL:
            self._change(hand=replace(hand, limit=ceil(now - hand.starts_at) + LAST_CALL))
        self.tick()

    def hold(self) -> None:
        """Stay on this review until `advance`."""
        self._change(next_at=None)
        self.tick()

    def finish(self) -> None:
        """Go from a review to the podium. Only a race that ran to its end has results."""
        if self.race.phase is not Phase.REVIEW:
            return
        self._change(phase=Phase.PODIUM, next_at=None)
        self._save_results()

    def remove(self, name: str) -> None:
        """Put a racer out for as long as the room is open. What they played stays saved."""
        self._removed.add(name)
        self.tick()

    def readmit(self, name: str) -> None:
        self._removed.discard(name)
        self._save_results()
        self.tick()

    def close(self) -> None:
        if self.race.closed:
            return
        self.tick()
        if self.race.phase is Phase.HAND and self._is_due():  # it was held up, and may be the last
            self._review()
        self.finish()
        self._change(closed=True, next_at=None)
        self.tick()
        self._room.close()
        save_leftovers(self._history)
        self._lock.close()

    def _save_results(self) -> None:
        """The history takes each only once."""
        if self.race.phase is Phase.PODIUM and self.race.number == self.race.rounds:
            seats = self._listed().values()
            self._history.save(*(seat.result() for seat in seats if seat.attempts))

    def _prepare(self, source: Setup, hands: Hands) -> None:
        setup = _as_race(source)
        self.source, self.setup, self._hands = source, setup, hands
        self._seats: dict[str, Seat] = {}
        self.race = Race.of(setup)

    def _change(self, **fields: Any) -> None:
        self.race = replace(self.race, **fields)

    def _publish(self) -> None:
        self._room.publish(self.race)
        self._published = self.race

    def _is_due(self) -> bool:
        """Whether it is time for the next phase."""
        if self.race.phase is Phase.HAND:
            return self._hand_is_over()
        return self.race.next_at is not None and self._now() >= self.race.next_at

    def _take_attempts(self) -> None:
        arrived = self._room.attempts_after(self.race.id, self._last_row)
        for row, number, attempt in arrived:
            self._seats.setdefault(attempt.player, Seat()).attempts[number] = attempt
            self._last_row = row
        if arrived:
            self._room.save_attempts()

    def _take_seats(self) -> None:
        race, now = self.race, self._now()
        seated = self._room.seated(race.id) - self._removed
        here = {name for name in seated if is_held(seat_lock(self._history, name))}
        face_down = race.hand is not None and now < race.hand.starts_at
        next_hand = race.number if face_down else race.number + 1
        for name in seated | self._seats.keys():
            seat = self._seats.setdefault(name, Seat())
            seat.first_hand = (seat.first_hand or next_hand) if name in seated else None
            seat.last_seen = now if name in here else seat.last_seen
        self._change(
            standings=standings(self._listed(), here, race.number),
            removed=tuple(sorted(self._removed)),
        )

    def _listed(self) -> dict[str, Seat]:
        """Someone who has left keeps their place, if they played."""
        return {
            name: seat
            for name, seat in self._seats.items()
            if (seat.first_hand or seat.attempts) and name not in self._removed
        }

    def _hand_is_over(self) -> bool:
        hand, number = self.race.hand, self.race.number
        assert hand
        awaited = any(
            each.may_play(number)
            and not each.finish
            and self._seats[each.name].last_seen >= hand.starts_at - RECONNECT
            for each in self.race.standings
        )
        all_done = not awaited and any(each.finish for each in self.race.standings)
        return all_done or self._now() >= hand.ends_at + GRACE

    def _review(self) -> None:
        assert self.race.hand
        study = explained(self.race.hand.puzzle)
        self._change(phase=Phase.REVIEW, study=study, next_at=self._now() + REVIEW)

    def _move_on(self) -> None:
        hand = next(self._hands, None) if self.race.number < self.race.rounds else None
        if hand is None:
            self.finish()
            return
        (numbers, target, rules), limit = hand.puzzle, self.setup.settings.seconds or None
        starts_at = self._now() + COUNTDOWN
        deal = Deal(hand_to_json(numbers), target, rules.name, hand.grade, starts_at, limit)
        number = self.race.number + 1
        self._change(phase=Phase.HAND, number=number, hand=deal, study=None, next_at=None)
        self._take_seats()


def _as_race(setup: Setup) -> Setup:
    """The hands of a practice, a drill or a pack, to be raced on a board of their own."""
    labels = RACE.labels._replace(subject=setup.mode.labels.subject)
    mode = setup.mode._replace(name=RACE.name, labels=labels, policy=RACE.policy)
    return setup._replace(mode=mode, settings=setup.settings._replace(mode=RACE.name))
