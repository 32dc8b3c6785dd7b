"""Every game and edition, and house rules on top of the one chosen."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.widget import Widget
from textual.widgets import RadioSet, Static

from make24.core.errors import InputError
from make24.core.house import SIZES, changes_in, house_rules, span_in_words
from make24.core.operators import BASIC, EXTRAS
from make24.core.rule_sets import GAMES, RULES
from make24.core.rules import Rules
from make24.tui.screens.dialog import Dialog
from make24.tui.styles import stylesheet
from make24.tui.widgets.choice import Choice, Choices
from make24.tui.widgets.field import Field
from make24.tui.widgets.remark import Remark


class RulesScreen(Dialog):
    DEFAULT_CSS = stylesheet("rules")
    SCOPED_CSS = False
    heading = "Games and house rules"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "choose", "Choose", priority=True),
        Binding("up", "app.focus_previous", show=False),
        Binding("down", "app.focus_next", "Setting", key_display="↑↓"),
    ]

    def __init__(self) -> None:
        super().__init__()
        rules = self.app.rules
        self.game = Choice({each: each.title for each in RULES.values()}, rules.base)
        self.target = Field("", 24, id="target")
        self.cards = Choice({size: str(size) for size in SIZES}, rules.hand_size)
        self.signs = Choices({each: each.sign for each in BASIC})
        self.extras = Choices({each: each.name for each in EXTRAS})
        self.remark = Remark()
        self._base = rules.base

    def body(self) -> ComposeResult:
        rows: dict[str, tuple[Widget, ...]] = {
            "Target": (self.target, Static("a number, or a range like 1-100", id="range")),
            "Cards": (self.cards,),
            "Signs": (self.signs,),
            "Also allow": (self.extras,),
        }
        yield Horizontal(Static("Game"), self.game, classes="setting -games")
        for label, widgets in rows.items():
            yield Horizontal(Static(label), *widgets, classes="setting")
        yield self.remark

    def on_mount(self) -> None:
        self.game.children[len(GAMES) - 1].add_class("-ends-row")  # the editions go below
        self._set(self.app.rules)

    def _set(self, rules: Rules) -> None:
        self._base = rules.base
        self.target.value = changes_in(rules).target
        self.target.placeholder = span_in_words(rules.base.targets) or "a card"
        self.cards.choose(rules.hand_size)
        for choices in (self.signs, self.extras):
            choices.values = rules.operators
        self._describe()

    def _chosen(self) -> Rules:
        if not self.signs.values:
            raise InputError("choose one or more of the signs")
        return house_rules(
            self.game.value,
            target=self.target.value.strip(),
            size=self.cards.value,
            operators="".join(each.symbol for each in self.signs.values),
            allow=",".join(each.name for each in self.extras.values),
        )

    def _describe(self) -> None:
        try:
            self.remark.say(self._chosen().blurb)
        except InputError as error:
            self.remark.refuse(error)

    def on_radio_set_changed(self, changed: RadioSet.Changed) -> None:
        if self.game.value is not self._base:  # another game starts from its own rules
            self._set(self.game.value)
        self._describe()

    def on_input_changed(self) -> None:
        self._describe()

    def on_checkbox_changed(self) -> None:
        self._describe()

    def action_choose(self) -> None:
        if self.game.value is not self._base:  # Enter came before the news of the arrow key
            self._set(self.game.value)
        try:
            rules = self._chosen()
        except InputError:
            return
        if self.on_top:
            self.app.choose_rules(rules)
            self.close()
