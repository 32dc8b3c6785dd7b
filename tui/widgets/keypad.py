"""Signs to click, or digits where a number is asked for."""

from dataclasses import dataclass

from textual.content import Content
from textual.message import Message
from textual.widget import Widget

from make24.core.rules import Rules
from make24.tui.keys import SIGN_KEYS

DELETE, ENTER = "del", "enter"
_DIGITS = (*"1234567890", DELETE, ENTER)
_LOOKS: list[tuple[str, dict[str, str]]] = [
    ("  ", SIGN_KEYS),
    (" ", SIGN_KEYS),
    (" ", {}),
    ("", {}),
]
"""A cap's padding and the keys that are shown, from the widest to the narrowest."""


class Keypad(Widget):
    @dataclass
    class Pressed(Message):
        label: str

    def __init__(self, rules: Rules) -> None:
        super().__init__()
        self._labels = self._signs = (*rules.signs.split(), "(", ")", DELETE, ENTER)
        self.auto_links = False

    def offer_digits(self, wanted: bool) -> None:
        """In place of the signs."""
        if (labels := _DIGITS if wanted else self._signs) != self._labels:
            self._labels = labels
            self.refresh()

    def render(self) -> Content:
        """Given three lines, the caps are large enough for a finger."""
        caps = self._caps_that_fit()
        tops, feet = ([Content.styled(half * len(cap), "$panel") for cap in caps] for half in "▄▀")
        rows = (tops, caps, feet) if self.size.height >= 3 else (caps,)
        return Content("\n").join(map(_clickable, rows))

    def _caps_that_fit(self) -> list[Content]:
        for padding, keys in _LOOKS:
            caps = [_cap(label, padding, keys.get(label)) for label in self._labels]
            if sum(len(cap) + 1 for cap in caps) - 1 <= self.size.width:
                break
        return caps

    def action_press(self, index: int) -> None:
        self.post_message(self.Pressed(self._labels[index]))


def _clickable(caps: list[Content]) -> Content:
    return Content(" ").join(
        cap.stylize(f"@click=press({index})") for index, cap in enumerate(caps)
    )


def _cap(label: str, padding: str, key: str | None) -> Content:
    """A sign, and beside it the key that types it."""
    end = (f" {key} ", "$foreground 70%") if key else padding
    cap = Content.assemble(padding, label, end)
    return cap.stylize_before("on $panel")
