"""A rival is a source of turns: a bot, or the replay of a recorded game."""

from random import Random
from typing import NamedTuple, Protocol

from make24.core.coach.grade import Grade
from make24.core.coach.population import median_time, noise_at
from make24.core.coach.skill import Skill
from make24.core.coach.training import LONGEST_CLOCK
from make24.core.duel.turns import Run, Turn
from make24.core.game.clock import in_tenths
from make24.core.game.settings import BOT_PACES

_QUICKEST = 1.0  # seconds: nobody types an answer in less


class Rival(Protocol):
    @property
    def name(self) -> str: ...

    def turn(self, number: int, grade: Grade, limit: float | None) -> Turn:
        """Its play of the hand with this number, counted from 0."""


class Bot(NamedTuple):
    """Its times are drawn from the skill model, with a person's spread from hand to hand."""

    level: str
    player: Skill
    """An even bot follows this, so it is still even after the rating has moved."""
    seed: int | None

    @property
    def name(self) -> str:
        return f"Bot ({self.level})"

    def turn(self, number: int, grade: Grade, limit: float | None) -> Turn:
        if pace := BOT_PACES[self.level]:
            usual = median_time(grade.par, pace)
        else:
            pace, usual = self.player.pace, self.player.usual_time(grade.par, grade.techniques)
        luck = Random(f"{self.seed}/{number}").lognormvariate(0, noise_at(pace))
        needed, patience = max(_QUICKEST, usual * luck), limit or LONGEST_CLOCK
        return Turn(in_tenths(min(needed, patience)), away=0 if needed < patience else None)


class Replay(NamedTuple):
    run: Run

    @property
    def name(self) -> str:
        return self.run.name

    def turn(self, number: int, grade: Grade, limit: float | None) -> Turn:
        return self.run.turns[number]
