"""What every screen has: a title line, a footer of keys, and a way back."""

from collections.abc import Iterable
from dataclasses import replace
from typing import TYPE_CHECKING, ClassVar

from rich.text import Text
from textual import events, on
from textual._styles_cache import StylesCache
from textual.app import ComposeResult
from textual.binding import ActiveBinding, Binding, BindingType
from textual.containers import Vertical
from textual.screen import Screen

from make24.tui.render.palette import HEADING
from make24.tui.render.text import spread
from make24.tui.styles import stylesheet
from make24.tui.widgets.blank import blank
from make24.tui.widgets.key_footer import KeyFooter
from make24.tui.widgets.sized_text import SizedText

if TYPE_CHECKING:
    from make24.tui.app import Make24

_WIDTHS = [(0, "-tiny"), (58, "-narrow"), (80, "-usual"), (120, "-wide")]
_HEIGHTS = [(0, "-short"), (20, "-middling"), (36, "-tall")]


class Page(Screen[None]):
    DEFAULT_CSS = stylesheet("page")
    SCOPED_CSS = False
    ALLOW_SELECT = False
    HORIZONTAL_BREAKPOINTS: list[tuple[int, str]] = _WIDTHS
    VERTICAL_BREAKPOINTS: list[tuple[int, str]] = _HEIGHTS
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "back", "Back")]
    app: "Make24"
    heading = ""
    first_keys: tuple[str, ...] = ("escape", "enter", "down", "right")
    spare_actions: tuple[str, ...] = ()
    """A footer that would be cut leaves these out, in this order. Their keys still work."""
    help_keys: tuple[tuple[str, str], ...] = ()
    """Keys and what they do. Where there are none, Help lists the usual keys of a round."""

    def __init__(self) -> None:
        super().__init__()
        # Textual would set the size classes only after it has drawn one frame without them.
        breakpoints = self.HORIZONTAL_BREAKPOINTS, self.VERTICAL_BREAKPOINTS
        for length, steps in zip(self.app.size, breakpoints, strict=True):
            self.add_class(max(step for step in steps if step[0] <= length)[1], update=False)
        if not self.is_modal:
            blank(self)
        self._theme = self.app.theme
        self.top = SizedText(id="top")
        self.show_top(self.heading)

    @property
    def on_top(self) -> bool:
        """False once a key has closed or covered this screen, though more keys may still come."""
        return self.app.screen_stack[-1:] == [self]

    @property
    def in_stack(self) -> bool:
        """Whether it is open, on top or covered. A closed screen's timers may still fire once."""
        return self in self.app.screen_stack

    @property
    def active_bindings(self) -> dict[str, ActiveBinding]:
        """In the footer's order, so that the common keys stand in one place on every screen."""
        bindings = super().active_bindings
        for key, words in self.key_words().items():
            if bound := bindings.get(key):
                named = replace(bound.binding, description=words, show=True)
                bindings[key] = bound._replace(binding=named)
        for action in self.spare_actions:
            if self._footer_width(bindings.values()) > self.app.size.width:
                bindings = {key: _hidden(bound, action) for key, bound in bindings.items()}
        return {key: bindings[key] for key in self.first_keys if key in bindings} | bindings

    def _footer_width(self, bindings: Iterable[ActiveBinding]) -> int:
        shown: dict[str, Binding] = {}
        for each in (bound.binding for bound in bindings if bound.binding.show):
            shown.setdefault(each.action, each)  # the footer names an action's first key
        key_name = self.app.get_key_display
        return sum(len(f" {key_name(each)} {each.description} ") for each in shown.values())

    def keys_in_help(self) -> tuple[tuple[str, str], ...]:
        return self.help_keys

    def key_words(self) -> dict[str, str]:
        """By key, the footer's words for those whose bindings can't say what they do just now."""
        return {}

    def compose(self) -> ComposeResult:
        yield self.top
        yield blank(Vertical(*self.body(), id="sheet"))
        yield KeyFooter()

    def body(self) -> ComposeResult:
        raise NotImplementedError

    @on(events.ScreenResume)
    def _keep_styles(self, resume: events.ScreenResume) -> None:
        """Each widget was styled as it was mounted, so only a new theme needs all styled again.
        For that to hold, a rule for a container must not stand in the stylesheet of its child."""
        resume.refresh_styles, self._theme = self._theme != self.app.theme, self.app.theme

    @on(events.Resize)
    def _offer_keys_anew(self) -> None:
        """Some keys serve only in a small window."""
        self.call_later(self.refresh_bindings)

    def on_unmount(self) -> None:
        # This cache of Textual's would keep a thousand closed widgets, and all that they drew.
        StylesCache.get_inner_outer.cache_clear()

    def show_top(self, heading: str, aside: Text | str = "") -> None:
        self.top.show(lambda size: spread(Text(heading, HEADING), Text.assemble(aside), size.width))

    def action_back(self) -> None:
        if self.on_top:
            self.app.go_back()


def _hidden(bound: ActiveBinding, action: str) -> ActiveBinding:
    """Out of the footer, if it is bound to this action."""
    is_hit = bound.binding.action == action
    return bound._replace(binding=replace(bound.binding, show=False)) if is_hit else bound
