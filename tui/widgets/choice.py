"""Rows of values to pick from: one, or several."""

from collections.abc import Collection, Mapping
from typing import ClassVar, Generic, Self, TypeVar

from rich.text import Text
from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup
from textual.widgets import Checkbox, RadioButton, RadioSet

from make24.tui.styles import stylesheet

Value = TypeVar("Value")


class _Chip(RadioButton):
    BUTTON_LEFT = BUTTON_INNER = BUTTON_RIGHT = ""  # the chosen one is shown in reverse instead

    def toggle(self) -> Self:
        """At a click."""
        row = self.query_ancestor(Choice)
        row.choose(row.options[row.children.index(self)])
        return self


class Choice(RadioSet, Generic[Value], inherit_bindings=False):
    """A `RadioSet` on which the arrow keys choose at once."""

    DEFAULT_CSS = stylesheet("choice")
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "step(-1)", show=False),
        Binding("right", "step(1)", "Change", key_display="←→"),
    ]

    def __init__(self, names: Mapping[Value, str], value: Value) -> None:
        self._buttons = {each: _Chip(Text(names[each]), each == value) for each in names}
        self.options, self.value = list(names), value
        super().__init__(*self._buttons.values(), compact=True)

    @property
    def pressed_index(self) -> int:
        return self.options.index(self.value)

    def choose(self, value: Value) -> None:
        """The buttons are set here: a `RadioSet` would lag behind quick keys."""
        if value != self.value:
            self.value = value
            with self.prevent(RadioButton.Changed):
                for each, button in self._buttons.items():
                    button.value = each == value
            self.post_message(self.Changed(self, self._buttons[value]))

    def action_step(self, by: int) -> None:
        self.choose(self.options[(self.pressed_index + by) % len(self.options)])


class _Box(Checkbox, can_focus=False):
    BUTTON_LEFT = BUTTON_RIGHT = ""

    @property
    def BUTTON_INNER(self) -> str:  # type: ignore[override]
        return "●" if self.value else "○"


class Choices(HorizontalGroup, Generic[Value], can_focus=True):
    """Checkboxes that are one stop for the focus, as a `RadioSet` is."""

    DEFAULT_CSS = stylesheet("choices")
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "step(-1)", show=False),
        Binding("right", "step(1)", "Move", key_display="←→"),
        Binding("space", "switch", "On or off"),
    ]

    def __init__(self, names: Mapping[Value, str]) -> None:
        self._boxes = {each: _Box(Text(names[each]), compact=True) for each in names}
        self._cursor = 0
        super().__init__(*self._boxes.values())
        self.action_step(0)

    @property
    def values(self) -> Collection[Value]:
        return [value for value, box in self._boxes.items() if box.value]

    @values.setter
    def values(self, values: Collection[Value]) -> None:
        for value, box in self._boxes.items():
            box.value = value in values

    def action_step(self, by: int) -> None:
        self._cursor = (self._cursor + by) % len(self._boxes)
        for index, box in enumerate(self._boxes.values()):
            box.set_class(index == self._cursor, "-cursor")

    def action_switch(self) -> None:
        list(self._boxes.values())[self._cursor].toggle()
