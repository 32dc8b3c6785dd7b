"""Streak: no clock and ever harder hands, until the player gives up."""

from collections.abc import Iterator

from make24.core.coach.grade import Graded
from make24.core.game.dealing import rising
from make24.core.game.mode import Mode, Played
from make24.core.game.round import Round
from make24.core.records import Outcome


class Streak(Mode):
    name = "streak"
    title = "Streak"
    blurb = "No clock, ever harder, one skip. Giving up ends it."
    choices = ("deck",)
    gives_hints = False

    def deal(self) -> Iterator[Graded]:
        return rising(self.pool, self.rng, steps=30)

    def limit(self, hand: Graded, played: Played) -> None:
        return None

    def points(self, ended: Round) -> int:
        return int(ended.outcome is Outcome.SOLVED)

    def may_skip(self, played: Played) -> bool:
        return all(attempt.solved for attempt in played)

    def is_over(self, played: Played) -> bool:
        return bool(played) and played[-1].outcome is Outcome.GAVE_UP

    def progress(self, played: Played) -> str:
        return f"Hand {len(played) + 1} · {'one skip' if self.may_skip(played) else 'no skip'} left"
