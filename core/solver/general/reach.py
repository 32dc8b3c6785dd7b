"""The whole targets that a hand reaches."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from make24.core.errors import InputError
from make24.core.progress import OnProgress, watched
from make24.core.puzzle import Hand
from make24.core.rules import Rules
from make24.core.solver.general.hand import Card
from make24.core.solver.general.search import Search

FEW_TARGETS = 1_000
"""Up to this many are searched for one at a time. For more, or for a small hand, every value is
worked out."""
MOST_CARDS_FORWARDS = 4
"""With the extra operators, more cards than this make too many values to work out."""
MISSES_PER_CARD = 2
"""A miss takes a whole search. After a few, larger tables cost less than searching on."""


def whole_targets(hand: Hand, rules: Rules, within: range, progress: OnProgress) -> list[int]:
    has_few_values = len(hand) <= (2 if rules.extras else MOST_CARDS_FORWARDS)
    if len(within) <= FEW_TARGETS and not has_few_values:
        found = []
        for target, is_made in watched(each_reached(hand, rules, within), len(within), progress):
            found += [target] * is_made
    elif rules.extras and len(hand) > MOST_CARDS_FORWARDS:
        raise InputError(
            f"these {len(hand)} numbers make too many values to search for so many targets: "
            f"the limit for them is at most {FEW_TARGETS:,} targets at a time"
        )
    else:
        found = [each for each in _whole_values(hand, rules, progress) if each in within]
    progress(1.0)
    return sorted(found)


def each_reached(hand: Hand, rules: Rules, targets: Iterable[int]) -> Iterator[tuple[int, bool]]:
    """Each target, and whether the hand makes it."""
    cards, misses = [*map(Card.of, hand)], 0
    quick, search = Search(cards, rules, whole=True), Search(cards, rules)
    quick.tabled_size = max(quick.tabled_size, min(len(hand), MOST_CARDS_FORWARDS) - 1)
    for target in targets:
        is_made = quick.reaches((target, 1))
        if not is_made:
            is_made, misses = search.reaches((target, 1)), misses + 1
        if misses == MISSES_PER_CARD * len(hand):
            quick.tabled_size = search.tabled_size = min(len(hand) - 1, MOST_CARDS_FORWARDS)
        yield target, is_made


def _whole_values(hand: Hand, rules: Rules, progress: OnProgress) -> set[int]:
    search, made = Search(map(Card.of, hand), rules), set[int]()
    for group in search.usable:
        for batch in watched(search.tables.in_batches(group), len(search.hand.groups), progress):
            made.update(top for top, low in batch if low == 1)
    if not rules.exponents:
        return made
    # What can be made without any power may have no way with one.
    others = frozenset(each for each in rules.operators if not each.is_power)
    doubtful = made & _whole_values(hand, replace(rules, operators=others, exponents=()), progress)
    return made - {target for target, is_made in each_reached(hand, rules, doubtful) if not is_made}
