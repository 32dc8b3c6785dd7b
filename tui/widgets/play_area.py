"""The middle of the round screen: the clock, the cards, the entry and the lines around them."""

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Center, Vertical, VerticalGroup

from make24.core.game.events import EntryJudged
from make24.core.game.setup import Setup
from make24.core.game.view import GameView
from make24.tui.render import round as lines
from make24.tui.render.palette import BADGE, MUTED
from make24.tui.render.text import stacked
from make24.tui.widgets.cards import Cards
from make24.tui.widgets.entry import Entry
from make24.tui.widgets.keypad import Keypad
from make24.tui.widgets.sized_text import SizedText


class PlayArea(Vertical):
    def __init__(self, entry: Entry, setup: Setup) -> None:
        super().__init__()
        self._entry, self._setup = entry, setup
        self._judged: EntryJudged | None = None
        self._cards = Cards()
        self._clock, self._goal, self._reading, self._advice, self._trail = (
            SizedText(id=name, classes="line")
            for name in ("clock", "goal", "reading", "advice", "trail")
        )

    def compose(self) -> ComposeResult:
        yield VerticalGroup(self._clock, self._goal)
        yield from (self._cards, Center(self._entry), self._reading)
        yield VerticalGroup(self._advice, Keypad(), self._trail)

    def show_judgement(self, judged: EntryJudged) -> None:
        self._judged = judged if self._entry.value.strip() else None
        if judged.submitted:
            self._entry.mark_fault(judged.judgement.at)

    def clear_entry(self) -> None:
        self._judged, self._entry.value = None, ""
        self._entry.mark_fault(None)

    def show(self, view: GameView) -> None:
        current, judged, setup = view.round, self._judged, self._setup
        assert current
        full_clock = setup.mode.policy.game_clock or current.limit
        rules = Text(lines.rules_in_brief(current.puzzle.rules), MUTED)
        free = judged.judgement.table.cards if judged else current.table.cards
        self._entry.placeholder = lines.prompt(current)
        self._cards.show(current.table, free, current.face_up)
        self._clock.show(lambda size: lines.clock_bar(current, full_clock, size.width))
        if not current.face_up:  # the goal and the hints would give the hand away too
            for line in (self._goal, self._reading, self._advice):
                line.show(lambda size: "")
            return
        self._goal.show(lambda size: stacked([Text(f"  {current.goal}  ", BADGE), rules]))
        self._reading.show(
            lambda size: lines.reading(judged, current, size.width) if judged else ""
        )
        self._advice.show(lambda size: lines.advice(current, size.width))
        if current.answers:
            self._trail.show(lambda size: lines.finds(current.answers, *size))
        else:
            self._trail.show(lambda size: lines.so_far(view.played, setup.rounds, *size))
