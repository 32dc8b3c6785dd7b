"""What the screens on which a hand is played share: the keys and clicks that make moves."""

from typing import ClassVar

from textual.binding import Binding, BindingType

from make24.core.game import moves
from make24.core.game.moves import Move
from make24.core.game.view import GameView
from make24.tui import keys
from make24.tui.screens.page import Page
from make24.tui.styles import stylesheet
from make24.tui.widgets.cards import Cards
from make24.tui.widgets.entry import Entry
from make24.tui.widgets.keypad import Keypad
from make24.tui.widgets.play_area import PlayArea

MOVES: dict[str, Move] = {
    "undo": moves.Undo(),
    "hint": moves.Hint(),
    "skip": moves.Skip(),
    "give_up": moves.GiveUp(),
    "declare": moves.GiveUp(),
    "no_solution": moves.NoSolution(),
}


class AnsweringPage(Page):
    DEFAULT_CSS = stylesheet("round")
    SCOPED_CSS = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("tab", "move('no_solution')", "No solution"),
        Binding("tab", "accept_meant", show=False),
        Binding(keys.HINT, "move('hint')", "Hint"),
        Binding(keys.SKIP, "move('skip')", "Skip"),
        Binding("ctrl+r", "move('give_up')", "Give up"),
        Binding("ctrl+r", "move('declare')", "Declare"),
        Binding("ctrl+z", "move('undo')", "Undo"),
    ]
    entry: Entry
    area: PlayArea
    occasional: tuple[str, ...] = ()
    """Actions besides the moves that are there only while they are offered."""
    _offered: frozenset[str] = frozenset()

    def play(self, move: Move) -> None:
        raise NotImplementedError

    def offer(self, view: GameView | None, *actions: str) -> None:
        """Put in the footer the moves that the view allows, and these occasional actions."""
        names = set(actions)
        if view and view.round:
            names |= {name for name, move in MOVES.items() if type(move) in view.allowed}
            names.discard("give_up" if view.points_in_hand and view.round.nearest else "declare")
            names |= {"meant"} if self.area.meant else set()  # it changes what Tab does
        if names != self._offered:
            self._offered = frozenset(names)
            self.refresh_bindings()
            self.app.guard.after_new_footer()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        name = parameters[0] if action == "move" else action
        if name not in self._offered:
            return name not in (*MOVES, *self.occasional)
        return not (name == "no_solution" and self.area.meant)  # Tab then accepts what was meant

    def on_cards_clicked(self, clicked: Cards.Clicked) -> None:
        self.entry.add_card(clicked.card)

    async def on_keypad_pressed(self, pressed: Keypad.Pressed) -> None:
        await self.entry.press(pressed.label)

    def action_move(self, name: str) -> None:
        self.play(MOVES[name])
        if name == "no_solution":  # a guided hand goes on to its next question
            self.app.guard.after_new_footer()

    def action_accept_meant(self) -> None:
        if self.area.meant:
            self.play(moves.Submit(self.area.meant))
