"""A mode is a value with three parts: its dealing, its policy and its labels.

The defaults are those of timed practice, so a mode states only how it differs.
"""

from collections.abc import Callable, Collection, Mapping
from typing import NamedTuple

from make24.core.coach.grade import Graded
from make24.core.coach.training import practice_clock
from make24.core.game import rounds, scoring
from make24.core.game.contest import Contest
from make24.core.game.dealing import Dealing
from make24.core.game.moves import Move
from make24.core.game.settings import Settings
from make24.core.game.state import GameState
from make24.core.rules import Rules


def _limit(game: GameState, hand: Graded) -> float | None:
    seconds = game.settings.seconds
    if seconds is None:
        seconds = practice_clock(hand.grade, game.player.skill, game.settings.rules)
    return seconds or None


class Policy(NamedTuple):
    limit: Callable[[GameState, Graded], float | None] = _limit
    """The seconds allowed for the next hand."""
    points: Callable[["rounds.Round"], int] = scoring.points
    pause_forfeits: Callable[["rounds.Round"], bool] = lambda played: bool(
        played.limit and played.puzzle.rules.near_miss
    )
    """Whether a round scores nothing once paused, as where only the clock makes it hard."""
    forbids: Callable[[GameState], Collection[type[Move]]] = lambda game: ()
    ends_early: Callable[[GameState], bool] = lambda game: False
    """Whether the game is over although it has hands left."""
    round_type: Callable[[], type["rounds.Round"]] = lambda: rounds.Round
    """A function, so that the round isn't loaded before it is wanted."""
    contest: Callable[[GameState, int | None], Contest] = lambda game, seed: Contest()
    """Whom the hands are played against."""
    reveals: bool = True
    """Whether solutions are shown during the game."""
    rated: bool = True
    """Whether its attempts count toward the rating. They must time one answer to a fresh hand."""
    ranked: bool = True
    """Whether its scores go on a board."""
    recorded: bool = True
    """False where the one at the keys may not be the player: nothing then reaches the history."""
    one_try: bool = False
    """Whether its hands can be played only once. A game that was left is then taken up again."""
    game_clock: float | None = None
    """The seconds of a clock that runs through the whole game."""


class Labels(NamedTuple):
    title: str
    blurb: str = ""
    """For the home screen, Help and the course, if it is listed there."""
    key: str = ""
    """Its key on the home screen. Without one it is reached in some other way."""
    offered: Callable[[Rules], bool] = lambda rules: True
    """Whether it is worth a line on the home screen under these rules."""
    subject: Callable[[Settings], str] = lambda settings: settings.rules.title
    """What follows the title in a heading."""
    status: Callable[[GameState], str] = lambda game: f"Round {len(game.played) + 1}/{game.rounds}"


class Mode(NamedTuple):
    name: str
    labels: Labels
    dealing: Dealing = Dealing()
    policy: Policy = Policy()
    options: tuple[str, ...] = (
        "rounds",
        "seconds",
        "level",
        "cards",
        "large",
        "finish",
        "impossible",
    )
    """What a player may set. Without "rounds", a game from the bank is open-ended."""
    presets: Mapping[str, object] = {}
    needs: str = ""
    """A setting without which it can't start. Giving that flag chooses this mode."""
    suits: Callable[[Rules], bool] = lambda rules: True
    personal: bool = True
    """Whether its level and its clock may be fitted to one player."""

    def options_under(self, rules: Rules) -> tuple[str, ...]:
        applies = {
            "cards": bool(rules.top_cards),
            "large": bool(rules.large),
            "impossible": not rules.near_miss,  # there the nearest value scores
        }
        return tuple(option for option in self.options if applies.get(option, True))

    def describe(self, settings: Settings) -> list[str]:
        """Its options as they are set, in words."""
        return list(filter(None, map(settings.describe, self.options_under(settings.rules))))
