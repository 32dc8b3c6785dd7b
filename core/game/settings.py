"""What a player chooses before a game."""

from datetime import date
from typing import NamedTuple

from make24.core.rules import TWENTY_FOUR, Rules

MIXED = "mixed"
TOP_CARDS = (9, 10, 13)
MOST_ROUNDS = 10_000
MOST_SECONDS = 3_600


class Settings(NamedTuple):
    mode: str = "practice"
    rules: Rules = TWENTY_FOUR
    level: str = MIXED
    rounds: int = 10
    seconds: int = 60
    """The clock for each round. 0 is no clock."""
    cards: int = 13
    """The highest card in a game of 24."""
    large: int = 2
    """How many large tiles, under rules that have them."""
    technique: str = ""
    pack: str = ""
    """A built-in pack's name, or a file's."""
    target: int | None = None
    """For the pack's rows that name none."""
    title: str = ""
    """The pack's own title."""
    fingerprint: str = ""
    """Tells packs of one title apart on the scoreboard."""
    day: date | None = None
    seed: int = 0

    def describe(self, option: str) -> str:
        return {
            "level": self.level,
            "rounds": f"{self.rounds} round{'s' * (self.rounds != 1)}",
            "seconds": f"{self.seconds} s" if self.seconds else "no clock",
            "cards": f"cards 1–{self.cards}",
            "large": f"{self.large} large",
        }[option]
