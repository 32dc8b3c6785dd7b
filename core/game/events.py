"""What a game reports after a move."""

from typing import NamedTuple, TypeAlias

from make24.core.checker import Judgement
from make24.core.records import Attempt, Result, RoundState


class EntryJudged(NamedTuple):
    """The entry was read, and neither won the round nor changed the table."""

    judgement: Judgement
    submitted: bool
    meant: str | None = None
    """The right answer that the player seems to have had in mind."""


class TableChanged(NamedTuple):
    """Cards were merged, put back or laid out again, so the entry starts afresh."""

    after_answer: bool = False


class RoundUpdated(NamedTuple):
    """The round has run for another second, given a hint or been paused."""

    number: int
    """Counted from 0."""
    state: RoundState


class RoundEnded(NamedTuple):
    attempt: Attempt
    reveal: bool
    """Whether its solutions are to be shown. The next round then waits for `Resume`."""


class GameEnded(NamedTuple):
    result: Result


Event: TypeAlias = EntryJudged | TableChanged | RoundUpdated | RoundEnded | GameEnded
