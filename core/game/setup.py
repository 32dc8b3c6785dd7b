"""A game that is ready to start: its mode, settings and hands, and the board that it plays for."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from random import Random
from typing import NamedTuple

from make24.core.coach.grade import Graded
from make24.core.game.mode import Mode
from make24.core.game.settings import Settings
from make24.core.game.state import Player
from make24.core.records import Board, deal_key


class Setup(NamedTuple):
    mode: Mode
    settings: Settings
    pool: Sequence[Graded]
    seed: int | None
    """The player's, or else a fresh one. None where the hands come in a fixed order."""
    counts_since: datetime | None = None
    """When a daily was begun, if that was on its own day."""
    first_try: bool = True
    """False if the player has been dealt these very hands before."""

    @property
    def options(self) -> tuple[str, ...]:
        return self.mode.options_under(self.settings.rules)

    @property
    def rounds(self) -> int | None:
        """None for an open-ended game."""
        if self.mode.dealing.source == "bank" and "rounds" not in self.options:
            return None
        return min(self.settings.rounds or len(self.pool), len(self.pool))

    @property
    def board(self) -> Board:
        """It holds every setting that a score depends on."""
        settings = self.settings
        others = {
            "rounds": self.rounds,
            "technique": settings.technique,
            "pack": settings.fingerprint or settings.pack,
            "late": int(bool(settings.day and not self.counts_since)),
        }
        values = {name: value for name, value in others.items() if value}
        values |= {option: getattr(settings, option) for option in self.options}
        seed = None if settings.seed is None else self.seed
        return Board(self.mode.name, settings.rules.name, values, seed)

    @property
    def deal_key(self) -> str:
        return deal_key(self.board, self.seed, self.settings.day)

    @property
    def heading(self) -> str:
        labels = self.mode.labels
        return " · ".join(filter(None, [labels.title, labels.subject(self.settings)]))

    @property
    def title(self) -> str:
        """The board in words."""
        settings, board = self.settings, self.board
        parts = [self.heading, *map(settings.describe, self.options)]
        if settings.pack:
            parts.append(f"{self.rounds} hands {settings.fingerprint}".rstrip())
        if "late" in board.settings:
            parts.append("past days")
        if board.seed is not None:
            parts.append(f"seed {board.seed}")
        return " · ".join(parts)

    def deal(self, player: Player) -> Iterator[Graded]:
        return self.mode.dealing.order(self.pool, Random(self.seed), player)
