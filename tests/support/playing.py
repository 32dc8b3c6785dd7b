"""A clock that moves only when told, and short ways to set up and play a game."""

from datetime import datetime, timedelta

from make24.core import solve
from make24.core.game.choices import settings_for
from make24.core.game.clock import Clock
from make24.core.game.game import Game
from make24.core.game.round import Round
from make24.core.history.history import History
from make24.core.history.profile import profile_of
from make24.core.puzzle import make_puzzle, read_numbers
from make24.core.rules import rules_named
from make24.puzzles.bank import graded
from make24.puzzles.dealer import set_up


class Desk:
    """A player, their history and their clock."""

    def __init__(self, path=None, name=None, now="2027-03-10T12:00+01:00"):
        self.troubles = []
        self.history = History(path, self.troubles.append)
        self.profile = profile_of(self.history, name)
        self.seconds = 0.0
        self.set_clock(now)
        self.clock = Clock(lambda: self.seconds, lambda: self.now)

    def set_clock(self, now):
        self.now = datetime.fromisoformat(now)

    def wait(self, seconds):
        self.seconds += seconds
        self.now += timedelta(seconds=seconds)

    def mode(self, mode="practice", rules="24", hands=None, **given):
        settings = settings_for(self.profile, mode, rules_named(rules), **{"seed": 1, **given})
        hands = hands and [hand(each, rules) for each in hands]
        return set_up(settings, self.profile, self.clock, hands)

    def game(self, *mode, **settings):
        return Game(self.mode(*mode, **settings))

    def round(self, text, rules="24", limit=60):
        started = Round(hand(text, rules), limit, self.clock)
        started.resume()
        return started

    def play(self, game, move="win", seconds=5):
        """One round: "win", "skip", "give_up" or "wait". Returns the attempt."""
        game.round.resume()
        self.wait(seconds)
        if move == "win":
            game.round.type(answer(game.round.puzzle))
        elif move != "wait":
            getattr(game, move)()
        return game.settle()

    def play_out(self, game, move="win", seconds=5):
        while game.round:
            self.play(game, move, seconds)
        return game


def hand(text, rules="24"):
    numbers, _, target = text.partition("=")
    return graded(make_puzzle(read_numbers(numbers), int(target) if target else None, rules))


def answer(puzzle):
    return solve(*puzzle, limit=1)[0].infix.replace(" ", "")
