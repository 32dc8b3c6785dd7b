"""A race as it stands. The host alone changes this value, and every racer reads it."""

from enum import StrEnum, auto
from math import inf
from uuid import uuid4

from msgspec import Struct

from make24.core.coach.grade import Grade, Graded
from make24.core.coach.skill import Skill
from make24.core.game.clock import Clock
from make24.core.game.rounds.round import Round
from make24.core.game.settings import Settings
from make24.core.game.setup import Setup
from make24.core.game.state import GameState, Player
from make24.core.game.view import RoundView
from make24.core.puzzle import Puzzle, make_puzzle
from make24.core.records import Board, Outcome
from make24.core.teaching.study import Study


class Phase(StrEnum):
    LOBBY = auto()
    HAND = auto()
    """From the countdown until the hand's time is up, or everyone has finished."""
    REVIEW = auto()
    PODIUM = auto()


class Deal(Struct, frozen=True):
    """A hand and its clock. Moments are on `Clock.seconds`, which all processes share."""

    numbers: tuple[int | str, ...]
    target: int
    rules: str
    grade: Grade
    starts_at: float
    """When the cards turn face up."""
    limit: float | None

    @property
    def puzzle(self) -> Puzzle:
        return make_puzzle(self.numbers, self.target, self.rules)

    @property
    def ends_at(self) -> float:
        return inf if self.limit is None else self.starts_at + self.limit

    def view(self, clock: Clock) -> RoundView:
        """As an onlooker sees it just now."""
        game = GameState(Settings(), Player("", Skill()), None)
        view = Round(Graded(self.puzzle, self.grade), self.limit, clock, game).view
        seconds = min(clock.seconds(), self.ends_at) - self.starts_at
        return view._replace(face_up=seconds >= 0, seconds=max(0, seconds))


class Finish(Struct, frozen=True):
    """How a racer's hand ended. It holds no answer, since others may still be playing."""

    outcome: Outcome
    seconds: float
    points: int

    @property
    def solved(self) -> bool:
        return self.outcome is Outcome.SOLVED


class Standing(Struct, frozen=True):
    name: str
    place: int
    points: int
    solved: int
    first_hand: int | None
    """The number of the first hand that they may play. None once they have left."""
    here: bool
    """Whether their game is running."""
    finish: Finish | None
    """Of the latest hand."""

    def may_play(self, hand: int) -> bool:
        return self.first_hand is not None and self.first_hand <= hand


class Race(Struct, frozen=True):
    id: str
    heading: str
    about: str
    """Its options in words. They leave out the seed, which would give the hands away."""
    title: str
    board: Board
    seed: int | None
    rounds: int
    from_pack: bool
    phase: Phase = Phase.LOBBY
    number: int = 0
    """Of the latest hand, counted from 1."""
    hand: Deal | None = None
    study: Study | None = None
    """The hand's explanation, once it is over."""
    next_at: float | None = None
    """When the review ends. None while the host holds it."""
    standings: tuple[Standing, ...] = ()
    """The leader first."""
    removed: tuple[str, ...] = ()
    closed: bool = False
    """Whether the host has closed the room on purpose."""

    @classmethod
    def of(cls, setup: Setup) -> "Race":
        assert setup.rounds
        settings = setup.settings._replace(rounds=setup.rounds)
        options = dict.fromkeys(("rounds", *setup.options))
        about = " · ".join(filter(None, map(settings.describe, options)))
        names = (uuid4().hex, setup.heading, about, setup.title)
        return cls(
            *names, setup.board, setup.seed, setup.rounds, setup.mode.dealing.source == "list"
        )

    def standing_of(self, name: str) -> Standing | None:
        return next((each for each in self.standings if each.name == name), None)
