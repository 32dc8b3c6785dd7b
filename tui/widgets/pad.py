"""Operators to click."""

from dataclasses import dataclass

from textual.content import Content
from textual.events import Click
from textual.message import Message
from textual.widget import Widget

DELETE, ENTER = "del", "enter"
_KEYS = ("+", "−", "×", "÷", "(", ")", DELETE, ENTER)


class Pad(Widget):
    @dataclass
    class Pressed(Message):
        key: str

    def _caps(self) -> list[str]:
        margin = "  " if self.size.width >= 60 else " "
        return [f"{margin}{key}{margin}" for key in _KEYS]

    def render(self) -> Content:
        return Content(" ").join(Content.styled(cap, "on $panel") for cap in self._caps())

    def on_click(self, click: Click) -> None:
        caps = self._caps()
        x = click.x - (self.size.width - len(" ".join(caps))) // 2
        for key, cap in zip(_KEYS, caps, strict=True):
            if 0 <= x < len(cap):
                self.post_message(self.Pressed(key))
            x -= len(cap) + 1
