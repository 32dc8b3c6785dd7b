"""The widgets of the round screen, and how a round is shown on them."""

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Center, VerticalGroup

from make24.core.checker import Judgement
from make24.core.game.game import Game
from make24.core.game.round import Round
from make24.tui.render import round as lines
from make24.tui.render.roles import stacked
from make24.tui.widgets.cards import Cards
from make24.tui.widgets.entry import Entry
from make24.tui.widgets.key_bar import KeyBar
from make24.tui.widgets.label import Label
from make24.tui.widgets.pad import Pad


class Board:
    def __init__(self, game: Game, entry: Entry) -> None:
        self._game, self._entry = game, entry
        self._cards = Cards()
        self._clock, self._goal, self._reading, self._advice, self._trail = (
            Label(id=name, classes="line")
            for name in ("clock", "goal", "reading", "advice", "trail")
        )

    def compose(self, title: Label) -> ComposeResult:
        # Each key repaints every sibling of the entry, so what keys don't change is boxed away.
        yield VerticalGroup(title, self._clock, self._goal)
        yield from (self._cards, Center(self._entry), self._reading)
        yield VerticalGroup(self._advice, Pad(), self._trail, KeyBar())

    def lay_out(self, current: Round) -> None:
        """The table as it now lies, with an empty entry."""
        played, rounds = self._game.played, self._game.mode.rounds
        rules = Text(lines.rules_in_brief(current.puzzle.rules), "muted")
        self._goal.show(stacked([Text(f"  {current.goal}  ", "badge"), rules]))
        if current.answers:
            self._trail.show(lambda size: lines.finds(current.answers, *size))
        else:
            self._trail.show(lambda size: lines.so_far(played, rounds, *size))
        self._entry.value = ""
        self._entry.placeholder = lines.prompt(current)
        self._entry.mark(None)
        self.show_entry(current, None)
        self.show_clock(current)

    def show_entry(
        self, current: Round, judgement: Judgement | None, submitted: bool = False
    ) -> None:
        live = current.stopwatch.running
        self._cards.show(current.table.cards, (judgement or current).table.cards, face_up=live)
        width = self._reading.size.width
        reading = lines.reading(judgement, current, submitted, width) if judgement else ""
        self._reading.show_next_frame(reading)
        self._advice.show(lines.advice(current, width) if live else "")

    def show_clock(self, current: Round) -> None:
        full = self._game.mode.full_clock(current)
        self._clock.show(lambda size: lines.clock_bar(current, full, size.width))
