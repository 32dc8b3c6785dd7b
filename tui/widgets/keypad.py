"""Signs to click."""

from dataclasses import dataclass

from textual.content import Content
from textual.message import Message
from textual.widgets import Static

from make24.core.operators import BASIC
from make24.tui.keys import UNSHIFTED

DELETE, ENTER = "del", "enter"
_LABELS = (*(operator.sign for operator in BASIC), "(", ")", DELETE, ENTER)


class Keypad(Static):
    @dataclass
    class Pressed(Message):
        label: str

    def __init__(self) -> None:
        super().__init__(Content(" ").join(map(_cap, range(len(_LABELS)))))
        self.auto_links = False

    def action_press(self, index: int) -> None:
        self.post_message(self.Pressed(_LABELS[index]))


def _cap(index: int) -> Content:
    """A sign, and beside it the key that types it without Shift."""
    label = _LABELS[index]
    key = (f" {UNSHIFTED[label]}", "$foreground 45%") if label in UNSHIFTED else ""
    cap = Content.assemble("  ", label, key, " " if key else "  ")
    return cap.stylize_before("on $panel").stylize(f"@click=press({index})")
