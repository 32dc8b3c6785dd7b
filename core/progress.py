"""Telling a caller how far a long search has come. The caller may raise to end it."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeAlias, TypeVar

Item = TypeVar("Item")
OnProgress: TypeAlias = Callable[[float], None]


def ignore_progress(share: float) -> None:
    """Progress that nobody watches."""


def stretch(progress: OnProgress, start: float, end: float) -> OnProgress:
    """The progress of one stage, which takes up this stretch of the whole."""
    return lambda share: progress(start + float(share) * (end - start))


def watched(items: Iterable[Item], count: int, progress: OnProgress) -> Iterator[Item]:
    """The items, of which there are `count`, with a report before each."""
    for done, item in enumerate(items):
        progress(done / count)
        yield item
