"""The scripted first round."""

from make24.core import solver
from make24.core.checker import Verdict, judge
from make24.core.game.events import Event
from make24.core.game.rounds.round import Round
from make24.core.operators import distance
from make24.core.puzzle import make_puzzle

HAND = make_puzzle((1, 3, 8, 2))

# By the cards on the table: what to do next, and what the empty entry says.
_SCRIPT: dict[tuple[int, ...], tuple[str, str]] = {
    (1, 2, 3, 8): (
        "Use all four cards to make 24. 4 × 6 is 24, so let's make a 4 first.\n"
        "Type 1+3 and press Enter.",
        "type 1+3",
    ),
    (2, 4, 8): (
        "The 1 and the 3 have merged into a 4. Now let's make a 6.\n"
        "Click the 8, then − below, then the 2, then enter.",
        "click, or type 8-2",
    ),
    (4, 6): ("Only 4 and 6 are left.\nType 4x6 to multiply them, and you have won.", "type 4x6"),
}
_OWN_WAY = (
    "That works too.\nFinish your own way, or press Ctrl+Z to go back.",
    "type your next step",
)
_STUCK = ("These cards can't make 24.\nPress Ctrl+Z to take that step back.", "press Ctrl+Z")


class TutorialRound(Round):
    coaching = True

    @property
    def _lines(self) -> tuple[str, str]:
        values = sorted(card.value for card in self.table.cards)
        if script := next((_SCRIPT[key] for key in _SCRIPT if list(key) == values), None):
            return script
        can_finish = solver.finish([distance(value) for value in values], HAND.target, HAND.rules)
        return _OWN_WAY if can_finish else _STUCK

    def submit(self, text: str) -> list[Event]:
        lacks_a_card = judge(text, self.task, self.table).verdict is Verdict.WRONG_NUMBERS
        if lacks_a_card and not self.can_undo:
            return self.lay_out("Only the cards on the table can be used. Start with 1+3.")
        return super().submit(text)

    @property
    def instruction(self) -> str:
        return self._lines[0]

    @property
    def prompt(self) -> str:
        return self._lines[1]
