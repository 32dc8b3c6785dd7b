"""The two kinds of record in a history: attempts, and the results of finished games."""

from datetime import date, datetime
from enum import StrEnum, auto
from typing import Annotated

from msgspec import Meta, Struct

from make24.core.errors import InputError, printable
from make24.core.puzzle import Puzzle, make_puzzle

LONGEST_NAME = 24
FIRST_PLAYER = "Player"

# The bounds are checked when a record is read from a file.
Id = Annotated[str, Meta(min_length=1, max_length=200)]
Text = Annotated[str, Meta(max_length=500)]
Count = Annotated[int, Meta(ge=0, le=10**9)]
Seconds = Annotated[float, Meta(ge=0, le=1e9)]
Moment = Annotated[datetime, Meta(tz=True)]


class Outcome(StrEnum):
    SOLVED = auto()
    TIMED_OUT = auto()
    SKIPPED = auto()
    GAVE_UP = auto()


class Record(Struct, tag_field="kind", kw_only=True):
    id: Id
    player: Text
    at: Moment
    """When it ended, on the player's own clock and with that clock's UTC offset."""
    seconds: Seconds
    points: Count

    def __post_init__(self) -> None:
        self.player = player_name(self.player)
        _check_year(self.at)


class Attempt(Record, tag="attempt", kw_only=True):
    game: Id
    mode: Text
    rules: str
    numbers: tuple[int, ...]
    target: int
    solved: bool
    outcome: Outcome
    hints: Count
    answers: tuple[Text, ...]
    """The right answer; in Hunt, each one found; after a near miss, the nearest."""
    par: Annotated[float, Meta(ge=0.1, le=1e6)]
    techniques: tuple[Text, ...]
    rated: bool
    daily: date | None = None
    """The date of the daily that the hand belongs to."""
    counts_since: Moment | None = None
    """When that daily was begun, if that was on its own day."""
    paused: bool = False
    """The clock was stopped during the round, so its time may be too short."""
    experience: str | None = None
    """How well the player said they knew the game."""

    def __post_init__(self) -> None:
        super().__post_init__()
        _check_year(self.counts_since)
        make_puzzle(self.numbers, self.target, self.rules)  # refuses what no game could deal

    @property
    def puzzle(self) -> Puzzle:
        return make_puzzle(self.numbers, self.target, self.rules)


class Result(Record, tag="game", kw_only=True):
    board: Text
    """The mode and settings: only results on one board are compared."""
    solved: Count
    rounds: Count

    def __post_init__(self) -> None:
        super().__post_init__()
        self.board = printable(self.board)


def player_name(text: str) -> str:
    name = printable(" ".join(text.split()))
    if not 1 <= len(name) <= LONGEST_NAME:
        raise InputError(f"a player's name has 1 to {LONGEST_NAME} characters")
    return name


def _check_year(moment: datetime | None) -> None:
    # Reviews and streaks reckon onward from these, and must stay within the calendar.
    if moment and not 1900 <= moment.year <= 9000:
        raise InputError(f"the year {moment.year} is not from 1900 to 9000")
