"""What a mode is told when it is asked for a hand, a clock or a label."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from make24.core.coach.skill import Skill
from make24.core.game.settings import Settings
from make24.core.puzzle import Puzzle
from make24.core.records import Attempt


class Player(NamedTuple):
    """What a game knows of its player. It has no history to look in."""

    name: str
    skill: Skill
    """The game keeps this up to date as it goes."""
    reviews_due: Sequence[Puzzle] = ()
    met_lately: Sequence[Puzzle] = ()
    """In the course only: the last hands played, rated or not, oldest first."""
    met_unrated: Collection[Puzzle] = ()
    """In a daily, a seed or a pack: those of the last hands that were not rated."""


class GameState(NamedTuple):
    settings: Settings
    player: Player
    rounds: int | None
    """None for an open-ended game."""
    played: tuple[Attempt, ...] = ()
