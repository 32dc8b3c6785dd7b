"""All that the reveal and the explorer show of a puzzle, worked out in one go."""

from collections.abc import Callable

from msgspec import Struct

from make24.core.checker import check
from make24.core.coach.grade import Grade
from make24.core.errors import InputError
from make24.core.puzzle import Hand, make_puzzle

MAP_SIZE = 100


class Question(Struct, frozen=True):
    numbers: Hand
    target: int
    rules: str
    answers: tuple[str, ...] = ()
    """The player's own, to be found in the list."""
    with_map: bool = False

    @property
    def window(self) -> range:
        """The hundred targets on the map."""
        start = self.target - self.target % MAP_SIZE
        return range(start, start + MAP_SIZE)


class Study(Struct):
    solutions: list[str]
    yours: list[int]
    closest: str | None
    grade: Grade | None
    why_hard: str
    reachable: list[int] | None
    """Within the question's window. None if it wasn't asked for, or is too large a search."""


def study(question: Question, progress: Callable[[float], None] = lambda share: None) -> Study:
    from make24.core import solver
    from make24.core.coach.difficulty import grade, why_hard

    puzzle = make_puzzle(question.numbers, question.target, question.rules)
    part = 0.5 if question.with_map else 1.0
    solutions = solver.solve(*puzzle, progress=lambda share: progress(share * part))
    judged = (check(puzzle.numbers, answer, *puzzle[1:]) for answer in question.answers)
    closest = None if solutions else solver.closest(*puzzle).infix
    return Study(
        solutions=[solution.infix for solution in solutions],
        yours=[solver.position(answer.rpn, puzzle) for answer in judged if answer.correct],
        closest=closest,
        grade=grade(puzzle) if solutions else None,
        why_hard=why_hard(puzzle) if solutions else "",
        reachable=_reachable(question, progress) if question.with_map else None,
    )


def _reachable(question: Question, progress: Callable[[float], None]) -> list[int] | None:
    from make24.core.solver import targets

    def second_half(share: float) -> None:
        progress((1 + share) / 2)

    try:
        return targets(
            question.numbers, question.rules, within=question.window, progress=second_half
        )
    except InputError:
        return None
