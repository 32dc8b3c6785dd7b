"""What a player chooses before a game."""

from datetime import date
from typing import NamedTuple

from make24.core.rules import TWENTY_FOUR, Rules

MIXED = "mixed"
MOST_ROUNDS = 10_000
MOST_SECONDS = 3_600
PICK_THE_HANDS = ("level", "cards", "large")
"""The options that change which hands a seed deals."""


class Settings(NamedTuple):
    mode: str = "practice"
    rules: Rules = TWENTY_FOUR
    level: str = MIXED
    rounds: int = 10
    seconds: int = 60
    """The clock for each round. 0 is no clock."""
    cards: int = 13
    """The highest card, under rules that let the deck be cut down."""
    large: int = 2
    """How many large tiles, under rules that have them."""
    technique: str = ""
    pack: str = ""
    """A built-in pack's name, or a file's."""
    target: int | None = None
    """For the pack's rows that name none."""
    target_column: str | None = None
    title: str = ""
    """The pack's own title."""
    fingerprint: str = ""
    """Tells one file's puzzles from another's, whatever the files are called."""
    day: date | None = None
    seed: int | None = None

    def describe(self, option: str) -> str:
        return {
            "level": self.level,
            "rounds": f"{self.rounds} round{'s' * (self.rounds != 1)}",
            "seconds": f"{self.seconds} s" if self.seconds else "no clock",
            "cards": f"cards 1–{self.cards}",
            "large": f"{self.large} large",
        }[option]
