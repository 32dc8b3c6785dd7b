"""Keys that a fast typist is still sending after a round has ended."""

from make24.core.checker.tokens import plain
from make24.core.game.clock import Clock

ENTER = "\r"
LULL = 1.0
"""Seconds without typing, after which a key is taken to be meant."""


class Habit:
    """Tells those keys from keys meant for the next round or screen."""

    def __init__(self, clock: Clock) -> None:
        self._seconds = clock.seconds
        self._last_key = -LULL
        self._cut_off = False
        self._closing = ""
        self._typed = ""

    def after_win(self, target: int) -> None:
        """Expect spare brackets, `= 24` and Enter."""
        self._closing, self._typed, self._cut_off = f"={target}", "", False
        self._last_key = self._seconds()

    def after_time_out(self) -> None:
        """Expect anything: the player was cut off in mid-answer."""
        self._closing, self._cut_off = "", True
        self._last_key = self._seconds()

    def swallows(self, char: str | None) -> bool:
        """None is any key that isn't typing. Such a key is always meant."""
        now = self._seconds()
        still_typing = now - self._last_key < LULL
        if char == ENTER:  # it doesn't prolong the wait, or pressing it again would never help
            self._typed = ""
            return still_typing and (self._cut_off or bool(self._closing))
        if char and ((self._cut_off and still_typing) or self._closes(plain(char))):
            self._last_key = now
            return True
        self._closing, self._cut_off = "", False
        return False

    def _closes(self, char: str) -> bool:
        if char not in " )]};\u3000":
            self._typed += char
        return bool(self._closing) and self._closing.startswith(self._typed)
