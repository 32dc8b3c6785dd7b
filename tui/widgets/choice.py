"""A row of values to pick one from, by arrow key or by click."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar, Generic, TypeVar

from textual.binding import Binding, BindingType
from textual.content import Content
from textual.events import Click
from textual.message import Message
from textual.widget import Widget

Value = TypeVar("Value")


class Choice(Widget, Generic[Value], can_focus=True):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "step(-1)", show=False),
        Binding("right", "step(1)", "Change", key_display="←→"),
    ]

    @dataclass
    class Changed(Message):
        pass

    def __init__(self, label: str, names: Mapping[Value, str], value: Value, id: str) -> None:
        super().__init__(id=id)
        self._label, self._names = label, names
        self.value = value

    def _chips(self) -> dict[Value, str]:
        chips = {value: f" {name} " for value, name in self._names.items()}
        chips[self.value] = f"[{self._names[self.value]}]"
        fits = len(self._label) + sum(map(len, chips.values())) <= self.size.width
        return chips if fits else {self.value: f"◂ {self._names[self.value]} ▸"}

    def render(self) -> Content:
        chosen = "bold $background on $primary" if self.has_focus else "bold $text-primary"
        chips = self._chips().items()
        return Content.assemble(
            (self._label, "bold" if self.has_focus else "$foreground 62%"),
            *(
                (chip, chosen if value == self.value else "$foreground 62%")
                for value, chip in chips
            ),
        )

    def action_step(self, by: int) -> None:
        values = list(self._names)
        self._pick(values[(values.index(self.value) + by) % len(values)])

    def on_click(self, click: Click) -> None:
        x, chips = click.x - self.gutter.left - len(self._label), self._chips()
        if len(chips) == 1:
            self.action_step(1)
            return
        for value, chip in chips.items():
            if 0 <= x < len(chip):
                self._pick(value)
            x -= len(chip)

    def _pick(self, value: Value) -> None:
        self.value = value
        self.refresh()
        self.post_message(self.Changed())
