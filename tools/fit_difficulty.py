"""Fit the difficulty model to people's times, print cross-validated figures, write the weights.

The times were collected by 4nums.com and published in
github.com/princeton-nlp/tree-of-thought-llm (MIT). The CSV needs the columns `hand`, such as
"1 3 4 6", and `amortized_seconds`, the source's AMT.
"""

import argparse
import csv
import json
from collections import Counter
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import optimize, sparse, stats

from make24.core.coach.difficulty import FEATURES, LUCK, WEIGHTS
from make24.core.coach.ways import ways_to
from make24.core.puzzle import Puzzle, make_puzzle, read_numbers

Floats = NDArray[np.float64]
Indices = NDArray[np.intp]

FOLDS, REPEATS = 10, 5
RIDGE = 0.02
OUTLIER = 0.2
"""Errors beyond this count in proportion, not by their square."""
CREDIT = (
    "Fitted by tools/fit_difficulty.py to times collected by 4nums.com and published in"
    " github.com/princeton-nlp/tree-of-thought-llm (MIT)."
)


class Table(NamedTuple):
    """A row of feature amounts for each way, the hand that it belongs to, and each hand's time."""

    amounts: sparse.csr_array
    hand: Indices
    seconds: Floats

    def only(self, chosen: NDArray[np.bool_]) -> "Table":
        rows = chosen[self.hand]
        renumbered = np.cumsum(chosen) - 1
        return Table(self.amounts[rows], renumbered[self.hand[rows]], self.seconds[chosen])


def read_times(path: Path) -> dict[Puzzle, float]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        return {
            make_puzzle(sorted(read_numbers(row["hand"]))): float(row["amortized_seconds"])
            for row in csv.DictReader(file)
        }


def tabulate(times: dict[Puzzle, float], model: str) -> tuple[Table, list[str]]:
    rows, hands = [], []
    for index, puzzle in enumerate(times):
        for way in ways_to(puzzle).expressions:
            rows.append(Counter[str]())
            hands.append(index)
            for name, amount in FEATURES[model](way, puzzle.numbers):
                rows[-1].update({name: amount})
    names = sorted(set().union(*rows))
    amounts = sparse.csr_array([[float(row[name]) for name in names] for row in rows])
    return Table(amounts, np.array(hands), np.array(list(times.values()))), names


def race(parameters: Floats, table: Table) -> tuple[Floats, Floats, Floats]:
    """Each way's rate, each hand's total rate, and its par."""
    floor, power, weights = parameters[0], parameters[1], parameters[2:]
    rates = np.exp(np.minimum(table.amounts @ weights, 40))
    total = LUCK + np.bincount(table.hand, rates)
    return rates, total, floor + total**-power


def loss(parameters: Floats, table: Table) -> tuple[float, Floats]:
    """The loss and its gradient.

    Errors are measured in 6 / √seconds: most hands are quick and close together, and their times
    are the surest, so they count for more than on a log scale.
    """
    floor, power, weights = parameters[0], parameters[1], parameters[2:]
    rates, total, par = race(parameters, table)
    error = 6 * (table.seconds**-0.5 - par**-0.5)
    softened = np.hypot(OUTLIER, error)
    by_par = OUTLIER * error / softened * 3 * par**-1.5
    by_log_total = -by_par * (par - floor) * power
    by_weights = ((by_log_total / total)[table.hand] * rates) @ table.amounts + RIDGE * weights
    gradient = np.r_[by_par.sum(), by_log_total @ np.log(total) / power, by_weights]
    return OUTLIER * softened.sum() + RIDGE * (weights @ weights) / 2, gradient


def fit(table: Table) -> Floats:
    count = table.amounts.shape[1]
    start = np.r_[4, 0.6, np.zeros(count)]
    bounds = [(0, None), (0.05, None)] + [(None, None)] * count
    result = optimize.minimize(loss, start, args=(table,), jac=True, bounds=bounds)
    return np.asarray(result.x)


def cross_validate(table: Table, seed: int) -> tuple[float, float]:
    """Spearman's correlation and the median error, each hand judged by a fit that left it out."""
    fold = np.random.default_rng(seed).permutation(len(table.seconds)) % FOLDS
    par = np.empty_like(table.seconds)
    for left_out in (fold == number for number in range(FOLDS)):
        par[left_out] = race(fit(table.only(~left_out)), table.only(left_out))[2]
    error = np.median(abs(par / table.seconds - 1))
    return stats.spearmanr(par, table.seconds).statistic, float(error)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("times", type=Path, help="the CSV of people's times")
    times = read_times(parser.parse_args().times)
    fitted: dict[str, object] = {"credit": CREDIT}
    for model in FEATURES:
        table, names = tabulate(times, model)
        spearman, error = np.array([cross_validate(table, 100 + run) for run in range(REPEATS)]).T
        print(
            f"{model}: {len(names)} weights, {len(times)} hands, {REPEATS} × {FOLDS} folds:"
            f" Spearman {spearman.mean():.3f} ({spearman.min():.3f} to {spearman.max():.3f}),"
            f" median error {error.mean():.1%} ({error.min():.1%} to {error.max():.1%})"
        )
        floor, power, *weights = fit(table).round(3).tolist()
        named = dict(zip(names, weights, strict=True))
        fitted[model] = {"floor": floor, "power": power, "weights": named}
    WEIGHTS.write_text(json.dumps(fitted, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
