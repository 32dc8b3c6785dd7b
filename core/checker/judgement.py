"""What the checker makes of an entry."""

from typing import NamedTuple

from make24.core.checker.table import Table
from make24.core.checker.verdict import Verdict
from make24.core.expression import Rpn
from make24.core.operators import Number


class Judgement(NamedTuple):
    verdict: Verdict
    message: str
    table: Table
    """The cards as they lie after the entry's steps."""
    at: int | None = None
    """The index of the character at fault, where there is one."""
    value: Number | None = None
    """What the entry makes, if its arithmetic holds."""
    rpn: Rpn = ()
    reading: str = ""
    """The last step as it was understood."""
    closed: bool = False
    """Whether the player has closed every bracket."""
    meant: str | None = None
    """The right answer that the player seems to have had in mind. Only `check` looks for it."""

    @property
    def correct(self) -> bool:
        return self.verdict is Verdict.CORRECT

    @property
    def legal(self) -> bool:
        """Whether every step is allowed, whatever it comes to."""
        return self.at is None
