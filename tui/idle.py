"""The search for a hand, done in short spells so that keys get their turn."""

from collections.abc import Callable
from time import perf_counter

SEARCHING = "Looking for a hand that suits these house rules…"
UNNOTICED = 0.25  # seconds: a shorter wait for a hand needs no word of explanation
BETWEEN_SPELLS = 0.01  # seconds, while the player waits for the hand
_SPELL = 0.025  # seconds, after which keys get their turn


def work_a_spell(
    step: Callable[[], bool], seconds: float = _SPELL, now: Callable[[], float] = perf_counter
) -> bool:
    """Repeats a step that says whether there is more to do, and then says so itself."""
    end = now() + seconds
    while step():
        if now() > end:
            return True
    return False
