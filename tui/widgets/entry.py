"""The line on which an answer is typed."""

from collections.abc import Callable
from itertools import dropwhile

from rich.highlighter import Highlighter
from rich.text import Text
from textual import events
from textual.widgets import Input

from make24.core.checker import LONGEST_ENTRY
from make24.core.errors import printable
from make24.core.game.habit import ENTER


def typed_char(key: events.Event) -> str | None:
    """What a key adds to an answer. None for anything that isn't typing."""
    if not isinstance(key, events.Key):
        return None
    return {"enter": ENTER, "backspace": "\b"}.get(key.key) or (
        key.character if key.is_printable else None
    )


class Field(Input):
    """An input that stays harmless whatever is pasted, and keeps keys in the order typed."""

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

    async def on_key(self, key: events.Key) -> None:
        focused = self.screen.focused
        if focused and focused is not self:  # it was queued here behind a Tab
            key.prevent_default().stop()
            focused.post_message(events.Key(key.key, key.character))
        elif not key.is_printable:
            # Left to bubble, a bound key would act only after the characters typed behind it.
            key.prevent_default()
            bound = self.screen.active_bindings.get(key.key) if self.screen.is_active else None
            if not bound or await self.app.run_action(bound.binding.action, bound.node):
                key.stop()


class _FaultMark(Highlighter):
    at: int | None = None

    def highlight(self, text: Text) -> None:
        if self.at is not None:
            text.stylize("bold reverse red", self.at, self.at + 1)


class Entry(Field):
    """Calls back at once, not by message: the very next key may belong to the next round."""

    def __init__(
        self,
        takes: Callable[[str | None], bool],
        changed: Callable[[str], None],
        submitted: Callable[[str], None],
    ) -> None:
        super().__init__("", LONGEST_ENTRY, id="entry")
        self._takes, self._changed, self._submitted = takes, changed, submitted
        self.highlighter = self._fault = _FaultMark()

    async def on_key(self, key: events.Key) -> None:
        if not self._takes(typed_char(key)):
            key.prevent_default().stop()

    def on_paste(self, paste: events.Paste) -> None:
        paste.prevent_default().stop()
        lines = paste.text.strip()[: LONGEST_ENTRY + 1].splitlines()  # steps may come as lines
        if text := "".join(dropwhile(lambda char: not self._takes(char), "; ".join(lines))):
            self.replace(text, *self.selection)

    def replace(self, text: str, start: int, end: int) -> None:
        """Every edit passes through here."""
        super().replace(text, start, end)
        self._fault.at = None
        self._changed(self.value)

    async def action_submit(self) -> None:
        self._submitted(self.value)

    def mark(self, at: int | None) -> None:
        self._fault.at = at
        self.refresh()
