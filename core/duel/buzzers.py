"""Two to four people at one keyboard: whoever buzzes first has a few seconds to answer."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from make24.core.checker import Judgement, Verdict
from make24.core.coach.grade import Graded
from make24.core.duel.turns import HANDS_TO_WIN
from make24.core.game.clock import Clock
from make24.core.game.contest import Contest
from make24.core.game.events import EntryJudged, Event
from make24.core.game.moves import Move, NoSolution
from make24.core.game.rounds.round import Round
from make24.core.game.state import GameState
from make24.core.game.view import ContestView, Side
from make24.core.records import Attempt, Outcome

SECONDS_PER_CARD = 2.5
WORTH = {"medium": 2, "hard": 3, "expert": 3}
"""Points by level. Any easier hand is worth 1."""
NOBODY = "Nobody"

_FALSE_START = 0.5  # seconds in which a buzz was surely meant for the hand before
_SLIPS = (Verdict.SYNTAX, Verdict.AMBIGUOUS)  # these can be put right while time lasts


class Seat(NamedTuple):
    name: str
    key: str
    """No card, sign or word of an answer begins with it, so a late buzz can't spoil one."""


SEATS: Sequence[Seat] = (Seat("Red", "z"), Seat("Blue", "m"), Seat("Green", "d"), Seat("Gold", "h"))


class BuzzerRound(Round):
    """The hand's own clock, if it has one, stands still while someone is answering."""

    def __init__(self, hand: Graded, limit: float | None, clock: Clock, game: GameState) -> None:
        super().__init__(hand, limit, clock, game)
        self.worth = WORTH.get(self.grade.level, 1)
        self.answering: Seat | None = None
        self.still_in = list(SEATS[: game.settings.players])
        self._whole_clock = self._time_left = limit
        self._is_buzz_paused = False

    @property
    def goal(self) -> str:
        return f"{super().goal} for {self.worth} point{'s' * (self.worth > 1)}"

    @property
    def prompt(self) -> str:
        if self.answering:
            return f"{self.answering.name}, type your answer"
        return "press your key to buzz, and then answer"

    @property
    def forbids(self) -> list[type[Move]]:
        return super().forbids if self.answering else [*super().forbids, NoSolution]

    def buzz(self, key: str) -> list[Event]:
        seat = next((seat for seat in self.still_in if seat.key == key), None)
        if self.answering or not seat or self.seconds < _FALSE_START:
            return []
        self.answering, self._time_left = seat, self.limit and self.limit - self.seconds
        self.allow(SECONDS_PER_CARD * max(4, len(self.puzzle.numbers)))
        return self.lay_out()

    def type(self, text: str) -> list[Event]:
        return super().type(text) if self.answering else self.lay_out(self._remark)

    def submit(self, text: str) -> list[Event]:
        if not self.answering:
            return self.lay_out(self._remark)
        match events := super().submit(text):
            case [EntryJudged(judgement, meant=None)] if judgement.verdict not in _SLIPS:
                return self._lock_out(judgement.message)
        return events

    def call_no_solution(self) -> list[Event]:
        if self.grade.solutions:
            return self._lock_out("it can be done")
        return super().call_no_solution()

    def pause(self) -> None:
        """One could think on with the others shut out, so the buzz is lost once play resumes."""
        super().pause()
        self._is_buzz_paused = self.answering is not None

    def check_time(self) -> list[Event]:
        if self._is_buzz_paused:
            return self._lock_out("paused after buzzing")
        if self.answering and self.seconds == self.limit:
            return self._lock_out("too slow")
        return super().check_time()

    def note_nearest(self, judgement: Judgement) -> None:
        """Only the target takes a hand."""

    def _lock_out(self, why: str) -> list[Event]:
        assert self.answering
        seat, self.answering, self._is_buzz_paused = self.answering, None, False
        self.still_in.remove(seat)
        self.limit = self._time_left and self.stopwatch.elapsed + self._time_left
        self._span = self._whole_clock
        if not self.still_in:
            self.end(Outcome.GAVE_UP)
        return self.lay_out(f"{seat.name} is out of this hand: {why}.")


class Buzzers(Contest):
    """It ends when someone has five hands, and the most points win."""

    def __init__(self, seats: Sequence[Seat]) -> None:
        self._won: dict[Seat, list[int]] = {seat: [] for seat in seats}
        self._round: BuzzerRound | None = None
        self._last_hand = ""

    @property
    def is_won(self) -> bool:
        return any(len(hands) == HANDS_TO_WIN for hands in self._won.values())

    @property
    def view(self) -> ContestView:
        most = max(map(sum, self._won.values()))
        leaders = tuple(seat.name for seat, hands in self._won.items() if sum(hands) == most)
        sides = tuple(map(self._side, self._won))
        return ContestView(sides, self._last_hand, winners=leaders if self.is_won else ())

    def _side(self, seat: Seat) -> Side:
        hands, current = self._won[seat], self._round
        side = Side(seat.name, len(hands), key=seat.key, points=sum(hands))
        if not current:
            return side
        return side._replace(is_out=seat not in current.still_in, is_up=seat == current.answering)

    def begin(self, current: Round) -> None:
        assert isinstance(current, BuzzerRound)
        self._round = current

    def settle(self, attempt: Attempt) -> Attempt:
        assert self._round
        seat, worth = self._round.answering, self._round.worth
        self._round = None
        if not (seat and attempt.solved):
            self._last_hand = "Nobody takes that hand"
            return replace(attempt, player=NOBODY, points=0)
        self._won[seat].append(worth)
        self._last_hand = f"{seat.name} takes that hand"
        return replace(attempt, player=seat.name, points=worth)
