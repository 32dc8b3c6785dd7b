"""The scale on which a player sees their pace."""

from math import log2

_AT_PAR, _PER_DOUBLING = 1500, 300
_BEND = 300


def rating_at(pace: float) -> float:
    """1500 solves in par time, and each 300 more is twice as fast.

    Below 300, which is 16 times par, the scale bends so that it never reaches zero.
    """
    straight = _AT_PAR - _PER_DOUBLING * log2(pace)
    return straight if straight >= _BEND else _BEND**2 / (2 * _BEND - straight)
