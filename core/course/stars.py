"""A checkpoint's stars. They count the hands solved unaided, and never the time taken."""

from make24.core.records import Result

HANDS = 5
MOST_STARS = 3
TO_PASS = HANDS - MOST_STARS + 1
"""How many hands earn the first star. Each hand more earns another."""
UNAIDED, HINTED = 100, 10
"""Points for a win. Hinted wins never add up to an unaided one, so a score tells its stars."""


def unaided_wins(checkpoint: Result) -> int:
    return checkpoint.points // UNAIDED


def stars(checkpoint: Result) -> int:
    return max(0, unaided_wins(checkpoint) - TO_PASS + 1)
