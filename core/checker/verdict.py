"""What the checker can say of an answer."""

from enum import StrEnum, auto


class Verdict(StrEnum):
    """In order of precedence: the first that applies is given."""

    SYNTAX = auto()
    AMBIGUOUS = auto()
    WRONG_NUMBERS = auto()
    DIVISION_BY_ZERO = auto()
    ILLEGAL_STEP = auto()
    UNUSED_NUMBERS = auto()
    WRONG_VALUE = auto()
    CORRECT = auto()


_IN_ORDER = list(Verdict)


class Fault(Exception):
    """Something wrong with an entry, and the index of the character where it shows."""

    def __init__(self, message: str, at: int, verdict: Verdict = Verdict.SYNTAX) -> None:
        super().__init__(message)
        self.at = at
        self.verdict = verdict

    @property
    def precedence(self) -> int:
        return _IN_ORDER.index(self.verdict)
