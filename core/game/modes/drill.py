"""Drill: hands that can't be solved without one technique."""

from make24.core.game.dealing import Dealing
from make24.core.game.mode import Labels, Mode
from make24.core.game.settings import Settings
from make24.core.rule_sets import TWENTY_FOUR
from make24.core.teaching.syllabus import syllabus


def _subject(settings: Settings) -> str:
    game = "" if settings.rules is TWENTY_FOUR else f"{settings.rules.title} · "
    return game + syllabus(settings.rules)[settings.technique].name


DRILL = Mode(
    "drill",
    Labels("Drill", subject=_subject),
    Dealing(admits=lambda hand, settings: settings.technique in hand.grade.needs),
    options=("rounds", "seconds", "cards", "large", "finish"),
    presets={"rounds": 5, "seconds": 0, "large": None},
    needs="technique",
)
