"""The game without a screen: arithmetic, checker, solver, rounds, coach and history."""

from typing import TYPE_CHECKING

from make24.core.checker import check
from make24.core.errors import InputError

if TYPE_CHECKING:
    from make24.core.solver import solve

__all__ = ["InputError", "check", "solve"]


def __getattr__(name: str) -> object:
    # The solver brings NumPy, and a round starts without either.
    if name == "solve":
        from make24.core.solver import solve

        return solve
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
