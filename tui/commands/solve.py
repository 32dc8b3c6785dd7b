"""`make24 solve`."""

import json
import sys
from argparse import Namespace
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing
from functools import partial
from itertools import chain, islice
from typing import NamedTuple

from make24 import core
from make24.core import solver
from make24.core.coach.grade import has_par
from make24.core.coach.techniques import techniques_of
from make24.core.errors import InputError
from make24.core.expression import value_of
from make24.core.progress import OnProgress
from make24.core.puzzle import Puzzle, hand_to_json, spell
from make24.core.rule_sets import GAMES, TWENTY_FOUR
from make24.core.rules import Rules
from make24.core.solver import Solution
from make24.core.teaching.tagging import tags
from make24.core.words import counted
from make24.puzzles.bank import graded
from make24.tui import commands
from make24.tui.commands.inputs import given_pack, given_puzzle, opened, refuse_beside
from make24.tui.commands.output import on_terminal, progress_bar, tell

# Tagging a solution costs more than finding it, so a large hand's are tagged only this far.
SMALL_HAND, TAGGED = 5, 50
LONG_STREAM = 20_000
_LARGE_HAND = 7  # its line of JSON can run to many megabytes
_COLOURED = 2_000  # lines; past that a terminal only scrolls
_BATCH = 500  # lines to a write


class _Asked(NamedTuple):
    """The flags that shape the output."""

    json: bool
    every: bool
    limit: int | None
    techniques: bool


def run(args: Namespace) -> int:
    asked = _Asked(args.json, args.every, args.limit, args.techniques)
    if args.file:
        refuse_beside(args, "with --file", "numbers")
        with opened(args.file) as source:
            puzzles = [row.puzzle for row in given_pack(source, args).rows]
        _solve_all(puzzles, asked)
        return 0
    puzzle = given_puzzle(args)
    with progress_bar("Solving") as advance:
        solutions = _solutions(puzzle, asked, advance)
    first = list(islice(solutions, 1))
    if asked.json:
        sys.stdout.writelines(_json_line(puzzle, chain(first, solutions), asked))
    else:
        _print(puzzle, chain(first, solutions), asked)
    return 0 if first else 1


def _solve_all(puzzles: list[Puzzle], asked: _Asked) -> None:
    lines: Generator[Iterable[str] | InputError, None, None]
    if asked.every and not asked.limit:  # a line may never end, so it can't wait in memory
        lines = (_line(asked, puzzle) for puzzle in puzzles)
    else:
        heavy = len(puzzles) > 1 and any(len(each.numbers) >= _LARGE_HAND for each in puzzles)
        lines = core.parallel.in_parallel(partial(_whole_line, asked), puzzles, heavy=heavy)
    with closing(lines), progress_bar("Solving") as advance:
        for done, pieces in enumerate(lines, 1):
            if isinstance(pieces, InputError):
                raise pieces
            sys.stdout.writelines(pieces)
            advance(done / len(puzzles))


def _line(asked: _Asked, puzzle: Puzzle) -> Iterable[str]:
    """A puzzle's line in the output for a file, in pieces."""
    solutions = _solutions(puzzle, asked)
    return _json_line(puzzle, solutions, asked) if asked.json else [_summary(puzzle, solutions)]


def _whole_line(asked: _Asked, puzzle: Puzzle) -> list[str] | InputError:
    """A refusal is returned, since raising it would lose the lines before it in its batch."""
    try:
        return ["".join(_line(asked, puzzle))]
    except InputError as error:
        return InputError(f"{puzzle}: {error}")


def _solutions(
    puzzle: Puzzle, asked: _Asked, advance: OnProgress | None = None
) -> Iterator[Solution]:
    if asked.every:
        expressions = solver.every(*puzzle)
        return islice(expressions, asked.limit) if asked.limit else _noting_length(expressions)
    solutions = iter(solver.solve(*puzzle, limit=asked.limit, progress=advance))
    return _noting_length(solutions) if asked.techniques and not asked.limit else solutions


def _noting_length(solutions: Iterator[Solution]) -> Iterator[Solution]:
    """For output that can run on for minutes or days: says early on how to cut it short."""
    for count, solution in enumerate(solutions):
        if count == LONG_STREAM:
            tell(f"There are over {LONG_STREAM:,}, and may be millions: --limit N stops after N.")
        yield solution


def _batches(pieces: Iterator[str]) -> Iterator[list[str]]:
    """Small at first, so that a slow stream shows something at once."""
    size = 1
    while batch := list(islice(pieces, size)):
        yield batch
        size = min(2 * size, _BATCH)


def _print(puzzle: Puzzle, solutions: Iterator[Solution], asked: _Asked) -> None:
    count = 0
    if on_terminal():
        count = commands.terminal.show_solutions(islice(solutions, _COLOURED), puzzle.rules)
    for batch in _batches(f"{solution.infix}\n" for solution in solutions):
        sys.stdout.write("".join(batch))
        count += len(batch)
    if not count:
        print(f"No solution. {_closest_in_words(puzzle)}".rstrip())
    elif on_terminal() and count != asked.limit:
        tell(counted(count, "expression" if asked.every else "solution"))


def _summary(puzzle: Puzzle, solutions: Iterator[Solution]) -> str:
    first = next(solutions, None)
    count = 1 + sum(1 for _ in solutions) if first else 0
    found = first.infix if first else _closest_in_words(puzzle)
    return f"{spell(puzzle.numbers)} = {puzzle.target}\t{count}\t{found}\n"


def _closest_in_words(puzzle: Puzzle) -> str:
    nearest = solver.closest_if_any(puzzle)
    return f"Closest: {nearest.infix} = {value_of(nearest.expression)}" if nearest else ""


def _json_line(puzzle: Puzzle, solutions: Iterator[Solution], asked: _Asked) -> Iterator[str]:
    """In pieces, as the solutions come: their count follows them."""
    tag_all = asked.techniques or len(puzzle.numbers) <= SMALL_HAND
    tagged = map(
        partial(_tagged, puzzle.rules), solutions if tag_all else islice(solutions, TAGGED)
    )
    rest = (f'{{"infix": "{infix}", "rpn": "{rpn}"}}' for infix, rpn in solutions)
    named = {} if puzzle.rules is TWENTY_FOUR else {"rules": puzzle.rules.name}
    given = json.dumps({"numbers": hand_to_json(puzzle.numbers), "target": puzzle.target, **named})
    yield f'{given[:-1]}, "solutions": ['
    count = 0
    for batch in _batches(chain(tagged, rest)):
        yield (", " if count else "") + ", ".join(batch)
        count += len(batch)
    yield f"], {json.dumps(_findings(puzzle, count))[1:]}\n"


def _tagged(rules: Rules, solution: Solution) -> str:
    way = solution.expression
    keys = techniques_of(way) if rules.name in GAMES else tags(way, rules)
    return json.dumps({**solution._asdict(), "techniques": keys})


def _findings(puzzle: Puzzle, count: int) -> dict[str, object]:
    hand = graded(puzzle) if count and has_par(puzzle) else None
    found = {"solvable": count > 0, "count": count, "par_seconds": hand and hand.grade.par}
    if count:
        return dict(found)
    nearest = solver.closest_if_any(puzzle)
    closest = nearest and str(value_of(nearest.expression))
    return {**found, "closest": closest, "closest_solution": nearest and nearest._asdict()}
