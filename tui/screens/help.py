"""Help: how to answer, the keys, how points are given, and the games."""

from collections.abc import Iterable

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal, VerticalScroll
from textual.widget import Widget
from textual.widgets import Static

from make24.core.rules import RULES
from make24.tui.places import MODES_BY_KEY
from make24.tui.render.palette import KEY
from make24.tui.render.text import table
from make24.tui.screens.page import Page
from make24.tui.styles import stylesheet
from make24.tui.widgets.panel import panel

_ANSWERS = (
    ("6/(1-3/4)", "taken once it is right"),
    ("4x[1+2+3]", "x : [] A J Q K work too"),
    ("8-4 Enter", "merges those two cards"),
    ("*6", "goes on from that result"),
    ("3/4; 1-ans", "steps on one line"),
    ("1 2 + 8 *", "RPN"),
    ("w e r t", "the cards; p is plus"),
    ("^ ! v", "if allowed; v is √"),
    ("click", "the cards and signs"),
)
_KEYS = (
    ("? or ^T", "a hint"),
    ("^S or ^N", "skip"),
    ("^R", "give up, and see how"),
    ("^Z", "undo a merge"),
    ("Tab", "take “did you mean”"),
    ("Tab", "or call “no solution”"),
    ("^O", "review the last hand"),
    ("F4 or ^P", "theme"),
    ("^C or ^Q", "quit"),
)
_POINTS = """\
Par is how long keen players take over a hand of 24. It is an estimate, from their times on \
another program. A hand with a par of 5 s is worth 100 points, and 50 more each time that par \
doubles. An instant answer earns 1.5 times that, and the slowest half. Each hint costs a quarter. \
A wrong entry costs only time.

Countdown gives 10 for the target, 7 within 5 and 5 within 10. Sprint and Streak count hands. \
Hunt gives 50 for each solution and 50 for the full set.

Pausing hides the cards, but you could still think. So a paused hand scores as the slowest \
answer, or nothing where only the clock makes it hard, and its time counts for no rating or record.

On the home screen, o sets a mode's options: its level, its cards, its clock (such as Krypto's \
three tournament minutes), whether the last step is done for you, and whether some hands can't be \
done. m has the editions and house rules: any target, 2 to 6 cards, fewer signs or more.

A rating of 1500 solves in par time, and each 300 more is twice as fast."""


class HelpScreen(Page):
    DEFAULT_CSS = stylesheet("help")
    SCOPED_CSS = False
    heading = "Help"

    def body(self) -> ComposeResult:
        yield VerticalScroll(
            Horizontal(_pairs("Answering", _ANSWERS), _pairs("Keys (^ is Ctrl)", _KEYS), id="how"),
            panel(Static(_POINTS), "Par, points, options and rating"),
            _pairs("Games", ((rules.title, rules.blurb) for rules in RULES.values())),
            _pairs("Modes", (mode.labels[:2] for mode in MODES_BY_KEY.values())),
        )


def _pairs(title: str, pairs: Iterable[tuple[str, str]]) -> Widget:
    rows = ((Text(name, KEY), meaning) for name, meaning in pairs)
    return panel(Static(table(rows, "<~", gap=1)), title)
