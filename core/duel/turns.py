"""How each side played a hand, and who takes it."""

from collections.abc import Sequence
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from make24.core import checker
from make24.core.game.clock import in_tenths
from make24.core.operators import distance
from make24.core.puzzle import Puzzle
from make24.core.records import Attempt, Count, Outcome, Text

HANDS_TO_WIN = 5
YOU = "You"


class Turn(Struct, frozen=True, array_like=True, omit_defaults=True):
    """One side's play of one hand. Challenge codes hold these, so add fields only at the end."""

    tenths: Annotated[int, Meta(ge=0, le=10**10)]
    """The time taken, as it is shown. Both ends of a challenge must judge by the same figure."""
    answer: Text = ""
    away: Count | None = 0
    """0 if solved, the distance of a near miss that scores, and None for any other miss."""
    aided: bool = False
    """Whether the hand was paused or a hint was taken."""

    @property
    def seconds(self) -> float:
        return self.tenths / 10

    @property
    def solved(self) -> bool:
        return self.away == 0

    def beats(self, other: "Turn") -> bool:
        """The quicker solution takes a hand, or else the nearer miss. An aided turn takes none."""
        if self.away is None or self.aided:
            return False
        if other.away is None or other.aided:
            return True
        return (
            self.tenths < other.tenths if self.solved and other.solved else self.away < other.away
        )


def turn_of(attempt: Attempt) -> Turn:
    answer = attempt.answers[0] if attempt.answers else ""
    away = 0 if attempt.solved else _near_miss(answer, attempt.puzzle)
    if away and attempt.outcome is Outcome.SKIPPED:  # it was never declared
        answer, away = "", None
    return Turn(in_tenths(attempt.seconds), answer, away, attempt.paused or attempt.hints > 0)


def _near_miss(answer: str, puzzle: Puzzle) -> int | None:
    numbers, target, rules = puzzle
    if not (answer and rules.near_miss):
        return None
    away = distance(checker.check(numbers, answer, target, rules).value or 0, target)
    return int(away) if 0 < away <= rules.near_miss[-1][0] else None


def hands_taken(turns: Sequence[Turn], against: Sequence[Turn]) -> int:
    return sum(map(Turn.beats, turns, against))


class Run(Struct, frozen=True, array_like=True):
    """One side's turns, in order."""

    name: Annotated[str, Meta(max_length=60)]
    turns: tuple[Turn, ...]


class Match(NamedTuple):
    """Two runs over the same hands, to be shown side by side."""

    puzzles: tuple[Puzzle, ...]
    left: Run
    right: Run

    @property
    def score(self) -> tuple[int, int]:
        left, right = self.left.turns, self.right.turns
        return hands_taken(left, right), hands_taken(right, left)

    @property
    def is_won(self) -> bool:
        return HANDS_TO_WIN in self.score

    def until_won(self) -> "Match":
        """Without the hands that come after one side has five, or that only one side played."""
        played = min(len(self.left.turns), len(self.right.turns))
        starts = [self._first(count) for count in range(1, played + 1)]
        return next((each for each in starts if each.is_won), starts[-1])

    def _first(self, count: int) -> "Match":
        left, right = (Run(run.name, run.turns[:count]) for run in (self.left, self.right))
        return Match(self.puzzles[:count], left, right)
