"""The scripted first round."""

from typing import NamedTuple

from make24.core import solver
from make24.core.checker import Verdict, judge
from make24.core.game.events import Event
from make24.core.game.rounds.round import Round
from make24.core.operators import distance
from make24.core.puzzle import make_puzzle

HAND = make_puzzle((1, 3, 8, 2))


class _Lines(NamedTuple):
    instruction: str
    prompt: str
    hint: str = ""
    """In place of the usual hints, which lead to another solution than the script's."""


# By the cards on the table.
_SCRIPT: dict[tuple[int, ...], _Lines] = {
    (1, 2, 3, 8): _Lines(
        "Use all four cards to make 24. 4 × 6 is 24, so let's make a 4 first.\n"
        "Type 1+3 and press Enter.",
        "type 1+3",
        "1 + 3 makes the 4. That leaves 8 and 2 to make the 6.",
    ),
    (2, 4, 8): _Lines(
        "The 1 and the 3 have merged into a 4. Now let's make a 6.\n"
        "Click the 8, then − below, then the 2, then enter.",
        "click, or type 8-2",
        "8 − 2 makes the 6. Keep the 4 for the last step.",
    ),
    (4, 6): _Lines(
        "Only 4 and 6 are left.\nType 4x6 to multiply them, and you have won.",
        "type 4x6",
        "4 × 6 is 24. The letter x types ×.",
    ),
}
_OWN_WAY = _Lines(
    "That works too.\nFinish your own way, or press Ctrl+Z to go back.", "type your next step"
)
_STUCK = _Lines("These cards can't make 24.\nPress Ctrl+Z to take that step back.", "press Ctrl+Z")


class TutorialRound(Round):
    coaching = True

    @property
    def _lines(self) -> _Lines:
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
        return self._lines.instruction

    @property
    def prompt(self) -> str:
        return self._lines.prompt

    def all_hints(self) -> tuple[str, ...]:
        return (hint,) if (hint := self._lines.hint) else super().all_hints()
