"""What a screen may know of a game. A view is a snapshot: nothing done to it reaches the game."""

from typing import NamedTuple

from make24.core.checker import Table
from make24.core.duel.turns import Match
from make24.core.expression import Rpn
from make24.core.game.moves import Move
from make24.core.operators import Number
from make24.core.puzzle import Puzzle
from make24.core.records import Attempt


class RoundView(NamedTuple):
    puzzle: Puzzle
    """What is to be made just now. In a round with stages it is a part of the hand, and may be
    outside the solver's limits: its target can be a fraction."""
    level: str
    goal: str
    instruction: str
    coaching: bool
    """Whether the instruction is a step of a lesson, and no mere reminder of the rules."""
    prompt: str
    wants_a_number: bool
    """Whether the entry takes a number of the player's own just now, and no working."""
    table: Table
    face_up: bool
    seconds: float
    limit: float | None
    span: float | None
    """The seconds that the clock showed when it was last full."""
    paused: bool
    """Whether it has been paused since its cards were first seen."""
    hints: tuple[str, ...]
    """Those given for the cards as they now lie."""
    remark: str
    """What the round says of the last answer that it took."""
    answers: tuple[Rpn, ...]
    nearest: Number | None
    """Under rules that score near misses, the best value made so far."""


class Side(NamedTuple):
    """One of those who play for the hands."""

    name: str
    hands: int
    """How many they have taken."""
    doing: str = ""
    """What they make of the hand in play, such as “thinking…”."""
    key: str = ""
    """Their buzzer."""
    points: int | None = None
    """None where every hand is worth the same."""
    is_up: bool = False
    """Whether they have buzzed, and are answering."""
    is_out: bool = False
    """Whether they are locked out of this hand."""


class ContestView(NamedTuple):
    sides: tuple[Side, ...]
    last_hand: str = ""
    """Who took it."""
    match: Match | None = None
    """In a duel of two, the hands that are over."""
    winners: tuple[str, ...] = ()
    """With buzzers, those who have the most points, once someone has five hands."""
    is_lost: bool = False
    """Whether the rival has five. The player may yet finish the hand in play."""


class GameView(NamedTuple):
    round: RoundView | None
    """None while it `is_dealing`, and once the game is over."""
    played: tuple[Attempt, ...]
    score: int
    status: str
    """How far the game has come, such as “Round 3/10”."""
    allowed: frozenset[type[Move]]
    """The moves that the round allows while its cards are face up."""
    points_in_hand: int
    """What giving up now would score."""
    pause_forfeits: bool
    """Whether a pause costs the hand all its points, and not only its bonus for speed."""
    is_rated: bool
    """Whether the time taken counts toward the player's rating."""
    limits: tuple[float | None, ...] = ()
    """The seconds allowed for each hand that has been dealt."""
    contest: ContestView | None = None
    is_dealing: bool = False
    """Whether a hand is due, and has yet to be laid out."""
