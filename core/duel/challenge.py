"""A game as it is sent to a friend: its settings, its hands and how the sender played them."""

from collections.abc import Sequence
from typing import Annotated
from zlib import crc32

from msgspec import Meta, Struct
from msgspec.structs import replace

from make24.core.duel.turns import Match, Run, turn_of
from make24.core.errors import InputError, printable
from make24.core.puzzle import MOST_NUMBERS, Puzzle, make_puzzle
from make24.core.records import CHALLENGE_HANDS, FIRST_PLAYER, Attempt, Text


class Dealt(Struct, frozen=True, array_like=True):
    numbers: Annotated[tuple[int | Text, ...], Meta(max_length=MOST_NUMBERS)]
    target: int
    clock: Annotated[int, Meta(ge=0, le=10**6)]
    """The seconds that the sender had. 0 is no clock."""


class Challenge(Struct, frozen=True, array_like=True, omit_defaults=True):
    """This is the format of a code, which later releases must read: add fields only at the end."""

    rules: Text
    mode: Text
    finish: bool
    impossible: bool
    deal: int
    """The `deal_mark` of the sender's game, by which a friend who has played it too is known."""
    hands: Annotated[tuple[Dealt, ...], Meta(min_length=1, max_length=CHALLENGE_HANDS)]
    sender: Run
    second_try: bool = False
    """Whether the sender had seen these hands before."""
    reply: Run | None = None

    def __post_init__(self) -> None:
        for run in filter(None, (self.sender, self.reply)):
            fewest = len(self.hands) if run is self.sender else 1
            if not fewest <= len(run.turns) <= len(self.hands):
                raise InputError("its times don't match its hands")
            if not all(text.isprintable() for text in (run.name, *(t.answer for t in run.turns))):
                raise InputError("it holds control characters")

    @property
    def puzzles(self) -> tuple[Puzzle, ...]:
        return tuple(make_puzzle(hand.numbers, hand.target, self.rules) for hand in self.hands)

    @property
    def rival(self) -> Run:
        """The sender, as they are named to others."""
        name = _named(self.sender, "Challenger").name
        return Run(f"{name} (second try)" if self.second_try else name, self.sender.turns)

    @property
    def match(self) -> Match:
        """Of a challenge that has its reply."""
        assert self.reply
        return Match(self.puzzles, self.rival, _named(self.reply, "Friend")).until_won()

    def answered(self, name: str, played: Sequence[Attempt]) -> "Challenge":
        """The reply, which holds both sides, and so can be read on any machine."""
        both = replace(self, reply=run_of(name, played[: len(self.hands)]))
        count = len(both.match.puzzles)
        sender = Run(self.sender.name, self.sender.turns[:count])
        reply = run_of(name, played[:count])
        return replace(self, hands=self.hands[:count], sender=sender, reply=reply)


def run_of(name: str, played: Sequence[Attempt]) -> Run:
    turns = (replace(turn, answer=printable(turn.answer)) for turn in map(turn_of, played))
    return Run(name, tuple(turns))


def deal_mark(deal_key: str) -> int:
    return crc32(deal_key.encode())


def _named(run: Run, otherwise: str) -> Run:
    """Two people who never chose a name must still be told apart."""
    return Run(otherwise, run.turns) if run.name.strip() in ("", FIRST_PLAYER) else run
