"""What a player has already played, or seen, of the hands in a challenge."""

from collections.abc import Sequence
from functools import cached_property
from hashlib import sha256
from itertools import groupby

from make24.core.duel.challenge import Challenge, deal_mark, run_of
from make24.core.game.modes.duel import CHALLENGE
from make24.core.history.games import attempts_at, find_deal, first_try
from make24.core.history.profile import Profile
from make24.core.puzzle import Puzzle
from make24.core.records import Attempt, Board, deal_key


def fingerprint(puzzles: Sequence[Puzzle]) -> str:
    return "#" + sha256("; ".join(map(str, puzzles)).encode()).hexdigest()[:16]


def as_a_challenge(puzzles: Sequence[Puzzle]) -> str:
    """The deal key under which these hands are recorded when they come in a code."""
    board = Board(CHALLENGE.name, puzzles[0].rules.name, {"pack": fingerprint(puzzles)})
    return deal_key(board, None, None)


class FirstTries:
    """A player may meet the hands in a code, or in the sender's own deal, such as a daily."""

    def __init__(self, challenge: Challenge, profile: Profile) -> None:
        self._challenge, self._profile, self._puzzles = challenge, profile, challenge.puzzles
        self._deal = find_deal(profile, lambda deal: deal_mark(deal) == challenge.deal)
        self._by_code = first_try(profile, as_a_challenge(self._puzzles))
        before = [each for each in self._first_game() if self._came_first(each)]
        self.own = before if self._opens(before + self._by_code) else []
        """The first hands, as they were played in the sender's deal."""

    @property
    def can_go_on(self) -> bool:
        """False if another code for these hands began further on."""
        return self._opens(self.own + self._by_code)

    def is_the_sender(self) -> bool:
        games = groupby(self._every_game, lambda attempt: attempt.game)
        name, count = self._profile.name, len(self._puzzles)
        return any(run_of(name, [*game][:count]) == self._challenge.sender for _, game in games)

    def seen(self) -> frozenset[int]:
        """The places of the hands that were met in the sender's deal, or open when it was left."""
        met = {attempt.puzzle for attempt in self._every_game}
        places = {place for place, puzzle in enumerate(self._puzzles) if puzzle in met}
        board = self.own[0].board if self.own else None
        was_left = board and board.settings.get("rounds") != len(self.own)
        return frozenset(places | {len(self.own)} if was_left else places)

    def _first_game(self) -> list[Attempt]:
        played = first_try(self._profile, self._deal) if self._deal else []
        if played and (day := played[0].daily):  # it may have been played on two machines
            played = self._profile.daily_attempts(played[0].puzzle.rules, day)
        return played[: len(self._puzzles)]

    @cached_property
    def _every_game(self) -> list[Attempt]:
        hands = [hand.numbers for hand in self._challenge.hands]
        return attempts_at(self._profile, self._deal, hands) if self._deal else []

    def _came_first(self, attempt: Attempt) -> bool:
        return not self._by_code or attempt.at < self._by_code[0].at

    def _opens(self, played: Sequence[Attempt]) -> bool:
        """Whether these are attempts at the challenge's first hands."""
        return tuple(each.puzzle for each in played) == self._puzzles[: len(played)]
