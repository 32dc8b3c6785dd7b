"""The whole targets that a hand reaches."""

from collections.abc import Iterable
from itertools import count

import numpy as np

from make24.core.errors import InputError
from make24.core.house import rules_named
from make24.core.progress import OnProgress, ignore_progress, stretch
from make24.core.puzzle import GivenCard, Hand, make_hand, make_targets
from make24.core.rule_sets import KRYPTO
from make24.core.rules import Rules
from make24.core.solver.search.forwards import whole_values_below
from make24.core.solver.search.meeting import Search, reached_among
from make24.core.solver.search.tables import Tables

MOST_PAIRS = 30_000_000
"""The most pairs of values that working forwards may have to join in its last step."""
ESTIMATE_SIZE = 4
"""That number of pairs is estimated from the tables of groups up to this size."""
FEW_TARGETS = 1_000
"""Up to this many targets may be searched for instead of working forwards."""
WORTH_SEARCHING = 500_000
"""With more pairs than this to join, it is quicker to search for a few targets."""
PAIRS_PER_SEARCH = 2_000_000
MOST_PAIRS_SEARCHED = 400_000_000
"""Over all the searches of one call."""
QUICK_PASS_CAP = 30_000
"""Before searching, a quick pass works forwards through whole values under this."""


def targets(
    numbers: Iterable[GivenCard],
    rules: str | Rules = "24",
    *,
    within: range | None = None,
    progress: OnProgress | None = None,
) -> list[int]:
    """The whole targets that the hand reaches, rising."""
    rules, progress = rules_named(rules), progress or ignore_progress
    hand = make_hand(numbers, rules)
    if not (within := make_targets(within, rules)):
        return []
    tables = Tables(hand, rules)
    for size in range(2, min(len(hand), ESTIMATE_SIZE + 1)):
        tables.grow(size)
    pairs = _estimated_pairs(tables, len(hand))
    reached, limit = None, FEW_TARGETS
    if len(within) <= FEW_TARGETS and pairs > WORTH_SEARCHING:
        reached, limit = _by_searching(hand, rules, within, progress)
    if reached is None and pairs > MOST_PAIRS:
        raise InputError(
            f"these {len(hand)} numbers make too many values to search for so many targets: "
            f"the limit for them is at most {limit:,} targets at a time"
        )
    if reached is None:
        reached = _by_working_forwards(tables, within, progress)
    progress(1.0)
    return reached


def _estimated_pairs(tables: Tables, size: int) -> float:
    """An estimate of the pairs in the last step, from how fast the tables have grown so far."""
    if size <= ESTIMATE_SIZE + 1:
        return 0
    sizes = tables.groups.sizes
    rows = [tables.count[sizes == known].mean() for known in range(ESTIMATE_SIZE + 1)]
    while len(rows) < size:
        rows.append(rows[-1] ** 2 / max(rows[-2], 1) * 1.1)
    _, small, large = tables.groups.splits(size)
    return float(np.take(rows, sizes[small]) @ np.take(rows, sizes[large]))


def _by_working_forwards(
    tables: Tables, within: range, progress: OnProgress, cap: int | None = None
) -> list[int]:
    made = whole_values_below(tables, max(within[0], within[-1]) + 1, progress, cap)
    return list(filter(within.__contains__, made.tolist()))


def _by_searching(
    hand: Hand, rules: Rules, within: range, progress: OnProgress
) -> tuple[list[int] | None, int]:
    """The quick pass reaches most targets, and the rest are searched for a few at a time.

    Gives the targets reached, or None if too many need a search, and how many may need one.
    """
    quick = Tables(hand, KRYPTO if rules.least_step is None else rules)
    reached = set(_by_working_forwards(quick, within, stretch(progress, 0.0, 0.0), QUICK_PASS_CAP))
    rest = [target for target in within if target not in reached]
    pairs_each = Search(hand, [max(rest)], rules).pairs_tried + 1 if rest else 1
    limit = MOST_PAIRS_SEARCHED // pairs_each
    if len(rest) > limit:
        return None, limit
    at_once = min(max(PAIRS_PER_SEARCH // pairs_each, 1), 100)
    for done in range(0, len(rest), at_once):
        progress(done / len(rest))
        reached.update(reached_among(hand, rest[done : done + at_once], rules))
    return sorted(reached), limit


def unbroken_run(reachable: Iterable[int]) -> int:
    """The last of 1, 2, 3, … before the first that is missing."""
    reached = set(reachable)
    return next(target for target in count(1) if target not in reached) - 1
