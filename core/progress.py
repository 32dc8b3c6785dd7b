"""Telling a caller how far a long search has come. The caller may raise to end it."""

from collections.abc import Callable
from typing import TypeAlias

Progress: TypeAlias = Callable[[float], None]


def unheeded(share: float) -> None:
    """Progress that nobody watches."""


def stretch(progress: Progress, start: float, end: float) -> Progress:
    """The progress of one stage, which takes up this stretch of the whole."""
    return lambda share: progress(start + float(share) * (end - start))
