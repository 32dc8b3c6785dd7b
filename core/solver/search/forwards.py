"""Working forwards from the cards to every whole value, with no record of how."""

from itertools import pairwise

import numpy as np

from make24.core.progress import OnProgress, stretch
from make24.core.solver.search.arithmetic import OPERATIONS, Values, whole_results
from make24.core.solver.search.arrays import Array, batch_bounds
from make24.core.solver.search.tables import Tables

PAIRS_PER_TABLE_UPDATE = 100_000
"""Results are held until their groups are done, so this bounds their memory."""


def _fill(tables: Tables, size: int, progress: OnProgress, cap: int | None = None) -> None:
    """Add every value that each group of this size can make, or only those under a cap."""
    whole, small, large = tables.groups.splits(size)
    work = np.bincount(whole, tables.count[small] * tables.count[large])[whole[0] :]
    ends = whole.searchsorted(whole[0] + np.array(batch_bounds(work, PAIRS_PER_TABLE_UPDATE)))
    for first, last in pairwise(ends.tolist()):
        found = []
        for share, pairs in tables.batches(large[first:last], small[first:last], whole[first:last]):
            progress((first + share * (last - first)) / len(whole))
            legal, values = tables.results(pairs)
            group = np.tile(pairs.group, OPERATIONS).compress(legal.ravel())
            kept = values.numerator >= (tables.least_step or 0)
            if cap:
                kept &= values.numerator < cap
            found.append([column.compress(kept) for column in (group, *values)])
        group, numerator, denominator = map(np.concatenate, zip(*found, strict=True))
        tables.add_quickly(group, Values(numerator, denominator))


def whole_values_below(
    tables: Tables, stop: int, progress: OnProgress, cap: int | None = None
) -> Array:
    """The whole values under `stop` that the hand makes, rising."""
    sizes = tables.groups.sizes
    size = int(sizes[-1])
    for smaller in range(int(sizes[tables.group[-1]]) + 1, size):
        # The last table is half of the work, and the earlier ones are next to none.
        _fill(tables, smaller, stretch(progress, 0.0, 0.5 if smaller == size - 1 else 0.0), cap)
    # The whole hand's values are too many to keep, so they are only ticked off.
    reached = np.zeros(stop + 1, bool)
    whole, small, large = tables.groups.splits(size)
    arithmetic = whole_results if tables.least_step is None else None
    for share, pairs in tables.batches(large, small, whole):
        progress(0.5 + share / 2)
        made = tables.results(pairs, arithmetic=arithmetic)[1].numerator
        reached[np.minimum(made, stop).astype(int, copy=False)] = True
    reached[: tables.least_step or 0] = False
    tabulated = tables.values.numerator[tables.usable() & (tables.values.denominator == 1)]
    reached[np.minimum(tabulated, stop).astype(int, copy=False)] = True
    return reached[:stop].nonzero()[0]
