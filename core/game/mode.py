"""A mode: the small policy that makes a game of rounds. The defaults are timed practice."""

from collections.abc import Iterator, Sequence
from datetime import date, datetime
from random import Random
from typing import ClassVar

from make24.core.chance import new_seed
from make24.core.coach.grade import Graded
from make24.core.game import scoring
from make24.core.game.clock import Clock
from make24.core.game.dealing import mixed
from make24.core.game.round import Round
from make24.core.game.settings import MIXED, Settings
from make24.core.history.profile import Profile
from make24.core.records import Attempt, Outcome
from make24.core.rules import TWENTY_FOUR, Rules

Played = Sequence[Attempt]


class Mode:
    name: ClassVar[str]
    title: ClassVar[str]
    blurb: ClassVar[str]
    choices: ClassVar[tuple[str, ...]] = ("rounds", "seconds", "level", "deck")
    """The settings that matter to it. "deck" is the card range or the count of large tiles."""
    presets: ClassVar[dict[str, int]] = {}
    any_rules: ClassVar[bool] = True
    shareable: ClassVar[bool] = True
    """Whether a command can deal anyone else the same hands."""
    rated: ClassVar[bool] = True
    """Whether its clock times one answer to a hand not just seen."""
    gives_hints: ClassVar[bool] = True
    reveals_misses: ClassVar[bool] = True
    round_type: ClassVar[type[Round]] = Round

    def __init__(self, settings: Settings, pool: Sequence[Graded], profile: Profile, clock: Clock):
        self.settings = settings
        self.pool = pool
        self.profile = profile
        self.clock = clock
        self.rng = Random(settings.seed)
        self.daily: date | None = None
        self.counts_since: datetime | None = None

    def afresh(self) -> "Mode":
        """The same settings with a new seed."""
        return type(self)(
            self.settings._replace(seed=new_seed()), self.pool, self.profile, self.clock
        )

    @classmethod
    def options(cls, rules: Rules) -> tuple[str, ...]:
        deck = ("large",) if rules.large else ("cards",) if rules is TWENTY_FOUR else ()
        return tuple(o for choice in cls.choices for o in (deck if choice == "deck" else (choice,)))

    @classmethod
    def admits(cls, settings: Settings, hand: Graded) -> bool:
        """Whether a hand of the bank belongs in this mode's pool."""
        if "level" in cls.choices and settings.level not in (MIXED, hand.grade.level):
            return False
        return settings.rules is not TWENTY_FOUR or max(hand.puzzle.numbers) <= settings.cards

    @property
    def heading(self) -> str:
        return f"{self.title} · {self.settings.rules.title}"

    @property
    def board(self) -> str:
        """The scoreboard's name: it holds every setting that a score depends on."""
        options = self.options(self.settings.rules)
        return " · ".join([self.heading, *map(self.settings.describe, options)])

    @property
    def rounds(self) -> int | None:
        """How many rounds the game has, if that is known."""
        return min(self.settings.rounds, len(self.pool)) if "rounds" in self.choices else None

    def deal(self) -> Iterator[Graded]:
        return mixed(self.pool, self.rng)

    def limit(self, hand: Graded, played: Played) -> float | None:
        return self.settings.seconds or None

    def open_round(self, hand: Graded, played: Played) -> Round:
        return self.round_type(hand, self.limit(hand, played), self.clock)

    def full_clock(self, current: Round) -> float | None:
        """The seconds that a full countdown bar stands for."""
        return current.limit

    def points(self, ended: Round) -> int:
        return scoring.points(ended)

    def may_skip(self, played: Played) -> bool:
        return True

    def reveals(self, attempt: Attempt) -> bool:
        """Whether the solutions are shown, unasked, after this round."""
        return self.reveals_misses and attempt.outcome in (Outcome.TIMED_OUT, Outcome.GAVE_UP)

    def is_over(self, played: Played) -> bool:
        return len(played) == self.rounds

    def progress(self, played: Played) -> str:
        return f"Round {len(played) + 1}/{self.rounds}"

    def already_played(self) -> list[Attempt]:
        """The rounds behind a game that is being resumed."""
        return []

    def standing(self, attempt: Attempt) -> Attempt:
        """The try at this attempt's hand that counts."""
        return attempt

    def keep(self, current: Round, played: Played) -> None:
        """Note what resuming this round would need."""
