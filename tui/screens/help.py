"""Help: how to answer, the keys, the games and modes, and how points are given."""

from collections.abc import Iterable
from typing import ClassVar

from rich.table import Column, Table
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalGroup, VerticalScroll
from textual.widget import Widget
from textual.widgets import Static

from make24.core.game.modes.duel import DUEL
from make24.core.rule_sets import RULES
from make24.tui import keys
from make24.tui.places import MODES_BY_KEY, PLACES, WITH_OTHERS
from make24.tui.render.palette import KEY
from make24.tui.screens.page import Page
from make24.tui.styles import stylesheet
from make24.tui.widgets.blank import blank
from make24.tui.widgets.panel import panel

_WIDTHS = [*Page.HORIZONTAL_BREAKPOINTS, (156, "-two-columns")]
_ANSWERS = (
    ("6/(1-3/4)", "taken once it is right"),
    ("4x[1+2+3]", "x : [] A J Q K work too"),
    ("8-4 Enter", "merges those two cards"),
    ("*6", "goes on from that result"),
    ("3/4; 1-ans", "steps on one line"),
    ("1 2 + 8 *", "RPN, with signs last"),
    ("w e r t", "the cards; p is plus"),
    ("^ ! v", "if allowed; v is √"),
    ("click", "the cards and signs"),
)
_USUAL_ACTIONS = ("hint", "skip", "give_up", "undo", "accept_meant", "last_hand", "pause")
_APP_KEYS = (("F4 or ^P", "theme"), ("^C or ^Q", "quit"))
_HOME = (
    ("c", "Continue: the next part of the course, or else a game at your level."),
    ("l", "The course. Three of five hands in a unit's checkpoint earn a star."),
    ("← →", "Another game."),
    ("m", "More games, and house rules for the target, the cards and the signs."),
    ("o", "A mode's options: its level, its clock, hands that can't be done."),
)
_SERVING = ("make24 serve", "A command that lets others play and race from their browsers.")
_POINTS = """\
Par is how long keen players take over a hand of 24. It is an estimate, from their times on \
another program. A hand with a par of 5 s is worth 100 points, and 50 more each time that par \
doubles. An instant answer earns 1.5 times that, and a very slow one earns half. Each hint costs \
a quarter. A wrong entry costs only time.

Countdown gives 10 points for the target, 7 if you are up to 5 away, and 5 if up to 10 away. \
Sprint and Streak count hands. Hunt gives 50 for each solution and 50 for the full set.

Pausing hides the cards, but you could still think. So a paused hand scores as the slowest \
answer, and its time counts for no rating or record. In a Sprint or a duel, or in Countdown or \
Hunt against the clock, it scores nothing.

A rating of 1500 solves in par time, and each 300 more is twice as fast."""


class HelpScreen(Page):
    DEFAULT_CSS = stylesheet("help")
    SCOPED_CSS = False
    HORIZONTAL_BREAKPOINTS = _WIDTHS
    heading = "Help"
    BINDINGS: ClassVar[list[BindingType]] = [Binding(keys.HELP, "back", show=False)]

    def __init__(self) -> None:
        super().__init__()
        pages = (each for each in self.app.screen_stack[::-1] if isinstance(each, Page))
        own = next((page.keys_in_help() for page in pages if not page.is_modal), ())
        self._keys = (*(own or keys.in_a_round(_USUAL_ACTIONS)), *_APP_KEYS)
        self._keys_title = f"Keys {'here' if own else 'in a round'} (^ is Ctrl)"

    def body(self) -> ComposeResult:
        modes = [mode.labels[:2] for mode in MODES_BY_KEY.values() if mode is not DUEL]
        places = (PLACES[key][:2] for key in WITH_OTHERS if PLACES[key].is_open(self.app))
        serving = [_SERVING] * self.app.session.limits.host_races
        first = VerticalGroup(
            Horizontal(
                _pairs("Answering", _ANSWERS), _pairs(self._keys_title, self._keys), id="guide"
            ),
            _pairs("On the home screen", _HOME),
            _pairs("Games", ((rules.title, rules.blurb) for rules in RULES.values())),
        )
        second = VerticalGroup(
            _pairs("Modes", modes),
            _pairs("With others", [DUEL.labels[:2], *places, *serving]),
            panel(Static(_POINTS), "Par, points and rating"),
        )
        yield VerticalScroll(blank(first), blank(second), id="topics")


def _pairs(title: str, pairs: Iterable[tuple[str, str]]) -> Widget:
    grid = Table.grid(Column(style=KEY, no_wrap=True), Column(), padding=(0, 1))
    for pair in pairs:
        grid.add_row(*map(Text, pair))
    return panel(Static(grid), title)
