"""Help: how to answer, the keys, and how points are given."""

from collections.abc import Iterable

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal, VerticalScroll

from make24.core.game.modes import MODES
from make24.core.rules import RULES
from make24.tui.render.results import PAR_IS
from make24.tui.render.roles import columns, stacked
from make24.tui.screens.page import Page
from make24.tui.styles import stylesheet
from make24.tui.widgets.label import Label

_ANSWERS = (
    ("6/(1-3/4)", "taken as soon as it is right"),
    ("4(1+2+3)", "x : [] {} and A J Q K work too"),
    ("8-4 Enter", "merges those cards into one"),
    ("*6", "goes on from the last result"),
    ("3/4; 1-ans", "steps on one line"),
    ("click", "cards and signs, if you prefer"),
)
_KEYS = (
    ("^T", "hint, in three grades"),
    ("^Z", "undo a merge"),
    ("^N ^R", "skip; give up"),
    ("^O", "last hand's solutions"),
    ("Esc", "pause, or go back"),
    ("^P ^Q", "theme; quit"),
)
_POINTS = (
    "A hand with a par of 5 s is worth 100, and 50 more each time its par doubles. An instant "
    "answer earns 1.5 times that, one at twice par earns just that, and a slow one at least half. "
    "Each hint costs a quarter. A wrong entry costs only time.",
    "Countdown gives 10 for the target, 7 within 5 and 5 within 10. Sprint and Streak count "
    "hands. Hunt gives 50 a solution and 50 for the full set.",
    f"Par is {PAR_IS}. A rating of 1500 solves in par time; each 300 more is twice as fast.",
)
_ON_HOME = ("practice", "daily", "train", "sprint", "streak", "hunt", "learner")


class HelpScreen(Page):
    DEFAULT_CSS = stylesheet("help")
    SCOPED_CSS = False
    heading = "Help"

    def body(self) -> ComposeResult:
        games = [(MODES[name].title, MODES[name].blurb) for name in _ON_HOME]
        games += [(rules.title, rules.blurb) for rules in RULES.values()]
        yield VerticalScroll(
            Horizontal(_pairs("Answering", _ANSWERS), _pairs("Keys (^ is Ctrl)", _KEYS), id="how"),
            Label("\n\n".join(_POINTS), classes="panel", title="Points"),
            _pairs("Games", games),
        )


def _pairs(title: str, pairs: Iterable[tuple[str, str]]) -> Label:
    lines = columns(((Text(name, "key"), meaning) for name, meaning in pairs), "<", gap=1)
    return Label(stacked(lines), classes="panel", title=title)
