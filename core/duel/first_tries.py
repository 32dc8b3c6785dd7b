"""What a player has already played, or seen, of the hands in a challenge."""

from collections.abc import Iterator
from hashlib import sha256
from itertools import groupby

from msgspec.structs import replace

from make24.core.duel.challenge import Challenge, deal_mark, run_of
from make24.core.game.modes.duel import CHALLENGE
from make24.core.game.modes.television import TELEVISION
from make24.core.game.moves import CatchUp
from make24.core.history.games import attempts_at, opened_at
from make24.core.history.profile import Profile
from make24.core.records import Attempt, Board, Outcome, RoundState, deal_key, deal_of


def fingerprint(challenge: Challenge) -> str:
    """Of its hands, and of the sender's deal: a daily's hands come round again after a year."""
    hands = sha256("; ".join(map(str, challenge.puzzles)).encode()).hexdigest()[:16]
    return f"#{hands}/{challenge.deal}"


class FirstTries:
    """A player may meet the hands in the sender's own deal, such as a daily, or in any code of
    that deal. Other deals don't count: two Streaks often open on the same hands by chance."""

    def __init__(self, challenge: Challenge, profile: Profile) -> None:
        self._challenge, self._profile, self._puzzles = challenge, profile, challenge.puzzles
        rules, pack = self._puzzles[0].rules, fingerprint(challenge)
        self._by_code = deal_key(Board(CHALLENGE.name, rules.name, {"pack": pack}), None, None)
        hands, _, mark = pack.partition("/")
        self._code_endings = (f'/{mark}"', f'{hands}"')
        """In the deal key of a code of this deal, of any length. Before 0.3.10 it had no mark."""
        self._met = attempts_at(profile, self._puzzles)
        self.played = tuple(self._in_turn())
        """The first try at each hand so far, as it counts in this challenge."""

    @property
    def is_over(self) -> bool:
        """Whether no hand is left to play, or one side has five."""
        if len(self.played) in (0, len(self._puzzles)):
            return bool(self.played)
        return self._challenge.answered("", self.played).match.is_won

    def so_far(self) -> CatchUp:
        """With the next hand, if that has been seen and left."""
        place = len(self.played)
        seen = any(map(self._is_of_these_hands, self._showed(place)))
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

    def _showed(self, place: int) -> list[str]:
        """The deals that showed the player this very hand at this place, or may have."""
        hands = ("", str(self._puzzles[place])) if place < len(self._puzzles) else ()
        opened = opened_at(self._profile, place).items()
        return [deal for deal, state in opened if state.hand in hands]

    def _is_of_these_hands(self, deal: str) -> bool:
        return self._is_a_code(deal) or deal_mark(deal) == self._challenge.deal

    def _is_a_code(self, deal: str) -> bool:
        return any(ending in deal for ending in self._code_endings)

    def _in_turn(self) -> Iterator[Attempt]:
        place, replays = 0, set[str]()
        for attempt in self._met:
            if not self._is_of_these_hands(deal_of(attempt) or ""):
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
        """A code never shows a hand that has been finished, so if one did, it came first."""
        return any(map(self._is_a_code, self._showed(place)))

    def _on_the_clock(self, attempt: Attempt, place: int) -> Attempt:
        """What took longer than the sender was allowed is a miss. A TV round has its own clocks."""
        clock = self._challenge.hands[place].clock
        if not clock or attempt.seconds <= clock or self._challenge.mode == TELEVISION.name:
            return attempt
        return replace(attempt, seconds=clock, solved=False, outcome=Outcome.TIMED_OUT, answers=())
