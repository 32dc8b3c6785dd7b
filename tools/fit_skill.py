"""Fit the groups in core/coach/population.py to people's times, and test `pace` on unseen people.

The newcomers are the control group of Wurgaft et al., "Scaling up the think-aloud method", CogSci
2025, github.com/benpry/think-aloud-llms (MIT). Their CSV needs the columns `person`, `hand`,
`seconds` and `solved`, with each person's rows in the order played.

The keen players' times were collected by 4nums.com and published in
github.com/princeton-nlp/tree-of-thought-llm (MIT). Their CSV needs the columns `hand`,
`solved_rate` and `typical_solve_seconds`, the source's "1-sigma mean".
"""

import argparse
import csv
from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from pathlib import Path
from unittest.mock import patch

import numpy as np
from scipy import optimize, special, stats

from make24.core.coach import population
from make24.core.coach.grade import Graded
from make24.core.coach.population import TYPICAL_PAR, Group
from make24.core.coach.skill import Skill
from make24.core.puzzle import make_puzzle, read_numbers
from make24.core.records import Attempt, Outcome
from make24.puzzles.bank import graded

SEEN = 5
"""How many of an unseen person's hands the model learns from before it predicts the rest."""
CLOCK = 180
"""The seconds that the newcomers had for a hand."""

Person = list[Attempt]


def read_rows(path: Path) -> Iterator[tuple[Graded, dict[str, str]]]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        for row in csv.DictReader(file):
            hand = graded(make_puzzle(read_numbers(row["hand"])))
            assert hand, f"{row['hand']} has no solution"
            yield hand, row


def read_people(path: Path) -> list[Person]:
    people = defaultdict(list)
    for (puzzle, grade), row in read_rows(path):
        solved = row["solved"] == "1"
        attempt = Attempt(
            id="fit",
            player=row["person"],
            at=datetime.now(UTC),
            seconds=float(row["seconds"]),
            points=0,
            game="fit",
            mode="practice",
            rules=puzzle.rules.name,
            numbers=puzzle.numbers,
            target=puzzle.target,
            solved=solved,
            outcome=Outcome.SOLVED if solved else Outcome.TIMED_OUT,
            hints=0,
            answers=(),
            par=grade.par,
            techniques=grade.techniques,
            rated=True,
        )
        people[attempt.player].append(attempt)
    return list(people.values())


def fit_newcomers(people: Sequence[Person]) -> Group:
    """Maximum likelihood for log-normal times with a pace for each person. A miss is censored."""
    table = np.array([[(a.par, a.seconds, a.solved) for a in person] for person in people])
    par, seconds, solved = table.transpose(2, 0, 1)
    # Each person's own pace is integrated out, by Gauss-Hermite quadrature.
    nodes, weights = np.polynomial.hermite_e.hermegauss(41)

    def loss(parameters: Sequence[float]) -> float:
        log_pace, between, within, power = parameters
        expected = log_pace + np.log(TYPICAL_PAR) + power * np.log(par / TYPICAL_PAR)
        times = stats.norm(expected + between * nodes[:, None, None], within)
        each = np.where(solved, times.logpdf(np.log(seconds)), times.logsf(np.log(seconds)))
        return -float(special.logsumexp(each.sum(axis=2), axis=0, b=weights[:, None]).sum())

    log_pace, *rest = optimize.minimize(loss, [2, 1, 1, 1], bounds=[(0.1, None)] * 4).x
    return Group(np.exp(log_pace), *rest)


def fit_keen(path: Path, newcomers: Group) -> Group:
    """From averages for each hand, supposing that players give up after a log-normal time.

    The probit of the share solved then falls with log par, at a slope of one over the joint spread
    of time and patience. Giving up also hides the slow solves, which lowers the typical time by
    (spread of time)² / (joint spread) × the inverse Mills ratio. Expert hands are left out: their
    pars are mostly time spent by those who gave up.
    """
    par, rate, typical = np.array(
        [
            (hand.grade.par, float(row["solved_rate"]), float(row["typical_solve_seconds"]))
            for hand, row in read_rows(path)
            if hand.grade.level != "expert"
        ]
    ).T
    probit = stats.linregress(np.log(par), stats.norm.ppf(rate))
    expected = probit.intercept + probit.slope * np.log(par)
    mills = stats.norm.pdf(expected) / stats.norm.cdf(expected)
    hidden = stats.linregress(mills, np.log(typical / par))
    # Averages can't tell people from hands, so the spread is split as it is among newcomers.
    scale = np.sqrt(hidden.slope / probit.slope) / np.hypot(newcomers.between, newcomers.within)
    return Group(np.exp(hidden.intercept), scale * newcomers.between, scale * newcomers.within, 1)


def predict(person: Person) -> list[tuple[float, Attempt]]:
    """Each of a person's later attempts, after the pace × par that their first ones predict."""
    skill = Skill()
    for attempt in person[:SEEN]:
        skill.learn(attempt)
    return [(skill.pace * attempt.par, attempt) for attempt in person[SEEN:]]


def leave_one_out(people: list[Person]) -> list[tuple[float, Attempt]]:
    predictions = []
    for person in people:
        others = [other for other in people if other is not person]
        with patch.object(population, "NEWCOMERS", fit_newcomers(others)):
            predictions += predict(person)
    return predictions


def share_beaten(predictions: list[tuple[float, Attempt]]) -> str:
    beaten = sum(attempt.solved and attempt.seconds < time for time, attempt in predictions)
    return f"{beaten} of {len(predictions)} ({beaten / len(predictions):.0%})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("newcomers", type=Path, help="the CSV of newcomers' attempts")
    parser.add_argument("keen", type=Path, help="the CSV of keen players' times")
    paths = parser.parse_args()
    people = read_people(paths.newcomers)
    newcomers = fit_newcomers(people)
    for name, group in (("NEWCOMERS", newcomers), ("KEEN", fit_keen(paths.keen, newcomers))):
        print(name, "=", Group(*(round(float(value), 2) for value in group)))
    predictions = leave_one_out(people)
    print(f"After {SEEN} hands of an unseen person, {share_beaten(predictions)} beat pace × par.")
    within_clock = [(time, attempt) for time, attempt in predictions if time <= CLOCK]
    print(f"Where pace × par is within their clock, {share_beaten(within_clock)} do.")


if __name__ == "__main__":
    main()
