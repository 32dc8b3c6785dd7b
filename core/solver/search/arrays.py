"""Three array idioms that the search uses throughout."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]


def run_starts(array: Array) -> Array:
    """True where an entry differs from the one before it."""
    differs = np.empty(len(array), bool)
    differs[:1] = True
    np.not_equal(array[1:], array[:-1], out=differs[1:])
    return differs


def expand_ranges(start: Array, count: Array) -> tuple[Array, Array]:
    """For each number in each range: the index of its range, and the number.

    Starts [5, 9] and counts [2, 1] give [0, 0, 1] and [5, 6, 9].
    """
    which = np.arange(len(count)).repeat(count)
    return which, np.arange(len(which)) + (start - count.cumsum() + count)[which]


def batch_bounds(work: Array, per_batch: int) -> list[int]:
    """Where to cut a list of jobs into batches of about so much work, both ends included."""
    return [*run_starts((work.cumsum() - work) // per_batch).nonzero()[0].tolist(), len(work)]
