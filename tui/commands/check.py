"""`make24 check`."""

from argparse import Namespace

from rich.cells import cell_len

from make24.core import solver
from make24.core.checker import LONGEST_ENTRY, Judgement, check
from make24.core.errors import printable
from make24.core.expression import show_infix
from make24.core.puzzle import Puzzle
from make24.tui import commands
from make24.tui.commands.inputs import given_puzzle
from make24.tui.commands.output import on_terminal, show_json


def run(args: Namespace) -> int:
    puzzle = given_puzzle(args)
    answer = args.answer or ""  # argparse makes an empty list of --answer=--
    judgement = check(puzzle.numbers, answer, puzzle.target, puzzle.rules)
    if args.json:
        show_json(_as_json(judgement, puzzle))
    else:
        _print(judgement, answer)
    return 0 if judgement.correct else 1


def _as_json(judgement: Judgement, puzzle: Puzzle) -> dict[str, object]:
    return {
        "verdict": judgement.verdict,
        "value": None if judgement.value is None else str(judgement.value),
        "rpn": " ".join(map(str, judgement.rpn)) or None,
        "solution": solver.position(judgement.rpn, puzzle) if judgement.correct else None,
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
