"""The few array idioms that the search is made of."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]


def changes(array: Array) -> Array:
    """Where an entry differs from the one before it."""
    differs = np.empty(len(array), bool)
    differs[:1] = True
    np.not_equal(array[1:], array[:-1], out=differs[1:])
    return differs


def spread(start: Array, count: Array) -> tuple[Array, Array]:
    """Ranges laid end to end: which range each place belongs to, and the number there."""
    which = np.arange(len(count)).repeat(count)
    return which, np.arange(len(which)) + (start - count.cumsum() + count)[which]


def lots(work: Array, each: int) -> list[int]:
    """Where to cut a row of jobs into lots of about so much work, both ends included."""
    return [*changes((work.cumsum() - work) // each).nonzero()[0].tolist(), len(work)]
