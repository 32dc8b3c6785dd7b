"""A row of values to pick one from: a `RadioSet` on which the arrow keys choose at once."""

from collections.abc import Mapping
from typing import ClassVar, Generic, TypeVar

from rich.text import Text
from textual.binding import Binding, BindingType
from textual.widgets import RadioButton, RadioSet

from make24.tui.styles import stylesheet

Value = TypeVar("Value")


class _Chip(RadioButton):
    BUTTON_LEFT = BUTTON_INNER = BUTTON_RIGHT = ""  # the chosen one is shown in reverse instead


class Choice(RadioSet, Generic[Value], inherit_bindings=False):
    DEFAULT_CSS = stylesheet("choice")
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "step(-1)", show=False),
        Binding("right", "step(1)", "Change", key_display="←→"),
    ]

    def __init__(self, names: Mapping[Value, str], value: Value) -> None:
        self._buttons = {each: _Chip(Text(names[each]), each == value) for each in names}
        self.value = value
        super().__init__(*self._buttons.values(), compact=True)

    def choose(self, value: Value) -> None:
        self.value = value
        self._buttons[value].value = True

    def on_radio_set_changed(self, changed: RadioSet.Changed) -> None:
        if changed.pressed.value:
            self.value = list(self._buttons)[changed.index]

    def action_step(self, by: int) -> None:
        values = list(self._buttons)
        self.choose(values[(values.index(self.value) + by) % len(values)])
