"""Signs to click."""

from dataclasses import dataclass

from textual.content import Content
from textual.message import Message
from textual.widgets import Static

from make24.core.rules import Rules
from make24.tui.keys import UNSHIFTED

DELETE, ENTER = "del", "enter"
_ROOMY = 11  # caps that fit 80 columns at their full width


class Keypad(Static):
    @dataclass
    class Pressed(Message):
        label: str

    def __init__(self, rules: Rules) -> None:
        self._labels = (*rules.signs.split(), "(", ")", DELETE, ENTER)
        padding = "  " if len(self._labels) <= _ROOMY else " "
        caps = (_cap(index, label, padding) for index, label in enumerate(self._labels))
        super().__init__(Content(" ").join(caps))
        self.auto_links = False

    def action_press(self, index: int) -> None:
        self.post_message(self.Pressed(self._labels[index]))


def _cap(index: int, label: str, padding: str) -> Content:
    """A sign, and beside it the key that types it without Shift."""
    key = (f" {UNSHIFTED[label]}", "$foreground 45%") if label in UNSHIFTED else ""
    cap = Content.assemble(padding, label, key, " " if key else padding)
    return cap.stylize_before("on $panel").stylize(f"@click=press({index})")
