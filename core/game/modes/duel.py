"""Duels, first to five hands: against a bot, a recorded game, or others at the same keyboard."""

from make24.core import duel
from make24.core.coach.training import LONGEST_CLOCK
from make24.core.game.dealing import Dealing, as_listed
from make24.core.game.mode import Labels, Mode, Policy
from make24.core.game.moves import Hint
from make24.core.game.settings import AUTO
from make24.core.game.state import GameState

_DUEL = Policy(pause_forfeits=lambda played: True, forbids=lambda game: (Hint,))


def _status(game: GameState) -> str:
    return f"Round {len(game.played) + 1}" + (f"/{game.rounds}" if game.rounds else "")


def _replaying(name: str, title: str, one_try: bool) -> Mode:
    """`puzzles/duels.py` gives these their hands and their rival."""
    return Mode(
        name,
        Labels(title, status=_status),
        Dealing(as_listed, source="list", shareable=False),
        _DUEL._replace(ranked=False, one_try=one_try),
        options=(),
        presets={"rounds": 0},
    )


DUEL = Mode(
    "duel",
    Labels("Duel", "First to five hands, against a bot or a friend.", key="x", status=_status),
    policy=_DUEL._replace(
        contest=lambda game, seed: duel.Duel(
            duel.Bot(game.settings.rival, game.player.skill, seed)
        ),
        points=lambda played: 0,  # or a near miss would be offered as worth declaring
    ),
    options=("rival", "seconds", "level", "cards", "large", "finish", "impossible"),
    presets={"level": AUTO, "large": None, "seconds": LONGEST_CLOCK},
)
BUZZERS = Mode(
    "buzzers",
    Labels("Buzzers", status=_status),
    policy=_DUEL._replace(
        contest=lambda game, seed: duel.Buzzers(duel.SEATS[: game.settings.players]),
        round_type=lambda: duel.BuzzerRound,
        pause_forfeits=lambda played: False,
        rated=False,
        recorded=False,
    ),
    options=("players", "seconds", "level", "cards", "large", "finish", "impossible"),
    presets={"large": None, "seconds": 0},
    needs="players",
)
CHALLENGE = _replaying("challenge", "Challenge", one_try=True)
REMATCH = _replaying("rematch", "Against your best", one_try=False)
