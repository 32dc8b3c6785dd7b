"""Deal to simulated players, and count how many are served well.

    python benchmarks/players.py [--players N] [--seed N] [--starter-par SECONDS]

Players are drawn from the groups in core/coach/population.py. They never improve, skip or take a
hint. A newcomer should solve 70% of their first 20 hands, and a keen player should meet a hard or
expert hand within ten.
"""

import argparse
from collections.abc import Callable, Iterator
from datetime import UTC, datetime
from itertools import islice
from random import Random
from statistics import mean, median
from typing import NamedTuple
from uuid import uuid4

from msgspec.structs import replace

from make24.core.coach.grade import Graded, has_par, level_of
from make24.core.coach.population import KEEN, NEWCOMERS, TYPICAL_PAR, Group
from make24.core.coach.skill import EXPERIENCES, Skill
from make24.core.coach.training import STARTER, choose, practice_clock, time_for
from make24.core.course.stars import UNAIDED
from make24.core.game.next_step import next_step
from make24.core.game.setup import Setup
from make24.core.game.state import GameState
from make24.core.game.state import Player as Seat
from make24.core.history.history import History
from make24.core.history.profile import profile_of
from make24.core.puzzle import Puzzle
from make24.core.records import Attempt, Outcome, result_of
from make24.core.rule_sets import TWENTY_FOUR
from make24.core.rules import Rules
from make24.puzzles.bank import bank
from make24.puzzles.dealer import set_up
from make24.puzzles.starters import starters

GAME = 10  # hands
PATIENCE = 180  # seconds, where there is no clock


class Player:
    def __init__(self, group: Group, says: str | None, rng: Random, starter_par: float = 0):
        self.group, self.says, self.rng = group, says, rng
        self.pace = group.pace * rng.lognormvariate(0, group.between)
        self.starter_par = starter_par
        """If set, every starter is really this hard, whatever its par says."""
        self.skill = Skill.starting(says)

    def seconds_for(self, hand: Graded) -> float:
        par = (self.starter_par if hand.grade.level == STARTER else 0) or hand.grade.par
        usual = self.pace * TYPICAL_PAR * (par / TYPICAL_PAR) ** self.group.power
        return float(usual * self.rng.lognormvariate(0, self.group.within))

    def play(self, hand: Graded, mode: str, clock: int, rated: bool = True) -> Attempt:
        needed, limit = self.seconds_for(hand), clock or PATIENCE
        miss = Outcome.TIMED_OUT if clock else Outcome.GAVE_UP
        attempt = Attempt(
            id="simulated",
            player="Red",
            at=datetime.now(UTC),
            seconds=min(needed, limit),
            points=0,
            game="simulated",
            mode=mode,
            rules=hand.puzzle.rules.name,
            numbers=hand.puzzle.numbers,
            target=hand.puzzle.target,
            solved=needed <= limit,
            outcome=Outcome.SOLVED if needed <= limit else miss,
            hints=0,
            answers=(),
            par=hand.grade.par,
            techniques=hand.grade.techniques,
            rated=rated,
            experience=self.says,
        )
        if rated:
            self.skill.learn(attempt)
        return attempt


Mode = Callable[[Player, Rules], Iterator[Attempt]]


def _hands(player: Player, rules: Rules) -> Iterator[Graded]:
    while True:
        left = [*starters(rules), *bank(rules)]
        for _ in range(GAME):
            left.remove(hand := choose(left, player.skill, player.rng))
            yield hand


def train(player: Player, rules: Rules = TWENTY_FOUR) -> Iterator[Attempt]:
    for hand in _hands(player, rules):
        yield player.play(hand, "train", time_for(hand.grade, player.skill))


def practice(player: Player, rules: Rules = TWENTY_FOUR) -> Iterator[Attempt]:
    for hand in _hands(player, rules):
        yield player.play(hand, "practice", practice_clock(hand.grade, player.skill, rules))


def default_path(player: Player, rules: Rules = TWENTY_FOUR) -> Iterator[Attempt]:
    """Whatever Continue offers, game after game, from a history in memory."""
    profile = profile_of(History(None, print), "Red")
    profile.remember("experience", player.says)
    while True:
        now = datetime.now(UTC)
        setup = set_up(next_step(profile, rules, now).settings, now.date())
        setup = setup._replace(seed=player.rng.randrange(10**6))
        played = []
        for attempt in _play_game(player, setup, profile.reviews_due(rules, now)):
            played.append(attempt)
            yield attempt
        profile.history.save(*played, result_of(played[0].game, played))


def _play_game(player: Player, setup: Setup, due: list[Puzzle]) -> Iterator[Attempt]:
    """A guided hand is taken to be as hard as the same hand with no guidance."""
    mode, game = setup.mode, uuid4().hex
    state = GameState(setup.settings, Seat("Red", player.skill, due), setup.rounds)
    for hand in islice(setup.deal(state), setup.rounds):
        rated = mode.policy.rated and (mode.dealing.source == "bank" or has_par(hand.puzzle))
        clock = int(mode.policy.limit(state, hand) or 0)
        attempt = player.play(_as_starter(hand), mode.name, clock, rated)
        points = UNAIDED * attempt.solved
        yield replace(attempt, id=uuid4().hex, game=game, board=setup.board, points=points)


def _as_starter(hand: Graded) -> Graded:
    """Assumed: the course's two cards are like the easiest starter, and three like the median."""
    puzzle, grade = hand
    if grade.level == STARTER or len(puzzle.numbers) == puzzle.rules.hand_size:
        return hand
    pars = [each.grade.par for each in starters(puzzle.rules)]
    par = min(pars) if len(puzzle.numbers) == 2 else median(pars)
    return Graded(puzzle, grade._replace(par=par, level=STARTER))


class Figures(NamedTuple):
    solved: float
    """The mean share solved of the first 20 hands."""
    solve_enough: float
    """The share of players who solve at least 70% of them."""
    hard: float
    """The mean count of hard and expert hands among the first ten."""
    meet_hard: float
    """The share of players who meet at least one."""
    starters: float
    """The mean share of starters among the first 20."""


def measure(mode: Mode, players: list[Player]) -> Figures:
    logs = [list(islice(mode(player, TWENTY_FOUR), 20)) for player in players]
    solved = [sum(attempt.solved for attempt in log) for log in logs]
    hard = [sum(map(_is_hard, log[:10])) for log in logs]
    return Figures(
        mean(solved) / 20,
        mean(count >= 14 for count in solved),
        mean(hard),
        mean(count > 0 for count in hard),
        mean(len(attempt.numbers) < TWENTY_FOUR.hand_size for log in logs for attempt in log),
    )


def _is_hard(attempt: Attempt) -> bool:
    return level_of(attempt.par, TWENTY_FOUR) in ("hard", "expert")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=500, help="for each row")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--starter-par", type=float, default=0, help="how hard starters really are")
    options = parser.parse_args()
    rng = Random(options.seed)
    print("| Mode | Player | Says | Solved | Solve 70% | Hard hands | Meet one | Starters |")
    print("|---" * 8 + "|")
    for title, mode in (("Continue", default_path), ("Train", train), ("Practice", practice)):
        for name, group in (("Newcomer", NEWCOMERS), ("Keen", KEEN)):
            for says in (*EXPERIENCES, None):
                crowd = [
                    Player(group, says, rng, options.starter_par) for _ in range(options.players)
                ]
                row = "{:.0%} | {:.0%} | {:.1f} | {:.0%} | {:.0%}".format(*measure(mode, crowd))
                print(f"| {title} | {name} | {says or 'nothing'} | {row} |")


if __name__ == "__main__":
    main()
