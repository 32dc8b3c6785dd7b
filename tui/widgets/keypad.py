"""Signs to click."""

from dataclasses import dataclass

from textual.content import Content
from textual.message import Message
from textual.widget import Widget

from make24.core.rules import Rules
from make24.tui.keys import UNSHIFTED

DELETE, ENTER = "del", "enter"
_ROOMY = 11  # caps that fit 80 columns at their full width


class Keypad(Widget):
    @dataclass
    class Pressed(Message):
        label: str

    def __init__(self, rules: Rules) -> None:
        super().__init__()
        self._labels = (*rules.signs.split(), "(", ")", DELETE, ENTER)
        padding = "  " if len(self._labels) <= _ROOMY else " "
        self._caps = [_cap(label, padding) for label in self._labels]
        self.auto_links = False

    def render(self) -> Content:
        """Given three lines, the caps are large enough for a finger."""
        tops, feet = (
            [Content.styled(half * len(cap), "$panel") for cap in self._caps] for half in "▄▀"
        )
        rows = (tops, self._caps, feet) if self.size.height >= 3 else (self._caps,)
        return Content("\n").join(map(_clickable, rows))

    def action_press(self, index: int) -> None:
        self.post_message(self.Pressed(self._labels[index]))


def _clickable(caps: list[Content]) -> Content:
    return Content(" ").join(
        cap.stylize(f"@click=press({index})") for index, cap in enumerate(caps)
    )


def _cap(label: str, padding: str) -> Content:
    """A sign, and beside it the key that types it without Shift."""
    key = (f" {UNSHIFTED[label]}", "$foreground 45%") if label in UNSHIFTED else ""
    cap = Content.assemble(padding, label, key, " " if key else padding)
    return cap.stylize_before("on $panel")
