"""Signs to click."""

from dataclasses import dataclass

from textual.content import Content
from textual.message import Message
from textual.widgets import Static

from make24.core.operators import OPERATORS

DELETE, ENTER = "del", "enter"
_LABELS = (*(operator.sign for operator in OPERATORS.values()), "(", ")", DELETE, ENTER)


class Keypad(Static):
    @dataclass
    class Pressed(Message):
        label: str

    def __init__(self) -> None:
        keys = (
            f"[on $panel][@click=press({n})]  {label}  [/][/]" for n, label in enumerate(_LABELS)
        )
        super().__init__(Content.from_markup(" ".join(keys)))
        self.auto_links = False

    def action_press(self, index: int) -> None:
        self.post_message(self.Pressed(_LABELS[index]))
