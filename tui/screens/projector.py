"""One huge hand for the front of the room. It takes no answers, and records nothing."""

from itertools import islice
from math import ceil
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.widgets import Static

from make24 import core
from make24.core.checker import Table
from make24.core.expression import show_number, to_infix
from make24.core.game.clock import Stopwatch, minutes
from make24.core.game.hands import Hands
from make24.core.game.setup import Setup
from make24.core.puzzle import Puzzle
from make24.tui import keys
from make24.tui.idle import work_a_spell
from make24.tui.render.explanation import thought_line
from make24.tui.render.numerals import labelled, numerals
from make24.tui.render.palette import ACCENT, BAD, MUTED, STRONG
from make24.tui.render.prose import wrapped
from make24.tui.render.rules_text import rules_in_words
from make24.tui.render.solution import large_infix
from make24.tui.render.text import stacked
from make24.tui.screens.page import Page
from make24.tui.styles import stylesheet
from make24.tui.widgets.huge_cards import HugeCards
from make24.tui.widgets.key_footer import KeyFooter
from make24.tui.widgets.sized_text import SizedText

_TICK = 0.1  # seconds
_LONGEST_COUNT = 100  # hands; a longer deal is as good as endless


class ProjectorScreen(Page):
    DEFAULT_CSS = stylesheet("projector")
    SCOPED_CSS = False
    # A presenter's clicker sends Page Down and Page Up.
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding(f"{keys.HINT},h", "hint", "Hint"),
        Binding("e", "explain"),
        Binding("enter,right,n,pagedown", "turn(1)", show=False),
        Binding("left,pageup", "turn(-1)", show=False),
        Binding("space", "hold"),
    ]
    help_keys = (
        ("Enter or →", "the next round"),
        ("←", "the round before"),
        ("? or h", "a hint"),
        ("e", "explain the hand"),
        ("Space", "stop the clock"),
        ("PgDn, PgUp", "as → and ←"),
    )

    def __init__(self, setup: Setup, hands: Hands) -> None:
        super().__init__()
        self.setup, self._to_come = setup, hands
        self._hands = [next(self._to_come)]
        self.cards, self.notes = HugeCards(), Static(id="talk")
        self.goal, self.clock = SizedText(id="aim"), SizedText(id="timer")
        self._start(0)

    @property
    def puzzle(self) -> Puzzle:
        return self._hands[self._place].puzzle

    def compose(self) -> ComposeResult:
        yield self.top
        yield Horizontal(self.goal, self.clock, id="marquee")
        yield from (self.cards, self.notes, KeyFooter())

    def on_mount(self) -> None:
        self.set_interval(_TICK, self._tick)

    def _tick(self) -> None:
        self._show_clock()
        work_a_spell(self._to_come.search_ahead)

    def on_resize(self) -> None:
        self._show_notes()

    def _start(self, place: int) -> None:
        self._place, self._hints, self._explained = place, 0, False
        self._watch = Stopwatch(self.app.session.clock)
        self._watch.start()
        settings, table = self.setup.settings, Table.dealt(self.puzzle.numbers)
        total = f"/{self.setup.rounds}" if 0 < (self.setup.rounds or 0) <= _LONGEST_COUNT else ""
        subject = self.setup.mode.labels.subject(settings)
        self.show_top(f"Projector · {subject}", f"Round {place + 1}{total}")
        self.cards.show(table, (), face_up=True)
        target = show_number(self.puzzle.target)
        self.goal.show(lambda size: labelled("Make", target, "", _scale(size.height)))
        self._show_clock()
        self._show_notes()

    def _show_clock(self) -> None:
        """It counts down if the hands have a time limit, and otherwise up."""
        limit, taken = self.setup.settings.seconds, self._watch.elapsed
        seconds = max(0, ceil(limit - taken)) if limit else int(taken)
        style = BAD if limit and not seconds else STRONG if self._watch.running else MUTED
        time = minutes(seconds)
        self.clock.show(lambda size: Text("\n".join(numerals(time, _scale(size.height))), style))

    def _show_notes(self) -> None:
        if self._explained:
            lines = self._explanation()
        elif self._hints:
            lines = [Text(hint, ACCENT + STRONG) for hint in self._all_hints()[: self._hints]]
        else:
            lines = [Text(rules_in_words(self.setup.settings), MUTED)]
        self.notes.update(stacked(lines))
        self.refresh_bindings()

    def _all_hints(self) -> tuple[str, ...]:
        return core.hints_for(self.puzzle, Table.dealt(self.puzzle.numbers))

    def _explanation(self) -> list[Text]:
        solution, _, thoughts, _ = core.explain(self.puzzle)
        lines = [thought_line(thought.text, thought.is_dead_end) for thought in thoughts]
        lines = [row for line in lines for row in wrapped(line, self.app.size.width - 2)]
        if solution is None:
            return lines
        width = 0 if self.has_class("-short") else self.app.size.width - 2
        scale = 2 if self.has_class("-tall") else 1
        return [*lines, Text(), large_infix(to_infix(solution), width, scale)]

    def key_words(self) -> dict[str, str]:
        words = {
            "e": "Hide it" if self._explained else "Explain",
            "space": "Stop the clock" if self._watch.running else "Start the clock",
        }
        return words if self._place + 1 == self.setup.rounds else words | {"enter": "Next round"}

    def action_hint(self) -> None:
        self._hints, self._explained = self._hints + 1, False
        self._show_notes()

    def action_explain(self) -> None:
        self._explained = not self._explained
        self._watch.stop()
        self._show_notes()

    def action_hold(self) -> None:
        (self._watch.stop if self._watch.running else self._watch.start)()
        self.refresh_bindings()

    def action_turn(self, by: int) -> None:
        if not self.on_top:
            return
        place = max(0, self._place + by)
        if place == len(self._hands) and place != self.setup.rounds:
            self.app.once_dealt(self._to_come.search_ahead, self._turn_to_a_new_hand)
        else:
            self._turn_to(place)

    def _turn_to_a_new_hand(self) -> None:
        self._hands += islice(self._to_come, 1)
        self._turn_to(self._place + 1)

    def _turn_to(self, place: int) -> None:
        if place == len(self._hands):
            self.notes.update(Text("That was the last round.", ACCENT + STRONG))
        elif place != self._place:
            self._start(place)
            self.app.guard.after_deal()


def _scale(height: int) -> int:
    """Of the numerals that fit so many lines: they are five half-lines high."""
    return 2 * height // 5
