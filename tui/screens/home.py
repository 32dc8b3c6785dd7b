"""Home: every mode one key away, with today's daily and the streak in view."""

from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.geometry import Size

from make24.core.game.choices import settings_for
from make24.core.game.modes import MODES
from make24.core.history.profile import DAILY_HANDS
from make24.tui.app import screen_named
from make24.tui.menu import ITEMS, MENU, Item
from make24.tui.render.numerals import numerals
from make24.tui.render.results import mark
from make24.tui.render.roles import counted, stacked
from make24.tui.screens.page import Page
from make24.tui.styles import stylesheet
from make24.tui.widgets.label import Label, spread
from make24.tui.widgets.rows import Rows

_NEW_DAY_CHECK = 60  # seconds


class HomeScreen(Page):
    DEFAULT_CSS = stylesheet("home")
    SCOPED_CSS = False
    BINDINGS: ClassVar[list[BindingType]] = [
        *(Binding(key, f"choose('{key}')", show=False) for key in ITEMS),
        Binding("left", "app.focus_previous", show=False, priority=True),
        Binding("right", "app.focus_next", show=False, priority=True),
        Binding("escape", "leave", show=False),
        Binding("enter", "choose", "Start"),
        Binding("o", "options", "Options"),
        Binding("ctrl+p", "app.open('themes')", "Theme"),
        Binding("q", "app.quit", "Quit"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.columns = {Rows(title, classes="panel menu"): items for title, items in MENU.items()}
        self.today = Label(id="today", classes="panel")
        self.about = Label(id="about")

    def body(self) -> ComposeResult:
        yield Label(_logo, id="logo")
        yield self.today
        yield Horizontal(*self.columns, id="menu")
        yield self.about

    def on_mount(self) -> None:
        for column, items in self.columns.items():
            lines = [Text.assemble((item.key, "key"), f"  {item.title}") for item in items]
            column.show(len(lines), lines.__getitem__)
        self.set_interval(_NEW_DAY_CHECK, self._show_player)

    def on_screen_resume(self) -> None:
        self._show_player()
        self.on_rows_moved()

    def _show_player(self) -> None:
        profile, now = self.shell.profile, self.shell.clock.now()
        skill = profile.skill()
        rating = f" · rating {skill.rating}" if skill.hands else ""
        self.show_top("make24", Text.assemble(profile.name, (rating, "muted")))
        played, streak = profile.daily_attempts(now.date()), profile.streak(now)
        marks = [*map(mark, played), *[Text("○", "muted")] * (DAILY_HANDS - len(played))]
        state = "done" if len(played) >= DAILY_HANDS else "d resumes it" if played else "press d"
        daily = Text.assemble(("Daily  ", "strong"), Text(" ").join(marks), (f"  {state}", "muted"))
        run = Text(f"Streak: {counted(streak, 'day')}", "key" if streak else "muted")
        self.today.border_title = f"{now:%A} {now.day} {now:%B}"
        self.today.show(lambda size: spread(daily, run, size.width))

    @property
    def item(self) -> Item:
        column = next((each for each in self.columns if each is self.focused), None)
        return self.columns[column][column.index] if column else ITEMS["p"]

    def on_descendant_focus(self) -> None:
        self.on_rows_moved()

    def on_rows_moved(self) -> None:
        item, chosen = self.item, ""
        if item.mode:
            settings = settings_for(self.shell.profile, item.mode, item.rules)
            chosen = " · ".join(map(settings.describe, MODES[item.mode].options(item.rules)))
        self.about.show(stacked([item.blurb, Text(chosen, "muted")]))
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        mode = MODES.get(self.item.mode)
        return action != "options" or bool(mode and mode.options(self.item.rules))

    def on_rows_clicked(self, clicked: Rows.Clicked) -> None:
        self.action_choose(self.columns[clicked.rows][clicked.rows.index].key)

    def action_choose(self, key: str = "") -> None:
        item = ITEMS.get(key, self.item)
        if item.screen:
            self.shell.action_open(item.screen)
        elif item.rules.large:  # picking the tiles is part of that game
            self.action_options(item.key)
        else:
            self.shell.play(settings_for(self.shell.profile, item.mode, item.rules))

    def action_options(self, key: str = "") -> None:
        item = ITEMS.get(key, self.item)
        settings = settings_for(self.shell.profile, item.mode, item.rules)
        self.app.push_screen(screen_named("options", item.title, settings))

    def action_leave(self) -> None:
        """There is nowhere further back."""


def _logo(room: Size) -> Text:
    scale = 2 if room.height >= 7 else 1
    art = numerals("24", scale)
    words = ["", "make  ", ""] if scale == 1 else ["", "", "make   ", "", ""]
    width = max(map(len, words))
    lines = [
        Text.assemble((word.ljust(width), "heading"), (line, "accent"))
        for word, line in zip(words, art, strict=True)
    ]
    return stacked([*lines, Text("Four cards, + − × ÷, one target.", "muted")])
