"""The general engine's answers about one goal."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import islice

from make24.core.arithmetic import Number
from make24.core.errors import InputError, TooManySolutions
from make24.core.expression import Expression, Rpn
from make24.core.progress import OnProgress
from make24.core.puzzle import Hand, Puzzle, spell
from make24.core.rules import Rules
from make24.core.solver.general.hand import Card
from make24.core.solver.general.listing import Listing
from make24.core.solver.general.nearest import nearest_value
from make24.core.solver.general.search import Search
from make24.core.solver.listing.sameness import canonical
from make24.core.solver.listing.solution import Solution

LAST_PLACE = 2_000
"""In a list too long to give in full, `position` looks no further than this."""

kept_listing = lru_cache(maxsize=6)(Listing)
"""A hand's reveal comes after a few more have been graded, in dealing the next one."""


def _listing(cards: Iterable[Expression], goal: Number, rules: Rules) -> Listing:
    return kept_listing(tuple(sorted(map(Card.of, cards))), goal.as_integer_ratio(), rules)


def solve(puzzle: Puzzle, limit: int | None, progress: OnProgress) -> list[Solution]:
    listing = _listing(*puzzle)
    if limit is None and listing.is_too_long:
        raise TooManySolutions
    solutions = [entry.solution for entry in islice(listing.entries(progress), limit)]
    progress(1.0)
    return solutions


def position(rpn: Rpn, puzzle: Puzzle) -> int:
    listing, key = _listing(*puzzle), canonical(rpn)
    for place, entry in enumerate(listing.entries()):
        if place == LAST_PLACE and listing.is_too_long:
            raise TooManySolutions(f"that solution is not among the first {LAST_PLACE:,}")
        if entry.key == key:
            return place
    raise InputError(f"that is no solution of {puzzle}")


def finish(cards: Iterable[Expression], goal: Number, rules: Rules) -> Expression | None:
    first = next(_listing(cards, goal, rules).entries(), None)
    return first.solution.expression if first else None


def can_make(cards: Iterable[Expression], goal: Number, rules: Rules) -> bool:
    return Search(map(Card.of, cards), rules).reaches(goal.as_integer_ratio())


def closest(hand: Hand, target: int, rules: Rules) -> Solution:
    search = Search(map(Card.of, hand), rules)
    value = target if search.reaches((target, 1)) else nearest_value(search, target)
    if value is None:
        raise InputError(f"in {rules.title}, nothing at all can be made of {spell(hand)}")
    return next(_listing(hand, value, rules).entries()).solution
