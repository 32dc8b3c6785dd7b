"""The hand whose targets run furthest from 1 without a gap."""

from itertools import combinations, count
from math import comb

from make24.core.cards import LARGEST_NUMBER
from make24.core.errors import InputError
from make24.core.house import rules_named
from make24.core.progress import OnProgress, ignore_progress, watched
from make24.core.puzzle import FEWEST_NUMBERS, Hand
from make24.core.rules import Rules
from make24.core.solver.general.reach import each_reached
from make24.core.solver.search.arithmetic import INT64_LIMIT
from make24.core.solver.search.reach import targets, unbroken_run

MOST_HANDS = {2: 50_000, 3: 50_000, 4: 50_000, 5: 10_000, 6: 2_000, 7: 40, 8: 1}
"""By size of hand, how many `best_hand` will try under plain rules."""
MOST_GENERAL_HANDS = {2: 50_000, 3: 20_000, 4: 5_000, 5: 500, 6: 100}
MOST_HANDS_WITH_EXTRAS = {2: 20_000, 3: 2_000, 4: 250, 5: 1}


def best_hand(
    size: int, among: range, rules: str | Rules = "24", *, progress: OnProgress | None = None
) -> tuple[Hand, int]:
    """The hand of different numbers with the longest run, and that run. Ties go to the lowest."""
    rules, progress = rules_named(rules), progress or ignore_progress
    if not FEWEST_NUMBERS <= size <= rules.most_cards:
        raise InputError(f"a hand has {FEWEST_NUMBERS} to {rules.most_cards} numbers, not {size}")
    lowest = -LARGEST_NUMBER if rules.has_negative_cards else 0
    if among and not all(lowest <= end <= LARGEST_NUMBER for end in (among[0], among[-1])):
        raise InputError(f"a number must be from {lowest:,} to {LARGEST_NUMBER:,}")
    if not (hands := comb(len(among), size)):
        raise InputError(f"{len(among)} numbers are too few for a hand of {size} different ones")
    if hands > (most := _most_hands(size, max(among), rules)):
        raise InputError(f"that is {hands:,} hands to try: the limit for such hands is {most:,}")
    best: tuple[Hand, int] = (), -1
    for hand in watched(combinations(sorted(among), size), hands, progress):
        if (run := _run(hand, rules)) > best[1]:
            best = hand, run
    progress(1.0)
    return best


def _most_hands(size: int, largest: int, rules: Rules) -> int:
    if not rules.is_plain:
        return (MOST_HANDS_WITH_EXTRAS if rules.extras else MOST_GENERAL_HANDS)[size]
    # Past 64 bits, each hand takes some ten times as long.
    return max(MOST_HANDS[size] // (10 if largest**size > INT64_LIMIT else 1), 1)


def _run(hand: Hand, rules: Rules) -> int:
    if rules.is_plain:
        return unbroken_run(targets(hand, rules))
    return next(target for target, made in each_reached(hand, rules, count(1)) if not made) - 1
