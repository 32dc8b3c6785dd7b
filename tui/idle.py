"""Work that is done between ticks of a screen's clock, while the player is thinking."""

from collections.abc import Callable
from time import perf_counter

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
