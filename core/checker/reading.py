"""One way to understand an entry, as far as it has been read."""

from typing import NamedTuple

from make24.core.checker.extras import lacks_exponent
from make24.core.checker.grammar import Parsed
from make24.core.checker.table import Card, Table
from make24.core.checker.tokens import ANS, Token
from make24.core.checker.verdict import Fault, Verdict
from make24.core.operators import Number
from make24.core.puzzle import Puzzle


class Reading(NamedTuple):
    table: Table
    faults: tuple[Fault, ...] = ()
    step: Parsed | None = None
    """The latest step, or None while only sides that lead up to one have been read."""
    stack: tuple[Number, ...] = ()
    """What that step comes to: one value, unless it is unfinished RPN."""
    leading: tuple[list[Token], ...] = ()
    """Sides that come before the step that they restate, like the 24 of `24 = 4*6`."""

    @property
    def lone_card(self) -> Token | None:
        """The latest step, if it is only a card's number. No other step may follow that."""
        tokens = self.step.postfix if self.step else []
        return tokens[0] if len(tokens) == 1 and tokens[0].text.isdecimal() else None

    def wins(self, puzzle: Puzzle) -> bool:
        return self.hits(puzzle) and not (
            self.table.last and lacks_exponent(self.table.last.rpn, puzzle.rules)
        )

    def hits(self, puzzle: Puzzle) -> bool:
        all_used = len(self.table.cards) == 1 or not puzzle.rules.use_all
        return not self.faults and all_used and self.stack == (puzzle.target,)

    def with_faults(self, *faults: Fault) -> "Reading":
        return self._replace(faults=self.faults + faults)

    def stating(self, result: Token) -> "Reading":
        """The reading once the player has said that the latest step makes this."""
        last = self.table.last
        if not last or result.value == last.value:
            return self
        message = f"{self.step} makes {self.table.show(last.value)}, not {result.text[:20]}"
        # Later steps go on from what was written, so that one slip is one fault.
        table = self.table.merged([last], Card(result.value, last.rpn), (ANS,))
        return self._replace(table=table).with_faults(
            Fault(message, result.at, Verdict.ILLEGAL_STEP)
        )
