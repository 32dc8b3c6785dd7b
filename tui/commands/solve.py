"""`make24 solve`."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from make24.core import solver
from make24.core.coach.grade import has_par
from make24.core.coach.techniques import techniques_of
from make24.core.expression import value_of
from make24.core.progress import OnProgress
from make24.core.puzzle import Puzzle
from make24.core.solver import Solution
from make24.puzzles.bank import graded
from make24.tui import commands
from make24.tui.commands.inputs import given_pack, given_puzzle, opened, refuse_beside
from make24.tui.commands.output import on_terminal, progress_bar, tell

# Tagging a solution costs more than finding it, so a large hand's are tagged only this far.
SMALL_HAND, TAGGED = 5, 50
LONG_STREAM = 20_000
_COLOURED = 2_000  # lines; past that a terminal only scrolls
_BATCH = 500  # lines to a write


def run(args: Namespace) -> int:
    if args.file:
        return _solve_file(args)
    puzzle = given_puzzle(args)
    with progress_bar("Solving") as advance:
        solutions = _solutions(puzzle, args, advance)
    count = _print_json(puzzle, solutions, args) if args.json else _print(puzzle, solutions, args)
    return 0 if count else 1


def _solve_file(args: Namespace) -> int:
    refuse_beside(args, "with --file", "numbers")
    with opened(args.file) as source:
        rows = given_pack(source, args).rows
    with progress_bar("Solving") as advance:
        for done, (_, puzzle) in enumerate(rows):
            advance(done / len(rows))
            (_print_json if args.json else _print_line)(puzzle, _solutions(puzzle, args), args)
    return 0


def _solutions(
    puzzle: Puzzle, args: Namespace, advance: OnProgress | None = None
) -> Iterator[Solution]:
    if args.every:
        expressions = solver.every(*puzzle)
        return islice(expressions, args.limit) if args.limit else _noting_length(expressions)
    solutions = iter(solver.solve(*puzzle, limit=args.limit, progress=advance))
    return _noting_length(solutions) if args.techniques and not args.limit else solutions


def _noting_length(solutions: Iterator[Solution]) -> Iterator[Solution]:
    """For output that can run on for minutes or days: says early on how to cut it short."""
    for count, solution in enumerate(solutions):
        if count == LONG_STREAM:
            tell(f"There are over {LONG_STREAM:,}, and may be millions: --limit N stops after N.")
        yield solution


def _write(pieces: Iterable[str]) -> int:
    """Streams the pieces out, and counts them."""
    count, pieces = 0, iter(pieces)
    while batch := list(islice(pieces, min(_BATCH, count + 1))):
        sys.stdout.write("".join(batch))
        count += len(batch)
    return count


def _print(puzzle: Puzzle, solutions: Iterator[Solution], args: Namespace) -> int:
    count = (
        commands.terminal.show_solutions(islice(solutions, _COLOURED), puzzle.rules)
        if on_terminal()
        else 0
    )
    count += _write(f"{solution.infix}\n" for solution in solutions)
    if not count:
        print(f"No solution. {_closest_in_words(puzzle)}")
    elif on_terminal() and count != args.limit:
        tell(f"{count:,} {'expression' if args.every else 'solution'}{'s' * (count != 1)}")
    return count


def _print_line(puzzle: Puzzle, solutions: Iterator[Solution], args: Namespace) -> None:
    first = next(solutions, None)
    found = f"{1 + sum(1 for _ in solutions)}\t{first.infix}" if first else None
    asked = f"{' '.join(map(str, puzzle.numbers))} = {puzzle.target}"
    print(asked, found or f"0\t{_closest_in_words(puzzle)}", sep="\t")


def _closest_in_words(puzzle: Puzzle) -> str:
    nearest = solver.closest(*puzzle)
    return f"Closest: {nearest.infix} = {value_of(nearest.expression)}"


def _print_json(puzzle: Puzzle, solutions: Iterator[Solution], args: Namespace) -> int:
    """One line, written as the solutions come: their count follows them."""
    tag_all = args.techniques or len(puzzle.numbers) <= SMALL_HAND
    tagged = map(_tagged, solutions if tag_all else islice(solutions, TAGGED))
    rest = (f'{{"infix": "{infix}", "rpn": "{rpn}"}}' for infix, rpn in solutions)
    asked = json.dumps({"numbers": puzzle.numbers, "target": puzzle.target})
    sys.stdout.write(f'{asked[:-1]}, "solutions": [')
    count = _write(f", {item}" if n else item for n, item in enumerate(chain(tagged, rest)))
    sys.stdout.write(f"], {json.dumps(_findings(puzzle, count))[1:]}\n")
    return count


def _tagged(solution: Solution) -> str:
    return json.dumps({**solution._asdict(), "techniques": techniques_of(solution.expression)})


def _findings(puzzle: Puzzle, count: int) -> dict[str, object]:
    hand = graded(puzzle) if count and has_par(puzzle) else None
    found = {"solvable": count > 0, "count": count, "par_seconds": hand and hand.grade.par}
    if count:
        return dict(found)
    nearest = solver.closest(*puzzle)
    closest = str(value_of(nearest.expression))
    return {**found, "closest": closest, "closest_solution": nearest._asdict()}
