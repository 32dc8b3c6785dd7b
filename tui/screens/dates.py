"""Chooses the days that the class screen covers."""

from collections.abc import Callable
from datetime import timedelta
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from make24.core.errors import InputError
from make24.core.history.scope import Scope
from make24.tui.screens.dialog import Dialog
from make24.tui.widgets.field import Field
from make24.tui.widgets.menu import Menu
from make24.tui.widgets.remark import Remark

_DAYS = {"All time": None, "Today": 1, "The last 7 days": 7, "The last 30 days": 30}


class DatesScreen(Dialog):
    heading = "Dates"
    verb = "Choose"
    AUTO_FOCUS = "Field"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "move(-1)", show=False, priority=True),
        Binding("down", "move(1)", "Dates", key_display="↑↓", priority=True),
    ]

    def __init__(self, scope: Scope, chosen: Callable[[Scope], None]) -> None:
        super().__init__()
        self.scope, self.chosen = scope, chosen
        self.today = self.app.session.clock.now().date()

    def body(self) -> ComposeResult:
        example = f"or type {self.today - timedelta(days=6)} to {self.today}, or one date"
        self.list, self.field = Menu(*_DAYS), Field(example, 40)
        self.remark = Remark()
        yield from (self.list, self.remark, self.field)

    def action_move(self, by: int) -> None:
        self.field.value = ""
        self.list.highlighted = (self.list.highlighted or 0) + by

    def on_option_list_option_selected(self) -> None:
        days = list(_DAYS.values())[self.list.highlighted or 0]
        self._choose(Scope(self.scope.rules, self.today - timedelta(days - 1) if days else None))

    def on_input_submitted(self) -> None:
        if not self.field.value.strip():
            return self.on_option_list_option_selected()
        try:
            return self._choose(self.scope.on_days(self.field.value))
        except InputError as error:
            return self.remark.refuse(error)

    def _choose(self, scope: Scope) -> None:
        if self.close():
            self.chosen(scope)
