"""Work that is done between ticks of a screen's clock, while the player is thinking."""

from collections.abc import Callable
from time import perf_counter

_SPELL = 0.025  # seconds, after which keys get their turn


def work_a_spell(step: Callable[[], bool]) -> bool:
    """Repeats a step that says whether there is more to do, and then says so itself."""
    end = perf_counter() + _SPELL
    while step():
        if perf_counter() > end:
            return True
    return False
