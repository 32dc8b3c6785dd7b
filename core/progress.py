"""Telling a caller how far a long search has come. The caller may raise to end it."""

from collections.abc import Callable
from typing import TypeAlias

OnProgress: TypeAlias = Callable[[float], None]


def ignore_progress(share: float) -> None:
    """Progress that nobody watches."""


def stretch(progress: OnProgress, start: float, end: float) -> OnProgress:
    """The progress of one stage, which takes up this stretch of the whole."""
    return lambda share: progress(start + float(share) * (end - start))
