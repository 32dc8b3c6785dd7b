"""The cards of a task as the player has merged them, step by step."""

from collections.abc import Callable
from itertools import permutations

from make24.core import checker
from make24.core.checker import Judgement, Table, Verdict
from make24.core.expression import Rpn
from make24.core.operators import BASIC, POWER
from make24.core.puzzle import Puzzle

_BARS = (Verdict.ILLEGAL_STEP, Verdict.WRONG_NUMBERS)


class Working:
    def __init__(self, task: Puzzle) -> None:
        self._task, self._dealt = task, Table.dealt(task.numbers)
        self._merges: list[tuple[str, Table]] = []
        """Each entry that merged cards, with the table that it left."""

    @property
    def table(self) -> Table:
        return self._merges[-1][1] if self._merges else self._dealt

    @property
    def can_undo(self) -> bool:
        return bool(self._merges)

    def merge(self, text: str, judgement: Judgement) -> None:
        self._merges.append((text, judgement.table))

    def undo(self) -> None:
        self._merges.pop()

    def judged(self, judge: Callable[[str, Puzzle, Table], Judgement], text: str) -> Judgement:
        """A merge had to choose one reading, such as whether the 2 of `4^2` is a card. The steps
        together may be right, or allowed, by another."""
        task = self._task
        judgement = judge(text, task, self.table)
        is_barred = judgement.verdict in _BARS and not judgement.legal
        could_win = judgement.value == task.target and not judgement.correct
        if not (self._merges and (could_win or (is_barred and task.rules.exponents))):
            return judgement
        steps = [*(entry for entry, _ in self._merges), text]
        together = judge("; ".join(steps), task, self._dealt)
        is_allowed = is_barred and together.legal and self._goes_on_from_here(together.table)
        if not (together.correct or is_allowed):
            return judgement
        return together._replace(table=self._with_own_cards(together.table))

    def _with_own_cards(self, table: Table) -> Table:
        """A made card that the entry leaves alone is the one on the table, and not a new one."""
        own = {card.rpn: card for card in self.table.cards if card.made}
        cards = (card if card is table.last else own.pop(card.rpn, card) for card in table.cards)
        return table._replace(cards=tuple(cards))

    def _goes_on_from_here(self, table: Table) -> bool:
        """Whether it has further steps, and the merged ones still make what the player saw."""
        seen, read = ([step.value for step in each.steps] for each in (self.table, table))
        return len(read) > len(seen) and read[: len(seen)] == seen

    def is_a_merge(self, judgement: Judgement) -> bool:
        """Whether the entry makes a new card, and leaves something to do."""
        unary = [each.symbol for each in self._task.rules.extras if each.arity == 1]
        left, before = len(judgement.table.cards), len(self.table.cards)
        is_new = _copies(judgement.rpn, judgement.table) > _copies(judgement.rpn, self.table)
        changed = left < before or (is_new and judgement.rpn[-1] in unary)
        return (
            changed and (left > 1 or bool(unary)) and judgement.verdict is not Verdict.ILLEGAL_STEP
        )

    def last_step(self) -> str | None:
        """The step that wins from here, if two cards are left and one does."""
        values = self.table.values
        pairs = permutations(values) if len(values) == 2 else ()
        signs = [each.symbol for each in (*BASIC, POWER)]
        steps = (f"({left}){sign}({right})" for left, right in pairs for sign in signs)
        winning = (step for step in steps if checker.judge(step, self._task, self.table).correct)
        return next(winning, None)


def _copies(rpn: Rpn, table: Table) -> int:
    """How many of the table's cards were made in this way."""
    return sum(card.rpn == rpn for card in table.cards)
