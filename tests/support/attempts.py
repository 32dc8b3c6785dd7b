"""Attempts made directly, for tests that need no game."""

from datetime import UTC, datetime
from itertools import combinations_with_replacement, cycle

from make24.core.coach.skill import Skill
from make24.core.records import Attempt, Outcome

NOON = datetime(2026, 3, 2, 12, tzinfo=UTC)
_HANDS = cycle(combinations_with_replacement(range(1, 14), 4))


def attempt(seconds=10.0, outcome=Outcome.SOLVED, **changes):
    """An attempt at a hand of 24 that was not played lately."""
    fields = {
        "id": "1",
        "player": "Red",
        "at": NOON,
        "points": 0,
        "game": "1",
        "mode": "practice",
        "rules": "24",
        "numbers": next(_HANDS),
        "target": 24,
        "hints": 0,
        "answers": (),
        "par": 6.0,
        "techniques": ("factor_pair",),
        "rated": True,
    }
    solved = outcome is Outcome.SOLVED
    return Attempt(seconds=seconds, outcome=outcome, solved=solved, **fields | changes)


def misses(count, seconds=60, **changes):
    return [attempt(seconds, Outcome.TIMED_OUT, **changes) for _ in range(count)]


def wins(count, seconds, **changes):
    return [attempt(seconds, **changes) for _ in range(count)]


def after(*attempts):
    """The skill that follows from these attempts."""
    skill = Skill()
    for each in attempts:
        skill.learn(each)
    return skill
