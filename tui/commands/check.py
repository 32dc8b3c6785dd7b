"""`make24 check`."""

import re
from argparse import Namespace
from contextlib import suppress

from rich.cells import cell_len

from make24.core import solver
from make24.core.checker import LONGEST_ENTRY, Judgement, Table, Verdict, check_answer
from make24.core.errors import InputError, TooManySolutions, printable
from make24.core.expression import show_infix
from make24.core.puzzle import Puzzle
from make24.tui import commands
from make24.tui.commands.inputs import given_puzzle
from make24.tui.commands.output import on_terminal, show_json

_says_no_solution = re.compile(
    r"\W*(no solutions?|none|impossible|not possible|(it )?can(['’]?t|not) be done)\W*", re.I
).fullmatch


def run(args: Namespace) -> int:
    if args.file:
        return commands.mark.run(args)
    if args.answer is None:
        raise InputError("give an answer with --answer=TEXT, or a sheet of answers with --file")
    if args.csv:
        raise InputError("--csv can't go without --file")
    puzzle = given_puzzle(args)
    answer = args.answer or ""  # argparse makes an empty list of --answer=--
    judgement = judged(puzzle, answer, args.impossible)
    if args.json:
        show_json(as_json(judgement, solution=_place(judgement, puzzle)))
    else:
        _print(judgement, answer)
    return 0 if judgement.correct else 1


def _place(judgement: Judgement, puzzle: Puzzle) -> int | None:
    if judgement.correct and judgement.rpn:
        with suppress(TooManySolutions):
            return solver.position(judgement.rpn, puzzle)
    return None


def judged(puzzle: Puzzle, answer: str, may_be_impossible: bool) -> Judgement:
    """Where hands may have no solution, saying so is an answer too."""
    if not _says_no_solution(answer):
        return check_answer(answer, puzzle)
    table = Table.dealt(puzzle.numbers)
    if not may_be_impossible:
        return Judgement(Verdict.SYNTAX, "that is an answer only with --impossible", table, at=0)
    if ways := solver.solve(*puzzle, limit=1):
        return Judgement(Verdict.WRONG_VALUE, f"it can be done: {show_infix(ways[0].infix)}", table)
    return Judgement(Verdict.CORRECT, f"nothing makes {puzzle.target}", table)


def as_json(judgement: Judgement, **more: object) -> dict[str, object]:
    return {
        "verdict": judgement.verdict,
        "value": None if judgement.value is None else str(judgement.value),
        "rpn": " ".join(map(str, judgement.rpn)) or None,
        **more,
        "message": judgement.message,
        "at": judgement.at,
        "meant": judgement.meant,
    }


def _print(judgement: Judgement, answer: str) -> None:
    if on_terminal():
        commands.terminal.show_verdict(judgement.message, judgement.correct)
    else:
        print(f"{judgement.verdict}: {judgement.message}")
    if judgement.at is not None and 0 < len(answer) <= LONGEST_ENTRY:
        shown = printable(answer)
        print(f"  {shown}\n  {' ' * cell_len(shown[: judgement.at])}^")
    if judgement.meant:
        print(f"did you mean {show_infix(judgement.meant) if on_terminal() else judgement.meant}?")
