"""A one-line input that stays harmless whatever is pasted, and acts on keys in the order typed."""

from textual import events
from textual.widgets import Input

from make24.core.errors import printable
from make24.tui.keys import as_bound


class Field(Input):
    def __init__(self, placeholder: str, longest: int, id: str | None = None) -> None:
        super().__init__(placeholder=placeholder, select_on_focus=False, id=id)
        self._longest = longest
        self.cursor_blink = False

    @property
    def content_width(self) -> int:
        # While the text fits this doesn't change, so a key doesn't make the screen lay itself out.
        return max(super().content_width, self.size.width)

    def validate_value(self, value: str) -> str:
        # One past the limit, so that whoever reads the value can say that it is too long.
        return printable(value[: self._longest + 1].replace("\t", " "))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        # An Input inherits keys for scrolling, which would hide the screen's ↑↓ from the footer.
        return not action.startswith("scroll_")

    async def on_key(self, key: events.Key) -> None:
        focused = self.screen.focused
        if focused and focused is not self:  # a Tab ahead of this key has moved the focus on
            key.prevent_default().stop()
            focused.post_message(events.Key(key.key, key.character))
        elif not self.check_consume_key(key.key, key.character):
            # Textual would run a bound key's action only after the characters typed behind it.
            key.prevent_default()
            bindings = self.screen.active_bindings if self.screen.is_active else {}
            bound = bindings.get(as_bound(key.key))
            if not bound or await self.app.run_action(bound.binding.action, bound.node):
                key.stop()
