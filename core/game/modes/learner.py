"""For learners: only hands that can be solved in whole numbers."""

from typing import ClassVar

from make24.core.coach.grade import Graded
from make24.core.game.mode import Mode
from make24.core.game.settings import Settings


class Learner(Mode):
    name = "learner"
    title = "No fractions"
    blurb = "For learners: every hand works out in whole numbers."
    presets: ClassVar[dict[str, int]] = {"seconds": 0}

    @classmethod
    def admits(cls, settings: Settings, hand: Graded) -> bool:
        return super().admits(settings, hand) and "fraction" not in hand.grade.needs
