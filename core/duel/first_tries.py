"""What a player has already played, or seen, of the hands in a challenge."""

from collections.abc import Iterator
from hashlib import sha256
from itertools import groupby

from msgspec.structs import replace

from make24.core.duel.challenge import Challenge, deal_mark, run_of
from make24.core.duel.turns import HANDS_TO_WIN
from make24.core.game.modes.daily import DAILY
from make24.core.game.modes.duel import CHALLENGE
from make24.core.game.modes.television import TELEVISION
from make24.core.game.moves import CatchUp
from make24.core.history.games import attempts_at, opened_at
from make24.core.history.profile import Profile
from make24.core.records import (
    DAILY_HANDS,
    Attempt,
    Board,
    Outcome,
    RoundState,
    deal_key,
    deal_of,
    mode_of,
)

_ON_TELEVISION = (TELEVISION.name, CHALLENGE.name)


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
        hands, _, mark = fingerprint(challenge).partition("/")
        self._code_endings = (f'/{mark}"', f'{hands}"')
        """In the deal key of a code of this deal, of any length. Before 0.3.10 it had no mark."""
        self._met = attempts_at(profile, self._puzzles)
        self._alike = self._opening_alike()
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

    def _showed(self, place: int) -> dict[str, RoundState]:
        """The deals that showed the player this very hand at this place, or may have."""
        hands = ("", str(self._puzzles[place])) if place < len(self._puzzles) else ()
        opened = opened_at(self._profile, place).items()
        return {deal: state for deal, state in opened if state.hand in hands}

    def _opening_alike(self) -> set[str]:
        """Seeds, packs and codes that showed the same first hand, and no other second."""
        first = {deal for deal, state in self._showed(0).items() if state.hand}
        if self._puzzles[1:]:
            first -= opened_at(self._profile, 1).keys() - self._showed(1).keys()
        may_be_a_daily = len(self._puzzles) == DAILY_HANDS  # whose hands come round again
        recurring = {DAILY.name, CHALLENGE.name} if may_be_a_daily else {DAILY.name}
        return {deal for deal in first if mode_of(deal) not in recurring}

    def _is_of_these_hands(self, deal: str) -> bool:
        is_a_code = any(ending in deal for ending in self._code_endings)
        return is_a_code or deal in self._alike or deal_mark(deal) == self._challenge.deal

    def _in_turn(self) -> Iterator[Attempt]:
        place, replays = 0, set[str]()
        for attempt in self._met:
            by_a_code = attempt.mode == CHALLENGE.name
            # A code that was taken up part of the way through has no opening to be known by.
            if not ((by_a_code and place) or self._is_of_these_hands(deal_of(attempt) or "")):
                continue
            if attempt.puzzle != self._puzzles[place]:
                replays.add(attempt.game)
                continue
            seen = not by_a_code and (attempt.game in replays or self._was_left_open(place))
            yield self._on_the_clock(replace(attempt, paused=attempt.paused or seen), place)
            if (place := place + 1) == len(self._puzzles):
                return

    def _was_left_open(self, place: int) -> bool:
        """A code never shows a hand that has been finished, so if one did, it came first."""
        codes = (deal for deal in self._showed(place) if mode_of(deal) == CHALLENGE.name)
        return any(map(self._is_of_these_hands, codes))

    def _on_the_clock(self, attempt: Attempt, place: int) -> Attempt:
        """What took longer than the sender was allowed is a miss. A TV round has its own clocks."""
        clock = self._challenge.hands[place].clock
        on_television = self._challenge.mode == TELEVISION.name and attempt.mode in _ON_TELEVISION
        if not clock or attempt.seconds <= clock or on_television:
            return attempt
        return replace(attempt, seconds=clock, solved=False, outcome=Outcome.TIMED_OUT, answers=())
