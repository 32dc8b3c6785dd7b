"""A pack from a file, made ready to play."""

from collections.abc import Callable, Sequence
from hashlib import sha256
from typing import Any

from make24.core.coach.grade import Graded
from make24.core.errors import InputError
from make24.core.puzzle import Puzzle
from make24.puzzles.bank import graded, grades
from make24.puzzles.packs.reader import Pack


class PlayablePack(Sequence[Graded]):
    """Every row is known to be solvable. A hand is graded only when its turn comes."""

    def __init__(self, pack: Pack, progress: Callable[[float], None]) -> None:
        self._puzzles = [row.puzzle for row in pack.rows]
        solvable: set[Puzzle] = set()
        for index, (line, puzzle) in enumerate(pack.rows):
            key = puzzle._replace(numbers=tuple(sorted(puzzle.numbers)))
            if key not in solvable and not _has_solution(key):
                raise InputError(f"line {line}: {puzzle} has no solution")
            solvable.add(key)
            progress(index / len(pack.rows))

    @property
    def fingerprint(self) -> str:
        return "#" + sha256(repr(self._puzzles).encode()).hexdigest()[:4]

    def __len__(self) -> int:
        return len(self._puzzles)

    def __getitem__(self, index: Any) -> Any:
        return graded(self._puzzles[index])


def _has_solution(puzzle: Puzzle) -> bool:
    if puzzle in grades(puzzle.rules):
        return True
    from make24.core.solver import solve

    return bool(solve(*puzzle, limit=1))
