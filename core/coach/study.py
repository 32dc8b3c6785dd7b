"""What the reveal and the explorer show of a puzzle, as values that can pass between processes."""

from msgspec import Struct

from make24.core import solver
from make24.core.checker import check
from make24.core.coach.difficulty import grade, why_hard
from make24.core.coach.grade import Grade
from make24.core.progress import OnProgress
from make24.core.puzzle import Hand, Puzzle, make_puzzle

MAP_SIZE = 100


class Question(Struct, frozen=True):
    numbers: Hand
    target: int
    rules: str
    answers: tuple[str, ...] = ()
    """The player's own, to be found in the list."""

    @property
    def puzzle(self) -> Puzzle:
        return make_puzzle(self.numbers, self.target, self.rules)

    @property
    def window(self) -> range:
        """The hundred targets that this one is among."""
        start = self.target - self.target % MAP_SIZE
        return range(start, start + MAP_SIZE)


class Study(Struct):
    solutions: list[str]
    yours: list[int]
    closest: str | None
    grade: Grade | None
    why_hard: str


def study(question: Question, progress: OnProgress | None = None) -> Study:
    puzzle = question.puzzle
    solutions = [solution.infix for solution in solver.solve(*puzzle, progress=progress)]
    if not solutions:
        return Study([], [], solver.closest(*puzzle).infix, None, "")
    judged = (check(puzzle.numbers, answer, *puzzle[1:]) for answer in question.answers)
    yours = [solver.position(answer.rpn, puzzle) for answer in judged if answer.correct]
    return Study(solutions, yours, None, grade(puzzle), why_hard(puzzle))


def reach(question: Question, progress: OnProgress | None = None) -> list[int]:
    """The targets in the question's window that its hand can make."""
    return solver.targets(
        question.numbers, question.rules, within=question.window, progress=progress
    )
