"""The round screen, for every mode. It shows a game and passes moves on; the rules are core's."""

from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from make24.core.game.game import Game
from make24.core.records import Attempt, Outcome
from make24.tui.app import screen_named
from make24.tui.screens.page import Page
from make24.tui.styles import stylesheet
from make24.tui.widgets import pad
from make24.tui.widgets.board import Board
from make24.tui.widgets.cards import Cards
from make24.tui.widgets.entry import Entry

_TICK = 0.1


class RoundScreen(Page):
    DEFAULT_CSS = stylesheet("round")
    SCOPED_CSS = False
    AUTO_FOCUS = "Entry"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+z", "undo", "Undo"),
        Binding("ctrl+t", "hint", "Hint"),
        Binding("ctrl+n", "skip", "Skip"),
        Binding("ctrl+r", "give_up", "Give up"),
        Binding("ctrl+r", "declare", "Declare"),
        Binding("f5", "restart", "Restart"),
        Binding("ctrl+o", "last_hand", "Last hand"),
        Binding("escape", "pause", "Pause"),
    ]

    def __init__(self, game: Game) -> None:
        super().__init__()
        assert game.round
        self.game, self.round = game, game.round
        self.entry = Entry(self._takes, self._typed, self._submitted)
        self.board = Board(game, self.entry)

    def compose(self) -> ComposeResult:
        return self.board.compose(self.top)

    def on_mount(self) -> None:
        self.ticker = self.set_interval(_TICK, self._tick)
        self.keeper = self.set_interval(1, self.game.keep)
        self.round.resume()
        self._lay_out()

    def on_screen_resume(self) -> None:
        if self.on_top:
            self.round.resume()
            self.ticker.resume()
            self.keeper.resume()
            self._typed(self.entry.value)

    def on_screen_suspend(self) -> None:
        if not self.on_top:
            self.round.pause()
            self.ticker.pause()
            self.keeper.pause()
            self.board.show_entry(self.round, None)

    def on_unmount(self) -> None:
        self.game.leave()

    # What the player does.

    def _takes(self, char: str | None) -> bool:
        by_habit = self.shell.habit.swallows(char)
        if self.on_top:
            self.round.resume()  # a key can overtake the news that the screen is back
        return self.on_top and not by_habit

    def _typed(self, text: str) -> None:
        nearest = self.round.nearest
        judgement = self.round.type(text)
        if self.round.nearest is not nearest:
            self.refresh_bindings()
        if not self._moved_on(judgement.correct and judgement.closed):
            self.board.show_entry(self.round, judgement if text.strip() else None)

    def _submitted(self, text: str) -> None:
        if text.strip():
            table = self.round.table
            judgement = self.round.submit(text)
            if not self._moved_on(self.round.table is not table or judgement.correct):
                self.board.show_entry(self.round, judgement, submitted=True)
                self.entry.mark(judgement.at)

    def on_cards_clicked(self, clicked: Cards.Clicked) -> None:
        value, before = clicked.card.value, self.entry.value[: self.entry.cursor_position]
        text = str(value) if value.denominator == 1 and value >= 0 else f"({value})"
        twins = [card for card in self.round.table.cards if card.value == value]
        if len(twins) > 1 and clicked.card is self.round.table.last:
            text = "ans"
        if self._takes(None):  # 1 and then 2 are two cards, not 12
            self.entry.insert_text_at_cursor(f" {text}" if before[-1:].isdigit() else text)

    def on_pad_pressed(self, pressed: pad.Pad.Pressed) -> None:
        if not self._takes(None):
            return
        if pressed.key == pad.ENTER:
            self._submitted(self.entry.value)
        elif pressed.key == pad.DELETE:
            self.entry.action_delete_left()
        else:
            self.entry.insert_text_at_cursor(pressed.key)

    def action_undo(self) -> None:
        self.round.undo()
        self._moved_on(True)

    def action_hint(self) -> None:
        self.game.hint()
        self._typed(self.entry.value)

    def action_skip(self) -> None:
        self.game.skip()
        self._moved_on(False)

    def action_give_up(self) -> None:
        self.game.give_up()
        self._moved_on(False)

    def action_declare(self) -> None:
        """Giving up with a near miss on the table banks its points."""
        self.action_give_up()

    def action_restart(self) -> None:
        self.shell.play_again(self.game.mode)

    def action_last_hand(self) -> None:
        self.app.push_screen(screen_named("reveal", self.game.played[-1]))

    def action_pause(self) -> None:
        self.app.push_screen(screen_named("pause", self.game.mode))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        mode = self.game.mode
        near_enough = bool(self.round.nearest and mode.points(self.round))
        return {
            "undo": self.round.can_undo,
            "hint": mode.gives_hints,
            "skip": mode.may_skip(self.game.played),
            "give_up": mode.reveals_misses and not near_enough,
            "declare": near_enough,
            "restart": mode.rounds is None,
            "last_hand": bool(self.game.played) and mode.reveals_misses,
        }.get(action, True)

    # What follows.

    def _tick(self) -> None:
        if not self._moved_on(False):
            self.board.show_clock(self.round)

    def _moved_on(self, table_changed: bool) -> bool:
        """Go on to whatever the last move calls for, and say whether that cleared the entry."""
        attempt = self.game.settle() if self.on_top else None
        if attempt:
            self._after(attempt)
        elif table_changed:
            if self.round.remark:
                self.shell.habit.after_win(self.round.puzzle.target)
            self._lay_out()
        return bool(attempt) or table_changed

    def _after(self, attempt: Attempt) -> None:
        if attempt.solved:
            self.shell.habit.after_win(attempt.target)
        elif attempt.outcome is Outcome.TIMED_OUT:
            self.shell.habit.after_time_out()
        reveals = self.game.mode.reveals(attempt)
        if self.game.round is None:
            self.app.switch_screen(screen_named("summary", self.game))
        else:
            self.round = self.game.round
            if not reveals:
                self.round.resume()
            self._lay_out()
        if reveals:
            self.app.push_screen(screen_named("reveal", attempt))

    def _lay_out(self) -> None:
        mode, played = self.game.mode, self.game.played
        best = f"   Best {self.game.best_before:,}" if self.game.best_before else ""
        level = f" · {self.round.grade.level}"
        score = (f"Score {self.game.score:,}", "strong")
        self.show_top(
            mode.heading + level,
            Text.assemble(mode.progress(played), "   ", score, (best, "muted")),
        )
        self.board.lay_out(self.round)
        self.refresh_bindings()
