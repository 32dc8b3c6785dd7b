"""What a player has already played, or seen, of the hands in a challenge."""

from collections.abc import Iterator
from hashlib import sha256
from itertools import groupby

from msgspec.structs import replace

from make24.core.duel.challenge import Challenge, deal_mark, run_of
from make24.core.duel.turns import HANDS_TO_WIN
from make24.core.game.modes.duel import CHALLENGE
from make24.core.game.modes.television import TELEVISION
from make24.core.game.moves import CatchUp
from make24.core.history.games import attempts_at, deals_that_opened, opening_of
from make24.core.history.profile import Profile
from make24.core.records import Attempt, Board, Outcome, RoundState, deal_key, deal_of


def fingerprint(challenge: Challenge) -> str:
    """Of its hands, and of the sender's deal: a daily's hands come round again after a year."""
    hands = sha256("; ".join(map(str, challenge.puzzles)).encode()).hexdigest()[:16]
    return f"#{hands}/{challenge.deal}"


class FirstTries:
    """A player may meet the hands in a code, in the sender's own deal, such as a daily, or in
    another deal that opens alike. To have met one of them by chance doesn't count."""

    def __init__(self, challenge: Challenge, profile: Profile) -> None:
        self._challenge, self._profile, self._puzzles = challenge, profile, challenge.puzzles
        rules = self._puzzles[0].rules
        board = Board(CHALLENGE.name, rules.name, {"pack": fingerprint(challenge)})
        self._by_code = deal_key(board, None, None)
        self._met = attempts_at(profile, self._puzzles)
        self._deals = {self._by_code, *self._other_codes(), *self._opening_alike()}
        self.played = tuple(self._in_turn())
        """The first try at each hand so far, as it counts in this challenge."""

    @property
    def is_over(self) -> bool:
        """Whether no hand is left to play, or one side has five."""
        if len(self.played) in (0, len(self._puzzles)):
            return bool(self.played)
        return HANDS_TO_WIN in self._challenge.answered("", self.played).match.score

    def so_far(self) -> CatchUp:
        """With the next hand, if that has been seen and left."""
        place = len(self.played)
        seen = any(map(self._is_of_these_hands, deals_that_opened(self._profile, place)))
        state = self._profile.kept(self._by_code, place) or RoundState()
        return CatchUp(self.played, state if seen else None)

    def is_the_sender(self) -> bool:
        """Told by the times, so not if every hand ran out of time, as anyone's may."""
        hands, sender = self._challenge.hands, self._challenge.sender
        if all(t.seconds == hand.clock for t, hand in zip(sender.turns, hands, strict=True)):
            return False
        games = ([*game] for _, game in groupby(self._met, lambda attempt: attempt.game))
        whole = (game[: len(hands)] for game in games if len(game) >= len(hands))
        return any(run_of(self._profile.name, game) == sender for game in whole)

    def _other_codes(self) -> Iterator[str | None]:
        """Those of the sender's deal, of any length. Before 0.3.10 a fingerprint named no deal."""
        hands, _, mark = fingerprint(self._challenge).partition("/")
        for each in self._met:
            if each.board and each.mode == CHALLENGE.name:
                pack = str(each.board.settings.get("pack"))
                if pack == hands or pack.endswith(f"/{mark}"):
                    yield deal_of(each)

    def _opening_alike(self) -> Iterator[str]:
        """Seeds and packs that begin with the same two hands."""
        first = (a for a in self._met if a.puzzle == self._puzzles[0] and a.mode != CHALLENGE.name)
        for deal in {deal_of(each) for each in first if each.board and each.board.can_be_memorised}:
            if deal and opening_of(self._profile, deal) == self._puzzles[:2]:
                yield deal

    def _is_of_these_hands(self, deal: str | None) -> bool:
        return deal is not None and (deal in self._deals or deal_mark(deal) == self._challenge.deal)

    def _in_turn(self) -> Iterator[Attempt]:
        place, replays = 0, set[str]()
        for attempt in self._met:
            if not self._is_of_these_hands(deal_of(attempt)):
                continue
            if attempt.puzzle != self._puzzles[place]:
                replays.add(attempt.game)
                continue
            is_own_game = attempt.mode != CHALLENGE.name  # a code's attempt says if it was seen
            seen = is_own_game and (attempt.game in replays or self._was_left_open(place))
            yield self._on_the_clock(replace(attempt, paused=attempt.paused or seen), place)
            if (place := place + 1) == len(self._puzzles):
                return

    def _was_left_open(self, place: int) -> bool:
        return self._profile.kept(self._by_code, place) is not None

    def _on_the_clock(self, attempt: Attempt, place: int) -> Attempt:
        """What took longer than the sender was allowed is a miss. A TV round has its own clocks."""
        clock = self._challenge.hands[place].clock
        if not clock or attempt.seconds <= clock or self._challenge.mode == TELEVISION.name:
            return attempt
        return replace(attempt, seconds=clock, solved=False, outcome=Outcome.TIMED_OUT, answers=())
