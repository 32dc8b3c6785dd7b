"""What a player chooses before a game."""

from datetime import date
from typing import NamedTuple

from make24.core.rule_sets import TWENTY_FOUR
from make24.core.rules import Rules

MIXED = "mixed"
AUTO = "auto"
"""The level at which each hand is picked to fit the player."""
ANY = "any"
"""A random count of large tiles, as a flag spells it."""
MOST_ROUNDS = 10_000
MOST_SECONDS = 3_600
PICK_THE_HANDS = ("level", "cards", "large", "impossible")
"""The options that change which hands a seed deals."""
EVEN = "even"
BOT_PACES = {EVEN: None, "beginner": 16, "casual": 4, "keen": 1, "champion": 0.5}
"""As multiples of par: the ratings 300, 900, 1500 and 1800. An even bot has the player's own."""
BEST = "best"
"""The player's own best game as a rival, as a flag spells it."""
PLAYERS = range(2, 5)
"""How many can share a keyboard."""


class Settings(NamedTuple):
    """The defaults are those that a seed deals by."""

    mode: str = "practice"
    rules: Rules = TWENTY_FOUR
    level: str = MIXED
    rounds: int = 10
    seconds: int | None = 60
    """The clock for each round. 0 is no clock, and None is one that fits the player."""
    cards: int = 13
    """The highest card, under rules that let the deck be cut down."""
    large: int | None = 2
    """How many large tiles, under rules that have them. None is any number."""
    finish: bool = False
    """Whether the last step is taken unasked, once two cards are left that make the target."""
    impossible: bool = False
    """Whether some hands have no solution, for the player to call."""
    technique: str = ""
    unit: str = ""
    """The unit of a course."""
    pack: str = ""
    """A built-in pack's name, or a file's."""
    hands: str = ""
    """A pack given in place, its puzzles apart by `;`."""
    target: int | None = None
    """For the pack's rows that name none."""
    target_column: str | None = None
    title: str = ""
    """The pack's own title."""
    fingerprint: str = ""
    """Tells one pack's puzzles from another's, whatever they are called."""
    day: date | None = None
    seed: int | None = None
    rival: str = EVEN
    """The level of a duel's bot."""
    players: int = PLAYERS[0]

    def describe(self, option: str) -> str:
        """In a few words, or none for an option that is off."""
        seconds = {None: "your clock", 0: "no clock"}.get(self.seconds, f"{self.seconds} s")
        return {
            "level": "your level" if self.level == AUTO else self.level,
            "rounds": f"{self.rounds} round{'s' * (self.rounds != 1)}",
            "seconds": seconds,
            "cards": f"cards 1–{self.cards}",
            "large": f"{'any' if self.large is None else self.large} large",
            "rival": f"{self.rival} bot",
            "players": f"{self.players} players",
            "finish": "last step done for you" if self.finish else "",
            "impossible": "some can't be done" if self.impossible else "",
        }[option]
