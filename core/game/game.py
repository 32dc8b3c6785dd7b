"""A game: a mode's rounds, one after another, each recorded as it ends."""

from itertools import islice
from uuid import uuid4

from make24.core.coach.grade import has_par
from make24.core.expression import from_rpn, to_infix
from make24.core.game.mode import Mode
from make24.core.game.round import Round
from make24.core.records import Attempt, Outcome, Record, Result


class Game:
    def __init__(self, mode: Mode) -> None:
        self.mode = mode
        self.played = mode.already_played()
        self._new_id = uuid4().hex
        self.best_before = mode.profile.best(mode.board)
        self.skill_before = mode.profile.skill()
        self._hands = islice(mode.deal(), len(self.played), None)
        self.round: Round | None = self._deal()
        """The round in play, or waiting to be resumed. None once the game is over."""

    @property
    def id(self) -> str:
        return self.played[0].game if self.played else self._new_id

    @property
    def score(self) -> int:
        return sum(attempt.points for attempt in self.played)

    @property
    def result(self) -> Result:
        return Result(
            id=self.id,
            player=self.mode.profile.name,
            at=self.played[-1].at,
            seconds=round(sum(attempt.seconds for attempt in self.played), 3),
            points=self.score,
            board=self.mode.board,
            solved=sum(attempt.solved for attempt in self.played),
            rounds=len(self.played),
        )

    def skip(self) -> None:
        if self.round and self.mode.may_skip(self.played):
            self.round.concede(Outcome.SKIPPED)

    def give_up(self) -> None:
        if self.round:
            self.round.concede(Outcome.GAVE_UP)

    def hint(self) -> None:
        if self.round and self.mode.gives_hints:
            self.round.hint()
            self.keep()

    def keep(self) -> None:
        if self.round:
            self.mode.keep(self.round, self.played)

    def leave(self) -> None:
        """The player has gone. A round that had just ended is still recorded."""
        self.settle()
        self.keep()
        if self.round and self.mode.rounds is None and self.score:  # an open-ended game stands
            self.mode.profile.history.save(self.result)

    def settle(self) -> Attempt | None:
        """If the round has ended, record it and lay out the next, with its clock stopped."""
        if self.round is None or self.round.tick() or self.round.outcome is None:
            return None
        attempt = self._attempt(self.round, self.round.outcome)
        self.played.append(self.mode.standing(attempt))
        records: list[Record] = [attempt]
        if self._is_over:
            records.append(self.result)
        self.mode.profile.history.save(*records)
        self.round = self._deal()
        return attempt

    @property
    def _is_over(self) -> bool:
        return self.mode.is_over(self.played) or len(self.played) == len(self.mode.pool)

    def _deal(self) -> Round | None:
        return None if self._is_over else self.mode.open_round(next(self._hands), self.played)

    def _attempt(self, ended: Round, outcome: Outcome) -> Attempt:
        answers = ended.answers or ([ended.nearest.rpn] if ended.nearest else [])
        return Attempt(
            id=uuid4().hex,
            player=self.mode.profile.name,
            at=self.mode.clock.now(),
            seconds=round(ended.seconds, 3),
            points=self.mode.points(ended),
            game=self.id,
            mode=self.mode.name,
            rules=ended.puzzle.rules.name,
            numbers=ended.puzzle.numbers,
            target=ended.puzzle.target,
            solved=outcome is Outcome.SOLVED,
            outcome=outcome,
            hints=ended.hints,
            answers=tuple(to_infix(from_rpn(answer)) for answer in answers),
            par=round(ended.grade.par, 2),
            techniques=ended.grade.techniques,
            rated=self.mode.rated and has_par(ended.puzzle),
            daily=self.mode.daily,
            counts_since=self.mode.counts_since,
        )
