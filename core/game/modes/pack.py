"""A pack: someone's own puzzles, in their order."""

from collections.abc import Iterator
from pathlib import PurePath
from typing import ClassVar

from make24.core.coach.grade import Graded
from make24.core.errors import printable
from make24.core.game.mode import Mode


class Pack(Mode):
    name = "pack"
    title = "Pack"
    blurb = "A set list of puzzles."
    choices = ("seconds",)
    presets: ClassVar[dict[str, int]] = {"rounds": 0, "seconds": 0}

    @property
    def heading(self) -> str:
        title = self.settings.title or PurePath(self.settings.pack).name
        return f"{self.title} · {printable(title)[:40]}"

    @property
    def board(self) -> str:
        return f"{super().board} · {self.rounds} hands {self.settings.fingerprint}".rstrip()

    @property
    def rounds(self) -> int:
        return min(self.settings.rounds or len(self.pool), len(self.pool))

    def deal(self) -> Iterator[Graded]:
        return iter(self.pool)
