"""Everything that can be done to a game. The game alone decides whether a move is allowed."""

from msgspec import Struct

from make24.core.records import Attempt, RoundState


class Move(Struct, frozen=True):
    pass


class Type(Move, frozen=True):
    """The entry now holds this text."""

    text: str


class Submit(Move, frozen=True):
    """Enter was pressed on this text."""

    text: str


class Undo(Move, frozen=True):
    """Take back the last merge."""


class Hint(Move, frozen=True):
    pass


class Skip(Move, frozen=True):
    pass


class GiveUp(Move, frozen=True):
    pass


class NoSolution(Move, frozen=True):
    """The player says that the task can't be done."""


class Buzz(Move, frozen=True):
    """One of several people at the keyboard has pressed their key."""

    key: str


class Resume(Move, frozen=True):
    """The player is ready: turn the cards face up and run the clock."""


class Pause(Move, frozen=True):
    """Turn the cards face down and stop the clock."""


class Tick(Move, frozen=True):
    """Nothing but time has passed."""


class CutShort(Move, frozen=True):
    """The round's time is now up once its stopwatch shows this."""

    limit: float


class Leave(Move, frozen=True):
    pass


class CatchUp(Move, frozen=True):
    """How far this same game has come in another window, or before it was last left."""

    played: tuple[Attempt, ...]
    state: RoundState | None
    """Of the round that follows those played, if its cards were seen."""
