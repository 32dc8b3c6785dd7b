"""A pack from a file, made ready to play."""

from collections.abc import Sequence
from hashlib import sha256
from typing import Any

from make24.core import solver
from make24.core.coach.grade import Graded
from make24.core.errors import InputError
from make24.core.progress import OnProgress
from make24.core.puzzle import Puzzle
from make24.puzzles.bank import graded, grades
from make24.puzzles.packs.reader import Pack

_SMALL_HAND = 6


class PlayablePack(Sequence[Graded]):
    """Every row is known to be solvable. A small hand is graded when its turn comes."""

    def __init__(self, pack: Pack, progress: OnProgress) -> None:
        self._puzzles = [row.puzzle for row in pack.rows]
        # Grading a large hand between rounds would be a wait, and costs no more than checking it.
        self._large: dict[Puzzle, Graded | None] = {}
        solvable: set[Puzzle] = set()
        for index, (line, puzzle) in enumerate(pack.rows):
            if len(puzzle.numbers) > _SMALL_HAND and puzzle not in self._large:
                self._large[puzzle] = graded(puzzle)
            key = puzzle.in_order
            if not (key in solvable or self._large.get(puzzle) or _has_solution(key)):
                raise InputError(f"line {line}: {puzzle} has no solution")
            solvable.add(key)
            progress(index / len(pack.rows))

    @property
    def fingerprint(self) -> str:
        return "#" + sha256(repr(self._puzzles).encode()).hexdigest()

    def __len__(self) -> int:
        return len(self._puzzles)

    def __getitem__(self, index: Any) -> Any:
        puzzle = self._puzzles[index]
        return self._large.get(puzzle) or graded(puzzle)


def _has_solution(puzzle: Puzzle) -> bool:
    if puzzle in grades(puzzle.rules):
        return True
    return bool(solver.solve(*puzzle, limit=1))
