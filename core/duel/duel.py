"""A player against one rival, hand by hand. One who is beaten to a hand may still finish it."""

from msgspec.structs import replace

from make24.core.duel.rivals import Bot, Rival
from make24.core.duel.turns import HANDS_TO_WIN, YOU, Match, Run, Turn, turn_of
from make24.core.game.clock import duration, in_tenths
from make24.core.game.contest import Contest
from make24.core.game.rounds.round import Round
from make24.core.game.view import ContestView, Side
from make24.core.records import Attempt, Outcome


class Duel(Contest):
    def __init__(self, rival: Rival) -> None:
        self._rival = rival
        self._match = Match((), Run(YOU, ()), Run(rival.name, ()))
        self._in_play: tuple[Round, Turn] | None = None
        """The present round, and what the rival makes of it."""
        self._last_aid = ""

    @property
    def is_won(self) -> bool:
        return self._match.is_won

    @property
    def view(self) -> ContestView:
        (mine, theirs), doing = self._match.score, ""
        if self._in_play:
            current, turn = self._in_play
            finished = in_tenths(current.seconds) > turn.tenths
            theirs += finished and turn.solved and not turn.aided
            doing = _in_words(turn) if finished else "thinking…"
        sides = Side(YOU, mine), Side(self._rival.name, theirs, doing)
        return ContestView(sides, self._last_hand(), self._match, is_lost=theirs == HANDS_TO_WIN)

    def begin(self, current: Round) -> None:
        number = len(self._match.puzzles)
        self._in_play = current, self._rival.turn(number, current.grade, current.limit)

    def settle(self, attempt: Attempt) -> Attempt:
        assert self._in_play
        mine, (current, theirs) = turn_of(attempt), self._in_play
        if isinstance(self._rival, Bot) and not mine.solved:
            mine = replace(mine, away=None)  # the skill model gives a bot no near misses to match
        puzzles, left, right = self._match
        self._in_play, self._last_aid = None, _aid(attempt, current)
        self._match = Match((*puzzles, attempt.puzzle), _with(left, mine), _with(right, theirs))
        if theirs.solved and theirs.tenths < mine.tenths and not (attempt.solved or attempt.called):
            # The rival cut the hand short, as a clock would. A skip would hardly count, so the
            # rating of a player who moves on from lost hands would rest on their wins alone.
            declared = attempt.answers if mine.answer else ()
            attempt = replace(attempt, outcome=Outcome.TIMED_OUT, answers=declared)
        return replace(attempt, points=int(mine.beats(theirs)))

    def _last_hand(self) -> str:
        puzzles, left, right = self._match
        if not puzzles:
            return ""
        mine, theirs = left.turns[-1], right.turns[-1]
        why = f": you {self._last_aid}" if mine.aided and mine.away is not None else ""
        if theirs.beats(mine):
            return f"{right.name} {_in_words(theirs)}, and takes that hand{why}"
        taker = "you take" if mine.beats(theirs) else "nobody takes"
        return f"{right.name} {_in_words(theirs)}, so {taker} that hand{why}"


def _with(run: Run, turn: Turn) -> Run:
    return Run(run.name, (*run.turns, turn))


def _aid(attempt: Attempt, current: Round) -> str:
    if attempt.hints:
        return "took a hint"
    is_carried = current.outcome is None
    return "had seen it" if current.was_seen or is_carried else "paused"


def _in_words(turn: Turn) -> str:
    """“Got it” is true of a right call of “no solution” too, and doesn't tell which it was."""
    if not turn.solved:
        return "missed it" if turn.away is None else f"got {turn.away} away"
    return "took a pause or a hint" if turn.aided else f"got it in {duration(turn.seconds)}"
