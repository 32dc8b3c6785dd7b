"""The key hints along the bottom.

Textual's Footer mounts a widget for each key whenever the keys change, which costs more than a
frame between rounds, and it clips in a narrow window. This is one line of text.
"""

from rich.text import Text
from textual.binding import Binding
from textual.content import Content
from textual.events import Click
from textual.widget import Widget

from make24.tui.widgets.label import paint

_NAMES = {"escape": "Esc", "enter": "Enter", "tab": "Tab"}
_NEEDED = {"f1": 1, "enter": 2, "escape": 3, "q": 3}


class KeyBar(Widget):
    def on_mount(self) -> None:
        self.screen.bindings_updated_signal.subscribe(self, lambda _: self.refresh())

    def _hints(self) -> list[tuple[str, Text]]:
        """Each shown key with its hint, as roomy as fits. The way out is never the one dropped."""
        active = self.screen.active_bindings.values()
        shown = {each.binding.action: each.binding for each in active if each.binding.show}
        bindings = sorted(shown.values(), key=lambda binding: binding.key in ("escape", "q"))
        while True:
            for gap in ("   ", "  "):
                hints = [(binding.key, _hint(binding, gap)) for binding in bindings]
                if sum(hint.cell_len for _, hint in hints) - len(gap) <= self.size.width:
                    return hints
            bindings.remove(min(bindings[::-1], key=lambda binding: _NEEDED.get(binding.key, 0)))

    def render(self) -> Content:
        return paint(Text.assemble(*(hint for _, hint in self._hints())))

    def on_click(self, click: Click) -> None:
        x = click.x - self.gutter.left
        for key, hint in self._hints():
            if (x := x - hint.cell_len) < 0:
                self.app.simulate_key(key)
                return


def _hint(binding: Binding, gap: str) -> Text:
    key = binding.key
    name = _NAMES.get(key) or (key if len(key) == 1 else key.replace("ctrl+", "^").upper())
    return Text.assemble((binding.key_display or name, "key"), f" {binding.description}{gap}")
