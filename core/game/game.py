"""A game: a mode's rounds, one after another. It knows no history and no screen."""

from uuid import uuid4

from msgspec.structs import replace

from make24 import core
from make24.core.coach.grade import has_par
from make24.core.expression import tidied, to_infix
from make24.core.game import moves
from make24.core.game.clock import Clock
from make24.core.game.events import Event, GameEnded, RoundEnded, RoundUpdated
from make24.core.game.moves import Move
from make24.core.game.rounds.round import Round
from make24.core.game.setup import Setup
from make24.core.game.state import GameState, Player
from make24.core.game.view import GameView
from make24.core.puzzle import Puzzle, hand_to_json, is_quick
from make24.core.records import Attempt, Outcome, Result, deal_of, result_of

_FACE_DOWN = frozenset({moves.Resume, moves.Leave, moves.CatchUp})
_FACE_UP = frozenset(Move.__subclasses__())


class Game:
    def __init__(self, setup: Setup, player: Player, clock: Clock, waits: bool = True) -> None:
        """Unless it `waits` for its hands, the game stands at `is_dealing` before the first, and
        before any other that has yet to be found. `search_ahead` and then `deal` move it on."""
        self._setup, self._policy, self._clock = setup, setup.mode.policy, clock
        self._state = GameState(setup.settings, player, setup.rounds)
        self._board, self._title = setup.board, setup.title  # shared by all the attempts
        self._new_id = uuid4().hex
        self._hands = setup.deal(self._state)
        self._contest = self._policy.contest(self._state, setup.seed)
        self._limits: tuple[float | None, ...] = ()
        self._round: Round | None = None
        self._last_update: object = None
        self._waits, self._is_dealing = waits, not self._is_over
        if waits:
            self.deal()

    def deal(self) -> None:
        """Lay out the hand that is due, face down."""
        if self._is_dealing:
            self._round, self._is_dealing = self._next_round(), False

    @property
    def view(self) -> GameView:
        current, played = self._round, self._state.played
        return GameView(
            current.view if current else None,
            played,
            sum(attempt.points for attempt in played),
            self._setup.mode.labels.status(self._state),
            self._allowed(current) if current else frozenset(),
            self._points(current) if current else 0,
            bool(current and self._policy.pause_forfeits(current)),
            self._policy.rated,
            self._limits,
            self._contest.view,
            self._is_dealing,
        )

    @property
    def result(self) -> Result:
        """Of the rounds played so far, which must be one or more."""
        played = self._state.played
        return result_of(played[0].game, played)

    def play(self, move: Move) -> list[Event]:
        """Make a move. One that isn't allowed, or that comes too late, does nothing."""
        if self._is_dealing:
            return self._close() if isinstance(move, moves.Leave) else []
        # News comes before the clock: another window may have ended this hand already.
        events = [] if isinstance(move, moves.CatchUp) else self._settle()
        current = self._round
        if current and (not events or isinstance(move, moves.Leave)):
            allowed = self._allowed(current) if current.stopwatch.running else _FACE_DOWN
            if type(move) in allowed:
                events += self._apply(move, current)
        return events + self._settle() + self._update()

    def search_ahead(self) -> bool:
        """Do a little of the search for the next hand, and say whether there is more to do."""
        dealt = len(self._limits)
        return dealt != self._state.rounds and self._hands.search_ahead()

    def study_ahead(self) -> None:
        """Work out now what the hand's hints and its reveal will need, if that is quick."""
        if self._round and self._policy.reveals and is_quick(self._round.puzzle):
            core.explain(self._round.puzzle)

    def _allowed(self, current: Round) -> frozenset[type[Move]]:
        return _FACE_UP.difference(self._policy.forbids(self._state), current.forbids)

    def _points(self, current: Round) -> int:
        forfeited = current.paused and self._policy.pause_forfeits(current)
        return 0 if forfeited else self._policy.points(current)

    def _apply(self, move: Move, current: Round) -> list[Event]:
        match move:
            case moves.Type(text):
                return current.type(text)
            case moves.Submit(text):
                return current.submit(text)
            case moves.Undo():
                return current.undo()
            case moves.NoSolution():
                return current.call_no_solution()
            case moves.Buzz(key):
                return current.buzz(key)
            case moves.Leave():
                return self._leave(current)
            case moves.CatchUp():
                return self._catch_up(move)
            case moves.Hint():
                current.hint()
            case moves.Skip():
                current.end(Outcome.SKIPPED)
            case moves.GiveUp():
                current.end(Outcome.GAVE_UP)
            case moves.CutShort(limit):
                current.allow(limit - current.seconds)
            case moves.Resume():
                current.stopwatch.start()
            case moves.Pause():
                current.pause()
        return []

    def _leave(self, current: Round) -> list[Event]:
        if (contest := self._contest.view) and contest.is_lost:
            current.end(Outcome.SKIPPED)
            return []
        if current.stopwatch.running:
            current.pause()
        return self._update() + self._close()

    def _close(self) -> list[Event]:
        """An open-ended game stands at its score so far. Any other is left unfinished."""
        self._round, self._is_dealing = None, False
        has_a_score = self._state.rounds is None and self._state.played
        return [GameEnded(self.result)] if has_a_score else []

    def _catch_up(self, news: moves.CatchUp) -> list[Event]:
        events: list[Event] = []
        for attempt in news.played[len(self._state.played) :]:
            if self._round:
                events = self._advance(self._contest.settle(attempt), reveal=True)
        if self._round and news.state and len(news.played) == len(self._state.played):
            self._round.catch_up(news.state)
        return events

    def _settle(self) -> list[Event]:
        """End the round if its time is up, and move on if it has ended."""
        current = self._round
        events = current.check_time() if current and current.stopwatch.running else []
        if not (current and current.outcome):
            return events
        attempt = self._contest.settle(self._attempt(current, current.outcome))
        if attempt.rated:
            self._state.player.skill.learn(attempt)
        missed = current.outcome in (Outcome.TIMED_OUT, Outcome.GAVE_UP)
        return self._advance(attempt, reveal=missed and self._policy.reveals)

    def _advance(self, attempt: Attempt, reveal: bool) -> list[Event]:
        self._state = self._state._replace(played=(*self._state.played, attempt))
        self._round, self._is_dealing = None, not self._is_over
        if self._is_dealing and not self._waits and self._hands.needs_search:
            return [RoundEnded(attempt, reveal)]
        self.deal()
        if self._round is None:
            return [RoundEnded(attempt, reveal), GameEnded(self.result)]
        if not reveal:
            self._round.stopwatch.start()
        return [RoundEnded(attempt, reveal)]

    @property
    def _is_over(self) -> bool:
        state = self._state
        all_played = len(state.played) == state.rounds
        return all_played or self._policy.ends_early(state) or self._contest.is_won

    def _next_round(self) -> Round | None:
        state, policy = self._state, self._policy
        if not (hand := next(self._hands, None)):
            return None
        dealt = policy.round_type()(hand, policy.limit(state, hand), self._clock, state)
        self._limits += (dealt.limit,)
        self._contest.begin(dealt)
        return dealt

    def _update(self) -> list[Event]:
        current = self._round
        if not (current and (current.stopwatch.running or current.paused)):
            return []
        number, state = len(self._state.played), current.state
        summary = (number, int(state.seconds), state.hints, current.stopwatch.running)
        if summary == self._last_update:
            return []
        self._last_update = summary
        kept = replace(state, counts_since=self._setup.counts_since, hand=str(current.puzzle))
        return [RoundUpdated(number, kept)]

    @property
    def _id(self) -> str:
        """That of the game which this one goes on with. A challenge may carry other deals."""
        own = (each.game for each in self._state.played if deal_of(each) == self._setup.deal_key)
        return next(own, self._new_id)

    def _is_recalled(self, puzzle: Puzzle) -> bool:
        """Outside a replay the skill model allows for a hand that it remembers, and a review must
        count. But it knows nothing of an unrated meeting, as in a challenge or the explorer."""
        player = self._state.player
        if player.skill.remembers(puzzle):
            return not self._setup.first_try
        return puzzle.in_order in player.met_unrated and puzzle.in_order not in player.reviews_due

    def _attempt(self, ended: Round, outcome: Outcome) -> Attempt:
        now = self._clock.now()
        if (setup := self._setup.as_of(now)) is not self._setup:
            self._board, self._title = setup.board, setup.title
        answers = ended.answers or ([ended.nearest.rpn] if ended.nearest else [])
        # A pack may hold any puzzle at all, and only the usual ones say how good a player is.
        usual_hand = setup.mode.dealing.source != "list" or has_par(ended.puzzle)
        return Attempt(
            player=self._state.player.name,
            board=self._board,
            title=self._title,
            seed=setup.seed,
            id=uuid4().hex,
            at=now,
            seconds=round(ended.seconds, 3),
            points=self._points(ended),
            game=self._id,
            mode=setup.mode.name,
            rules=ended.puzzle.rules.name,
            numbers=hand_to_json(ended.puzzle.numbers),
            target=ended.puzzle.target,
            solved=outcome is Outcome.SOLVED,
            outcome=outcome,
            hints=ended.hints,
            paused=ended.paused,
            answers=tuple(to_infix(tidied(answer, ended.puzzle.rules)) for answer in answers),
            typed=tuple(ended.notes.typed),
            tries=tuple(ended.notes.tries),
            merges=tuple(ended.notes.merges),
            par=round(ended.grade.par, 2),
            techniques=ended.grade.techniques,
            rated=self._policy.rated
            and usual_hand
            and not self._is_recalled(ended.puzzle)
            and bool(ended.grade.solutions),
            called=ended.called,
            experience=self._state.player.skill.experience,
            daily=setup.settings.day,
            counts_since=setup.counts_since,
        )
