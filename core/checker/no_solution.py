"""An answer that may say, in words, that the hand can't be done."""

import re

from make24.core import solver
from make24.core.checker.judgement import Judgement
from make24.core.checker.suggestion import check_answer
from make24.core.checker.table import Table
from make24.core.checker.verdict import Verdict
from make24.core.expression import show_infix
from make24.core.puzzle import Puzzle

_says_no_solution = re.compile(
    r"\W*(no solutions?|none|impossible|not possible|(it )?can(['’]?t|not) be done)\W*", re.I
).fullmatch


def check_answer_or_call(puzzle: Puzzle, answer: str, may_be_impossible: bool) -> Judgement:
    """Where hands may have no solution, saying so is an answer too."""
    if not _says_no_solution(answer):
        return check_answer(answer, puzzle)
    table = Table.dealt(puzzle.numbers)
    if not may_be_impossible:
        return Judgement(Verdict.SYNTAX, "that is an answer only with --impossible", table, at=0)
    if found := solver.solve(*puzzle, limit=1):
        return Judgement(
            Verdict.WRONG_VALUE, f"it can be done: {show_infix(found[0].infix)}", table
        )
    return Judgement(Verdict.CORRECT, f"nothing makes {puzzle.target}", table)
