"""Drill: hands that can't be solved without one technique."""

from make24.core.game.dealing import Dealing
from make24.core.game.mode import Labels, Mode
from make24.core.teaching.syllabus import syllabus

DRILL = Mode(
    "drill",
    Labels(
        "Drill",
        "Hands that need one technique.",
        subject=lambda settings: syllabus(settings.rules)[settings.technique].name,
    ),
    Dealing(admits=lambda hand, settings: settings.technique in hand.grade.needs),
    options=("rounds", "seconds", "cards", "large", "finish"),
    presets={"rounds": 5, "seconds": 0, "large": None},
    needs="technique",
)
