"""How far a player has come in a course. It all follows from the results of their games."""

from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from make24.core.course.stars import stars
from make24.core.course.units import CHECKPOINT, GUIDED, PARTS, STEPS, units
from make24.core.history.profile import Profile
from make24.core.records import Result
from make24.core.rules import Rules

_TRIES = 2  # checkpoints, each after practice, before the course moves on without a pass
_FOLLOWS = {GUIDED: STEPS, STEPS: CHECKPOINT, CHECKPOINT: GUIDED}


class Place(NamedTuple):
    unit: str
    part: str


class CourseProgress:
    def __init__(self, rules: Rules, results: Iterable[Result] = ()) -> None:
        """`results` are those of the course's games, oldest first."""
        self.units = units(rules)
        self.stars = dict.fromkeys(self.units, 0)
        """The most that each unit's checkpoint has earned."""
        self.latest: tuple[Place, Result] | None = None
        self._played: dict[str, list[str]] = {key: [] for key in self.units}
        for result in results:
            self.add(result)

    @classmethod
    def of(cls, profile: Profile, rules: Rules) -> "CourseProgress":
        results = [result for part in PARTS for result in profile.results(part, rules)]
        return cls(rules, sorted(results, key=lambda result: result.at))

    def add(self, result: Result) -> None:
        board = result.board
        if board and (key := str(board.settings.get("unit"))) in self.units:
            self._played[key].append(board.mode)
            self.latest = Place(key, board.mode), result
            if board.mode == CHECKPOINT:
                self.stars[key] = max(self.stars[key], stars(result))

    def next_part(self, key: str) -> str:
        """After a checkpoint, a unit starts again from its guided hands."""
        return _FOLLOWS[self._played[key][-1]] if self._played[key] else GUIDED

    def next_place(self, experience: str | None) -> Place | None:
        """On from the unit last played, and then back to any left out. None once all are done.

        A player who said that they know the game is not sent below the last unit of the foot.
        """
        ladder = list(self.units)
        foot = sum(not unit.technique for unit in self.units.values())
        lowest = foot - 1 if experience in ("some", "keen") else 0
        start = ladder.index(self.latest[0].unit) if self.latest else lowest
        key = next(filter(self._is_due, ladder[start:] + ladder[lowest:start]), None)
        return Place(key, self.next_part(key)) if key else None

    def _is_due(self, key: str) -> bool:
        tries = sum(pair == (STEPS, CHECKPOINT) for pair in pairwise(self._played[key]))
        return not self.stars[key] and tries < _TRIES
