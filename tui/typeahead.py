"""Keeps the keys and clicks that are still coming, as a round ends, out of the next one."""

from typing import TYPE_CHECKING, NamedTuple

from textual.events import Key, MouseDown, MouseEvent, MouseUp
from textual.geometry import Offset
from textual.screen import Screen

from make24.core import checker
from make24.core.game.clock import Clock
from make24.tui.keys import SIGN_KEYS

if TYPE_CHECKING:
    from make24.core.puzzle import Puzzle

LULL = 1.0
"""Seconds without typing, after which a key is taken to be meant."""
_BOUNCE = 0.7  # seconds in which a key was meant for the hand before; a held one repeats by then
_DOUBLE_CLICK = 0.5  # seconds
_SIGNS = (*"+-*/", SIGN_KEYS["+"], SIGN_KEYS["×"])

# Terminals with the kitty protocol report these on their own, as in `left_shift` before `)`.
_MODIFIERS = ("_shift", "_control", "_alt", "_super", "_hyper", "_meta", "_lock")


class _Click(NamedTuple):
    place: Offset
    time: float
    screen: int
    """Its `id`, so that a closed one isn't kept alive."""


class TypeAheadGuard:
    def __init__(self, clock: Clock) -> None:
        self._seconds = clock.seconds
        self._last_key = self._dealt_at = self._won_at = self._footer_at = -LULL
        self._cut_off = False
        self._ending = ""
        """What a player may still add to a right answer: `=24`."""
        self._openers: tuple[str, ...] = ()
        """What begins any longer addition, which lasts until a lull."""
        self._typed = ""
        self._click: _Click | None = None
        self._is_stray = False
        """Whether the button that is down only repeats the click before."""

    def after_deal(self) -> None:
        """Expect a second Tab, skip or click, which would end a hand before it was seen."""
        self._dealt_at = self._seconds()

    def after_new_footer(self) -> None:
        """Expect a second click on it, where a key has moved or now answers another question."""
        self._footer_at = self._seconds()

    def is_a_bounce(self) -> bool:
        """Whether a key that ends a hand comes too soon to be meant for this one."""
        if too_soon := self._seconds() - self._dealt_at < _BOUNCE:
            self.after_deal()  # it may be held down
        return too_soon

    def swallows_click(self, event: MouseEvent, screen: Screen[object]) -> bool:
        """The rest of a double or triple click, if its first has changed what is under it."""
        if isinstance(event, MouseDown):
            first, click = self._click, _Click(event.screen_offset, self._seconds(), id(screen))
            on_footer = click.place.y == screen.size.height - 1
            changed_at = max(self._dealt_at, self._footer_at if on_footer else self._won_at)
            self._is_stray = bool(
                first
                and first.place.get_distance_to(click.place) <= 1
                and click.time - first.time < _DOUBLE_CLICK
                and (first.screen != click.screen or first.time <= changed_at)
            )
            self._click = first if self._is_stray else click
        return self._is_stray and isinstance(event, MouseDown | MouseUp)

    def after_win(self, puzzle: "Puzzle") -> None:
        """Expect spare brackets, `= 24` or `= 4 × 6 = 24`, a spare tile's `× 1`, and Enter."""
        self._ending, self._typed, self._cut_off = f"={puzzle.target}", "", False
        self._openers = ("=",) if puzzle.rules.use_all else ("=", *_SIGNS)
        self._last_key = self._won_at = self._seconds()

    def after_time_out(self) -> None:
        """Expect any typing: the player was cut off in the middle of an answer."""
        self._ending, self._cut_off = "", True
        self._last_key = self._seconds()

    def swallows(self, key: Key) -> bool:
        if key.key.endswith(_MODIFIERS):
            return True
        if key.key == "tab" and self.is_a_bounce():
            return True
        if key.key == "enter":  # it doesn't prolong the wait, or pressing it again would never help
            self._typed = ""
            return self._still_typing and (self._cut_off or bool(self._ending))
        if key.is_printable or key.key == "backspace":
            return self.swallows_character(key.character or "\b")
        self.lift()
        return False

    def swallows_character(self, character: str) -> bool:
        is_cut_off = self._cut_off and self._still_typing
        if is_cut_off or self._continues_ending(checker.plain(character)):
            self._last_key = self._seconds()
            return True
        self.lift()
        return False

    def lift(self) -> None:
        """The player has done something that was plainly meant."""
        self._ending, self._cut_off = "", False

    @property
    def _still_typing(self) -> bool:
        return self._seconds() - self._last_key < LULL

    def _continues_ending(self, character: str) -> bool:
        if not (self._still_typing or self._ending.startswith(self._typed)):
            return False
        if character in " )]};\u3000":
            return bool(self._ending)
        has_ended = self._typed.endswith(self._ending)
        self._typed += character
        goes_on = self._typed.startswith(self._openers) and not has_ended
        return self._ending.startswith(self._typed) or (goes_on and self._still_typing)
