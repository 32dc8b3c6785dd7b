"""Home: a choice of game, one next step, the daily, and every mode one key away."""

from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from make24.core.game.modes.daily import DAILY
from make24.core.game.modes.duel import DUEL
from make24.core.game.next_step import next_step
from make24.core.game.preferences import settings_for
from make24.core.history.profile import DAILY_HANDS
from make24.core.words import counted
from make24.tui import keys, screens
from make24.tui.places import MODES_BY_KEY, PLACES, WITH_OTHERS
from make24.tui.render.numerals import logo
from make24.tui.render.palette import ACCENT, BADGE, KEY, MUTED, STRONG
from make24.tui.render.results import mark
from make24.tui.render.text import link, stacked
from make24.tui.screens.page import Page
from make24.tui.shell import SAVE_AGAIN
from make24.tui.styles import stylesheet
from make24.tui.widgets.blank import blank
from make24.tui.widgets.menu import Menu
from make24.tui.widgets.panel import panel
from make24.tui.widgets.race_notice import RaceNotice
from make24.tui.widgets.sized_text import SizedText

_NEW_DAY_CHECK = 60  # seconds
_HEIGHTS = [*Page.VERTICAL_BREAKPOINTS, (23, "-fits-logo")]  # so -middling is 20 to 22 rows here
_CONTINUE, _COURSE, _MORE_GAMES = "c", "l", "m"


class HomeScreen(Page):
    DEFAULT_CSS = stylesheet("home")
    SCOPED_CSS = False
    VERTICAL_BREAKPOINTS = _HEIGHTS
    BINDINGS: ClassVar[list[BindingType]] = [
        *(
            Binding(key, f"choose('{key}')", show=False)
            for key in (_CONTINUE, *MODES_BY_KEY, *PLACES)
        ),
        Binding("escape", "back", show=False),
        Binding("enter", "choose", "Start", priority=True),
        Binding("right", "next_game(1)", "Game", key_display="←→", priority=True),
        Binding("left", "next_game(-1)", show=False, priority=True),
        Binding("down", "move(1)", show=False, priority=True),
        Binding("up", "move(-1)", show=False, priority=True),
        Binding(_MORE_GAMES, "more_games", show=False),
        Binding("o", "options", "Options"),
        Binding(keys.THEME, "app.themes", "Theme"),
        Binding("q", "app.quit", "Quit"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.lists = [Menu(classes="panel") for _ in range(4)]
        self.today, self.modes, self.others, self.places = self.lists
        self.games = Static(id="games")
        self.games.auto_links = False
        self.about = Static(id="about")

    def body(self) -> ComposeResult:
        yield SizedText(logo, id="logo")
        yield RaceNotice()
        yield from (self.games, self.today)
        menus = self.modes, panel(self.others, "With others"), panel(self.places, "More")
        yield blank(Horizontal(*menus, id="menu"))
        yield self.about

    def on_mount(self) -> None:
        # A history that couldn't be read at launch may be free again soon.
        seconds = SAVE_AGAIN if self.app.session.troubles else _NEW_DAY_CHECK
        self.set_interval(seconds, self._keep_up)

    def _keep_up(self) -> None:
        if self.on_top:
            self._show()

    def on_screen_resume(self) -> None:
        self._show()
        self._describe()

    def _show(self) -> None:
        self.app.follow_renames()
        profile, rules, now = self.app.profile, self.app.rules, self.app.session.clock.now()
        skill = profile.skill(rules)
        rating = f" · rating {skill.rating}" if skill.hands else ""
        self.show_top("make24", Text.assemble(profile.name, (rating, MUTED)))
        self.games.update(self._tabs(), layout=False)
        self.today.border_title = f"{now:%A} {now.day} {now:%B}"
        self.modes.border_title = f"Play {'house rules' if rules.changed_from else rules.title}"
        modes = {
            key: mode.labels.title
            for key, mode in MODES_BY_KEY.items()
            if mode.suits(rules) and mode.labels.offered(rules) and mode is not DAILY
        }
        places = {key: place.title for key, place in PLACES.items() if place.is_open(self.app)}
        step = Text.assemble(("Continue", STRONG), "  ", next_step(profile, rules, now).title)
        _fill(self.today, {_CONTINUE: step, DAILY.labels.key: self._daily()})
        others = {key: title for key in WITH_OTHERS if (title := places.pop(key, None))}
        _fill(self.others, {DUEL.labels.key: modes.pop(DUEL.labels.key), **others})
        _fill(self.modes, {_COURSE: places.pop(_COURSE), **modes})
        _fill(self.places, places)

    def _tabs(self) -> Text:
        tabs = []
        for index, game in enumerate(self.app.games):
            title = "House rules" if game.changed_from else game.title
            style = BADGE if game is self.app.rules else MUTED
            tabs.append(link(Text(f" {title} ", style), f"screen.game({index})"))
        more = Text.assemble(" ", (_MORE_GAMES, KEY), (" more ", MUTED))
        return Text(" ").join([*tabs, link(more, "screen.more_games")])

    def _daily(self) -> Text:
        profile, rules, now = self.app.profile, self.app.daily_rules, self.app.session.clock.now()
        name = "Daily" if rules is self.app.rules else f"Daily {rules.title}"
        played, streak = profile.daily_attempts(rules, now.date()), profile.streak(rules, now)
        marks = [*map(mark, played), *[Text("○", MUTED)] * (DAILY_HANDS - len(played))]
        days = f"   {counted(streak, 'day')} in a row" if streak else ""
        return Text.assemble((f"{name:10}", STRONG), Text(" ").join(marks), (days, ACCENT))

    @property
    def key(self) -> str:
        """That of the highlighted entry."""
        option = self.focused.highlighted_option if isinstance(self.focused, OptionList) else None
        return option.id or "" if option else ""

    def on_descendant_focus(self) -> None:
        self._describe()

    def on_option_list_option_highlighted(self) -> None:
        self._describe()

    def on_option_list_option_selected(self, selected: OptionList.OptionSelected) -> None:
        self.action_choose(selected.option.id or "")

    def _describe(self) -> None:
        lines: list[str | Text] = [PLACES[self.key].blurb] if self.key in PLACES else []
        if self.key == _CONTINUE:
            lines = [self.app.rules.blurb]
        if mode := MODES_BY_KEY.get(self.key):
            settings = settings_for(self.app.profile, mode.name, self.app.rules)
            lines = [mode.labels.blurb, Text(" · ".join(mode.describe(settings)), MUTED)]
        self.about.update(stacked(lines), layout=False)
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        mode = MODES_BY_KEY.get(self.key)
        return action != "options" or bool(mode and mode.options_under(self.app.rules))

    def action_next_game(self, by: int) -> None:
        games = self.app.games
        self.action_game((games.index(self.app.rules) + by) % len(games))

    def action_game(self, index: int) -> None:
        self.app.choose_rules(self.app.games[index])
        self.on_screen_resume()

    def action_more_games(self) -> None:
        if self.on_top:
            self.app.open(screens.RulesScreen)

    def action_move(self, by: int) -> None:
        """Up and down run through all the lists."""
        entries = [(each, index) for each in self.lists for index in range(each.option_count)]
        here = [each is self.focused and each.highlighted == index for each, index in entries]
        target, index = entries[(here.index(True) + by) % len(entries) if any(here) else 0]
        target.highlighted = index
        self.set_focus(target)

    def action_choose(self, key: str = "") -> None:
        key = key or self.key
        if not self.on_top:
            return
        if key == _CONTINUE:
            self.app.take_next_step(self.app.rules)
        elif key == DAILY.labels.key:
            self.app.play(DAILY.name, self.app.daily_rules)
        elif key == DUEL.labels.key:
            self.app.open(screens.DuelScreen)
        elif key == keys.RACE:
            self.app.open_race()
        elif key in MODES_BY_KEY:
            self.app.play(MODES_BY_KEY[key].name)
        elif key in PLACES and PLACES[key].is_open(self.app):
            self.app.open(PLACES[key].screen())

    def action_options(self) -> None:
        settings = settings_for(self.app.profile, MODES_BY_KEY[self.key].name, self.app.rules)
        self.app.push_screen(screens.OptionsScreen(settings))

    def action_back(self) -> None:
        """There is nowhere further back."""


def _fill(options: OptionList, titles: dict[str, Text] | dict[str, str]) -> None:
    lines = {key: Text.assemble((key, KEY), "  ", titles[key]) for key in titles}
    if [option.prompt for option in options.options] != list(lines.values()):
        highlighted = options.highlighted or 0
        options.set_options(Option(line, key) for key, line in lines.items())
        options.highlighted = highlighted
