"""The leaderboard: by points, and between equal points by the time that they took."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from math import inf

from msgspec.structs import replace

from make24.core.race.race import Finish, Standing
from make24.core.records import Attempt, Result, result_of


@dataclass
class Seat:
    """What the host knows of a racer."""

    first_hand: int | None = None
    """None while they have left, or are removed."""
    last_seen: float = -inf
    attempts: dict[int, Attempt] = field(default_factory=dict)
    """By the number of the hand."""

    @property
    def points(self) -> int:
        return sum(attempt.points for attempt in self.attempts.values())

    @property
    def seconds(self) -> float:
        """On the hands that scored, so that it gains nothing to come late or to leave."""
        return round(sum(each.seconds for each in self.attempts.values() if each.points), 3)

    @property
    def merit(self) -> tuple[int, float]:
        """The lower, the better."""
        return -self.points, self.seconds

    def result(self) -> Result:
        """For the scoreboard, which thus breaks a tie as the podium does."""
        played = list(self.attempts.values())
        return replace(result_of(played[0].game, played), seconds=self.seconds)


def standings(seats: Mapping[str, Seat], here: Collection[str], hand: int) -> tuple[Standing, ...]:
    """Racers who are level share a place, and are listed by name."""
    merits = {name: seat.merit for name, seat in seats.items()}
    order = sorted(seats, key=lambda name: (merits[name], name.casefold()))
    ranked = [merits[name] for name in order]
    return tuple(
        _standing(name, seats[name], ranked.index(merits[name]) + 1, name in here, hand)
        for name in order
    )


def _standing(name: str, seat: Seat, place: int, here: bool, hand: int) -> Standing:
    solved = sum(attempt.solved for attempt in seat.attempts.values())
    last = seat.attempts.get(hand)
    finish = Finish(last.outcome, last.seconds, last.points) if last else None
    return Standing(name, place, seat.points, solved, seat.first_hand, here, finish)
