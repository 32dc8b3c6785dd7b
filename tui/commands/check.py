"""`make24 check`."""

from argparse import Namespace
from contextlib import suppress

from rich.cells import cell_len

from make24.core import solver
from make24.core.checker import LONGEST_ENTRY, Judgement, check_answer_or_call
from make24.core.errors import InputError, TooManySolutions, printable
from make24.core.expression import show_infix
from make24.core.puzzle import Puzzle
from make24.tui import commands
from make24.tui.commands.inputs import given_puzzle
from make24.tui.commands.output import on_terminal, show_json


def run(args: Namespace) -> int:
    if args.file:
        return commands.mark.run(args)
    if args.answer is None:
        raise InputError("give an answer with --answer=TEXT, or a sheet of answers with --file")
    if args.csv:
        raise InputError("--csv can't go without --file")
    puzzle = given_puzzle(args)
    answer = args.answer or ""  # argparse makes an empty list of --answer=--
    judgement = check_answer_or_call(puzzle, answer, args.impossible)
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
