"""Play simulated people against the even bot, and count how often the bot wins.

    python benchmarks/duels.py [--duels N] [--seed N] [--rules R]

People are drawn from the groups in core/coach/population.py, and each plays ten duels through the
real game. The bot knows only what the skill model has learnt of them. It should win 45-55%.
"""

import argparse
from collections.abc import Iterator
from datetime import UTC, datetime
from functools import cache
from random import Random
from statistics import mean

from make24.core import solve
from make24.core.coach.population import KEEN, NEWCOMERS, TYPICAL_PAR, Group
from make24.core.coach.skill import Skill
from make24.core.coach.training import LONGEST_CLOCK
from make24.core.game import moves
from make24.core.game.clock import Clock
from make24.core.game.game import Game
from make24.core.game.modes.duel import DUEL
from make24.core.game.settings import Settings
from make24.core.game.setup import Setup
from make24.core.game.state import Player
from make24.core.house import rules_named
from make24.core.puzzle import Puzzle
from make24.puzzles.dealer import set_up

DUELS_EACH = 10
NOW = datetime(2027, 1, 1, tzinfo=UTC)
GROUPS = {"keen": KEEN, "new": NEWCOMERS}


class Person:
    def __init__(self, group: Group, skill: Skill, rng: Random, finishes: bool) -> None:
        self.group, self.skill, self.rng = group, skill, rng
        self.pace = group.pace * rng.lognormvariate(0, group.between)
        self.finishes = finishes
        """False for one who skips a hand as soon as the bot has taken it."""
        self.seconds = 0.0

    def loses(self, setup: Setup) -> bool:
        pars = {hand.puzzle: hand.grade.par for hand in setup.pool}
        clock = Clock(lambda: self.seconds, lambda: NOW)
        game = Game(
            setup._replace(seed=self.rng.randrange(10**6)), Player("Red", self.skill), clock
        )
        while current := game.view.round:
            game.play(moves.Resume())
            self.play(game, current.puzzle, pars[current.puzzle])
        mine, its = game.view.contest.match.score
        return its > mine

    def play(self, game: Game, puzzle: Puzzle, par: float) -> None:
        usual = self.pace * TYPICAL_PAR * (par / TYPICAL_PAR) ** self.group.power
        needed = usual * self.rng.lognormvariate(0, self.group.within)
        taken = game.view.contest.sides[1].hands
        while not self.finishes and needed > 1 and game.view.round.seconds < LONGEST_CLOCK:
            self.seconds, needed = self.seconds + 1, needed - 1
            if game.view.contest.sides[1].hands > taken:
                game.play(moves.Skip())
                return
        self.seconds += needed
        game.play(moves.Submit(answer(puzzle)))


@cache
def answer(puzzle: Puzzle) -> str:
    return solve(*puzzle, limit=1)[0].infix


def losses(rules: str, says: str, count: int, seed: int, finishes: bool = True) -> Iterator[bool]:
    """Whether the bot won, for each duel."""
    # With a seed, even Countdown deals from its bank.
    settings = Settings(DUEL.name, rules_named(rules), seed=1)._replace(**DUEL.presets)
    setup = set_up(settings, NOW.date())
    rng = Random(seed)
    for _ in range(count // DUELS_EACH):
        person = Person(GROUPS[says], Skill.starting(says, setup.settings.rules), rng, finishes)
        yield from (person.loses(setup) for _ in range(DUELS_EACH))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--duels", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rules", default="24")
    args = parser.parse_args()
    for says in GROUPS:
        for finishes in (True, False):
            lost = list(losses(args.rules, says, args.duels, args.seed, finishes))
            habit = "finish every hand" if finishes else "skip a hand once it is lost"
            first = f"{mean(lost[::DUELS_EACH]):.0%} of first duels"
            print(f"{says} players who {habit}: the bot wins {mean(lost):.1%} ({first})")


if __name__ == "__main__":
    main()
