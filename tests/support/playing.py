"""A clock that moves only when told, and short ways to set up and play a game."""

from datetime import datetime, timedelta
from itertools import islice

from make24.core import solve
from make24.core.coach.skill import Skill
from make24.core.game import moves
from make24.core.game.clock import Clock
from make24.core.game.events import RoundEnded
from make24.core.game.preferences import settings_for
from make24.core.game.recorder import Recorder
from make24.core.game.state import GameState, Player
from make24.core.history.history import History
from make24.core.history.profile import profile_of
from make24.core.house import rules_named
from make24.core.puzzle import make_puzzle, read_numbers
from make24.puzzles.bank import graded
from make24.puzzles.dealer import set_up

MOVES = {"skip": moves.Skip(), "give_up": moves.GiveUp(), "wait": moves.Tick()}


class Desk:
    """A player, their history and their clock."""

    def __init__(self, path=None, name=None, now="2027-03-10T12:00+01:00", new=False):
        self.troubles = []
        self.history = History(path, self.troubles.append)
        self.profile = profile_of(self.history, name)
        if not new:
            self.history.remember("players", [*self.history.players(), self.profile.name])
        self.seconds = 0.0
        self.set_clock(now)
        self.clock = Clock(lambda: self.seconds, lambda: self.now)

    def set_clock(self, now):
        self.now = datetime.fromisoformat(now)

    def wait(self, seconds):
        self.seconds += seconds
        self.now += timedelta(seconds=seconds)

    def setup(self, mode="practice", rules="24", hands=None, **given):
        if hands:  # a seed keeps them from being swapped for fresh draws
            given = {"level": "mixed", "seed": 1} | given
        settings = settings_for(self.profile, mode, rules_named(rules), **given)
        return set_up(settings, self.now.date(), hands and [hand(each, rules) for each in hands])

    def game(self, *mode, **settings):
        """Its first hand is still face down."""
        return Recorder(self.setup(*mode, **settings), self.profile, self.clock)

    def impatient_game(self, *mode, **settings):
        """By house rules, and as the app starts one: it doesn't wait for its later hands."""
        setup = self.setup(*mode, rules="24;target=36", seed=3, **settings)
        game = Recorder(setup, self.profile, self.clock, waits=False)
        assert game.view.is_dealing
        game.deal()
        return game

    def round(self, text, rules="24", seconds=60, mode="pack"):
        """A game of one hand, with its clock running."""
        game = self.game(mode, rules, [text], seconds=seconds)
        game.play(moves.Resume())
        return game

    def play(self, game, move="win", seconds=5):
        """One round: "win", "skip", "give_up" or "wait". Returns the attempt, if it ended."""
        game.play(moves.Resume())
        self.wait(seconds)
        events = game.play(MOVES.get(move) or moves.Type(answer(game.view.round.puzzle)))
        return next((each.attempt for each in events if isinstance(each, RoundEnded)), None)

    def play_out(self, game, move="win", seconds=5):
        while game.view.round:
            self.play(game, move, seconds)
        return game


def dealt(setup, count=None):
    return list(islice(setup.deal(GameState(setup.settings, Player("Red", Skill()), None)), count))


def hand(text, rules="24"):
    numbers, _, target = text.partition("=")
    return graded(make_puzzle(read_numbers(numbers), int(target) if target else None, rules))


def answer(puzzle):
    return solve(*puzzle, limit=1)[0].infix.replace(" ", "")
