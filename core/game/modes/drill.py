"""Drill: hands that can't be solved without one technique."""

from typing import ClassVar

from make24.core.coach.grade import Graded
from make24.core.coach.lessons import TECHNIQUES
from make24.core.game.mode import Mode
from make24.core.game.settings import Settings


class Drill(Mode):
    name = "drill"
    title = "Drill"
    blurb = "Hands that need one technique."
    choices = ("rounds", "seconds")
    presets: ClassVar[dict[str, int]] = {"rounds": 5, "seconds": 0}
    any_rules = False

    @classmethod
    def admits(cls, settings: Settings, hand: Graded) -> bool:
        return settings.technique in hand.grade.needs

    @property
    def heading(self) -> str:
        return f"{self.title} · {TECHNIQUES[self.settings.technique].name}"
