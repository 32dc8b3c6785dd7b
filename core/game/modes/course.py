"""The three parts of a unit of the course. None of them has a clock."""

from collections.abc import Iterator, Sequence
from random import Random

from make24.core import course
from make24.core.chance import shuffled
from make24.core.coach.grade import Graded
from make24.core.course import stars, units
from make24.core.game import rounds
from make24.core.game.dealing import Dealing
from make24.core.game.mode import Labels, Mode, Policy
from make24.core.game.state import GameState
from make24.core.records import Outcome

_PRACTISED = 10  # points for a hand before the checkpoint, however it was solved


def _easiest_first(pool: Sequence[Graded], rng: Random, game: GameState) -> Iterator[Graded]:
    """A few hands at random, from those that the player has not met for longest."""
    last_met = {puzzle.in_order: place for place, puzzle in enumerate(game.player.met_lately)}
    hands = sorted(shuffled(pool, rng), key=lambda hand: last_met.get(hand.puzzle.in_order, -1))
    return iter(sorted(hands[: game.rounds], key=lambda hand: hand.grade.par))


def _checkpoint_points(played: "rounds.Round") -> int:
    if played.outcome is not Outcome.SOLVED:
        return 0
    return stars.HINTED if played.hints else stars.UNAIDED


def _part(name: str, title: str, blurb: str, hands: int, policy: Policy) -> Mode:
    return Mode(
        name,
        Labels(title, blurb, subject=lambda game: units.title_of(game.unit, game.rules)),
        Dealing(_easiest_first, source="list", shareable=False),
        policy,
        options=(),
        presets={"rounds": hands, "seconds": 0},
    )


_PRACTICE = Policy(
    points=lambda played: _PRACTISED * (played.outcome is Outcome.SOLVED), rated=False
)

GUIDED = _part(
    units.GUIDED,
    "Guided hands",
    "One question at a time",
    2,
    _PRACTICE._replace(round_type=lambda: course.GuidedRound),
)
STEPS = _part(
    units.STEPS,
    "Small steps",
    "A part of the skill",
    4,
    _PRACTICE._replace(round_type=lambda: course.StepRound),
)
CHECKPOINT = _part(
    units.CHECKPOINT,
    "Checkpoint",
    "Five hands, for stars",
    stars.HANDS,
    Policy(points=_checkpoint_points),
)
