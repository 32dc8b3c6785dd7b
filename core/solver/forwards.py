"""Working forwards from the cards to every whole value, with no record of how."""

from itertools import pairwise

import numpy as np

from make24.core.progress import OnProgress, stretch
from make24.core.solver.arithmetic import Values, whole_results
from make24.core.solver.arrays import Array, lots
from make24.core.solver.subsets import only
from make24.core.solver.tables import Tables

PAIRS_PER_LOT = 100_000
"""Results wait to be tabulated until a lot of groups is done, so this bounds their memory."""


def fill(tables: Tables, size: int, progress: OnProgress, cap: int | None = None) -> None:
    """Tabulate all that each group of this size can make, or only what is under a cap."""
    whole, small, large = tables.subsets.splits(only(size))
    work = np.bincount(whole, tables.count[small] * tables.count[large])[whole[0] :]
    ends = whole.searchsorted(whole[0] + np.array(lots(work, PAIRS_PER_LOT)))
    for first, last in pairwise(ends.tolist()):
        found = []
        for share, pairs in tables.batches(large[first:last], small[first:last], whole[first:last]):
            progress((first + share * (last - first)) / len(whole))
            legal, values = tables.results(pairs)
            group = np.tile(pairs.group, 6).compress(legal.ravel())
            kept = values.top >= (tables.least_step or 0)
            if cap:
                kept &= values.top < cap
            found.append([column.compress(kept) for column in (group, *values)])
        group, top, bottom = map(np.concatenate, zip(*found, strict=True))
        tables.add_unlinked(group, Values(top, bottom))


def wholes_below(
    tables: Tables, beyond: int, progress: OnProgress, cap: int | None = None
) -> Array:
    """The whole values under `beyond` that the hand makes, rising."""
    sizes = tables.subsets.sizes
    size = int(sizes[-1])
    for part in range(int(sizes[tables.group[-1]]) + 1, size):
        # The last table is half of the work, and the earlier ones are next to none.
        fill(tables, part, stretch(progress, 0.0, 0.5 if part == size - 1 else 0.0), cap)
    reached = np.zeros(beyond + 1, bool)
    whole, small, large = tables.subsets.splits(only(size))
    arithmetic = whole_results if tables.least_step is None else None
    for share, pairs in tables.batches(large, small, whole):
        progress(0.5 + share / 2)
        made = tables.results(pairs, arithmetic=arithmetic)[1].top
        reached[np.minimum(made, beyond).astype(int, copy=False)] = True
    reached[: tables.least_step or 0] = False
    top, bottom = tables.values
    reached[top[tables.usable() & (bottom == 1) & (top < beyond)].astype(int, copy=False)] = True
    return reached[:beyond].nonzero()[0]
