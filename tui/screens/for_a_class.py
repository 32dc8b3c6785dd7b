"""The two things that a teacher does with a set of hands: project it, or print it."""

from collections.abc import Callable
from typing import Any, ClassVar

from textual.binding import Binding, BindingType

from make24.core.chance import new_seed
from make24.core.errors import InputError
from make24.core.game.modes.practice import PRACTICE
from make24.core.game.settings import AUTO, PICK_THE_HANDS, Settings
from make24.core.game.setup import Setup
from make24.puzzles.dealer import set_up
from make24.tui import keys, screens
from make24.tui.render.worksheet import A_PAGE
from make24.tui.screens.options import OptionsScreen
from make24.tui.screens.page import Page

_OWN_CHOICES: dict[str, dict[Any, str]] = {
    "rounds": {count: str(count) for count in (6, A_PAGE, 2 * A_PAGE, 3 * A_PAGE, 4 * A_PAGE)},
    "impossible": {False: "all can be done", True: "some can't"},
}
_FITTED = (("level", AUTO), ("seconds", None))
"""The choices that need one player to fit."""


class ForAClass(Page):
    """Two keys for a screen that has hands to offer. List it last: styles follow the first base."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding(keys.PROJECTOR, "project", "Projector"),
        Binding("w", "worksheet", "Worksheet"),
    ]

    def chosen_hands(self) -> Setup:
        raise NotImplementedError

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "worksheet" or self.app.session.limits.use_files

    def action_project(self) -> None:
        self.app.clear_notifications()  # "Saved" would cover the solution, in front of the class
        self._with_hands(self._project)

    def _project(self, setup: Setup) -> None:
        hands = setup.deal_ahead()
        self.app.once_dealt(
            hands.search_ahead, lambda: self.app.push_screen(screens.ProjectorScreen(setup, hands))
        )

    def action_worksheet(self) -> None:
        self._with_hands(lambda setup: self.app.push_screen(screens.SaveWorksheetScreen(setup)))

    def _with_hands(self, use: Callable[[Setup], object]) -> None:
        try:
            if self.on_top:
                use(self.chosen_hands())
        except InputError as error:
            self.app.refuse(error)


class ProjectorOptionsScreen(OptionsScreen, ForAClass):
    """Its hands fit no one player, and its choices leave Practice's as they were."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "project", "Projector"),
        Binding(keys.PROJECTOR, "project", show=False),
    ]

    def __init__(self) -> None:
        settings = Settings(rules=self.app.rules, rounds=A_PAGE, seconds=0)
        usual = set(PRACTICE.options_under(settings.rules))
        options = [each for each in (*PICK_THE_HANDS, "rounds", "seconds") if each in usual]
        super().__init__(settings, options=options)
        self.heading = f"Projector and worksheets · {settings.rules.title}"
        self._seed = new_seed()  # the projector shows the hands of the sheet that was just saved

    def offered(self, option: str) -> dict[Any, str]:
        names = _OWN_CHOICES.get(option) or super().offered(option)
        return {value: name for value, name in names.items() if (option, value) not in _FITTED}

    def _remember(self) -> None:
        chosen = {option: choice.value for option, choice in self.choices.items()}
        self.settings = self.settings._replace(**chosen)

    def chosen_hands(self) -> Setup:
        self._remember()
        return set_up(self.settings._replace(seed=self._seed), self.app.session.clock.now().date())
