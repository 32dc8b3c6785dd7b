"""Short ways to send a challenge from one desk to another."""

from make24.core.duel.code import read_code, write_code
from make24.core.game.recorder import Recorder
from make24.puzzles.duels import challenge_from, take_up

HANDS = ["1 2 3 4", "2 4 8 10", "1 3 4 6"]


def code_of(game):
    return write_code(challenge_from(game))


def sent(desk, seconds=(5, 20, 9), moves=("win", "win", "skip")):
    """The code of a game of three hands."""
    game = desk.game("pack", hands=HANDS, fingerprint="#three", seconds=60)
    for move, time in zip(moves, seconds, strict=True):
        desk.play(game, move, time)
    return code_of(game)


def accept(desk, code):
    return Recorder(take_up(read_code(code), desk.profile), desk.profile, desk.clock)
