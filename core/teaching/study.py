"""What the reveal and the explorer show of a puzzle, as values that can pass between processes."""

from collections.abc import Iterable, Iterator

from msgspec import Struct

from make24.core import solver
from make24.core.checker import check
from make24.core.coach.difficulty import grade
from make24.core.coach.grade import Grade
from make24.core.coach.ways import MOST_WITH_EXTRAS
from make24.core.errors import TooManySolutions
from make24.core.expression import Expression, Rpn, to_infix, to_rpn
from make24.core.progress import OnProgress
from make24.core.puzzle import Puzzle, make_puzzle
from make24.core.teaching.explanation import explain
from make24.core.teaching.hints import still_missing
from make24.core.teaching.obstacles import why_hard
from make24.core.teaching.syllabus import syllabus
from make24.core.teaching.thoughts import Thought

MAP_SIZE = 100
_FIRST_OF_MANY = 1000
_LARGE_HAND = 7
_FIRST_SHOWN, _PAST_THE_TAUGHT = 100, 10


class Question(Struct, frozen=True):
    numbers: tuple[int | str, ...]
    """As in JSON."""
    target: int
    rules: str
    answers: tuple[str, ...] = ()
    """The player's own, to be found in the list."""
    tries: tuple[str, ...] = ()
    """The player's other entries, to be answered."""
    unfinished: bool = False
    """If so, right answers are a hunt's finds, and a solution that they miss is explained."""

    @property
    def puzzle(self) -> Puzzle:
        return make_puzzle(self.numbers, self.target, self.rules)

    @property
    def window(self) -> range:
        """The hundred targets that this one is among."""
        start = self.target - self.target % MAP_SIZE
        return range(start, start + MAP_SIZE)


class Study(Struct):
    solutions: list[str] = []
    complete: bool = True
    """False if these are only the first solutions: the rest are to follow, or are too many."""
    closest: str | None = None
    yours: list[int] = []
    """Places in the list."""
    taught: str | None = None
    """The solution that the explanation leads to."""
    taught_place: int = 0
    technique: str = ""
    thoughts: list[tuple[str, bool]] = []
    """Each with whether it is a dead end."""
    replies: list[tuple[str, bool]] = []
    grade: Grade | None = None
    why_hard: str = ""


def explained(puzzle: Puzzle) -> Study:
    """Only the explanation, which takes far less time than a list of solutions."""
    solution, technique, thoughts, _ = explain(puzzle)
    found = Study(thoughts=_lines(thoughts))
    if solution is not None and technique is not None:
        found.taught, found.technique = to_infix(solution), syllabus(puzzle.rules)[technique].name
    return found


def studies(question: Question, progress: OnProgress | None = None) -> Iterator[Study]:
    """The first solutions of a long list come long before all of them, so they go ahead."""
    extras = question.puzzle.rules.extras
    if extras or len(question.numbers) >= _LARGE_HAND:
        yield (first := study(question, progress, MOST_WITH_EXTRAS if extras else _FIRST_SHOWN))
        if first.complete:
            return
    yield study(question, progress)


def study(
    question: Question, progress: OnProgress | None = None, limit: int | None = None
) -> Study:
    puzzle = question.puzzle
    judged = (check(puzzle.numbers, answer, *puzzle[1:]) for answer in question.answers)
    answers = [answer.rpn for answer in judged if answer.correct]
    missed = _missed(puzzle, answers) if question.unfinished and answers else None
    solution, technique, thoughts, replies = explain(puzzle, question.tries, missed)
    found = Study(thoughts=_lines(thoughts), replies=_lines(replies))
    if solution is None or technique is None:
        closest = solver.closest_if_any(puzzle)
        found.closest = to_infix(closest.expression) if closest else None
        return found
    place = _place_of(solution, puzzle)
    limit = limit and max(limit, (place or 0) + _PAST_THE_TAUGHT)
    try:
        listed = solver.solve(*puzzle, limit=limit, progress=progress)
    except TooManySolutions:
        if limit:
            raise
        return study(question, progress, _FIRST_OF_MANY)
    found.solutions, found.complete = [each.infix for each in listed], len(listed) != limit
    found.taught, found.technique = to_infix(solution), syllabus(puzzle.rules)[technique].name
    found.taught_place = place = len(listed) if place is None else place
    found.solutions[place : place + 1] = [found.taught]  # written as the explanation works it
    if found.complete:
        found.yours = [solver.position(answer, puzzle) for answer in answers]
    elif keys := set(map(solver.canonical, answers)):  # placing a later one would list that far
        shown = [each.expression for each in listed]
        shown[place : place + 1] = [solution]
        found.yours = [n for n, way in enumerate(shown) if solver.canonical(way) in keys]
    found.grade, found.why_hard = grade(puzzle), why_hard(puzzle) if missed is None else ""
    return found


def _missed(puzzle: Puzzle, answers: list[Rpn]) -> Expression | None:
    """The one that a hunt's next hint would have led to."""
    return next(still_missing(puzzle, [solver.position(each, puzzle) for each in answers]), None)


def _place_of(solution: Expression, puzzle: Puzzle) -> int | None:
    """None if it is too far down a list that is too long. It is then shown after the others."""
    try:
        return solver.position(to_rpn(solution), puzzle)
    except TooManySolutions:
        return None


def _lines(thoughts: Iterable[Thought]) -> list[tuple[str, bool]]:
    return [(thought.text, thought.is_dead_end) for thought in thoughts]


def reach(question: Question, progress: OnProgress | None = None) -> Iterator[list[int]]:
    """The targets in the question's window that its hand can make."""
    yield solver.targets(
        question.numbers, question.rules, within=question.window, progress=progress
    )
