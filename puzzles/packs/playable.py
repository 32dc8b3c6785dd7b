"""A pack from a file, made ready to play."""

from collections.abc import Sequence
from datetime import date
from hashlib import sha256
from typing import Any

from make24.core import solver
from make24.core.coach.grade import LEVELS, STARTER, Grade, Graded
from make24.core.errors import InputError
from make24.core.game.settings import Settings
from make24.core.game.setup import Setup
from make24.core.progress import OnProgress, ignore_progress
from make24.core.puzzle import Puzzle
from make24.puzzles.bank import graded, grades
from make24.puzzles.dealer import set_up
from make24.puzzles.packs.reader import Pack
from make24.puzzles.starters import is_starter

_SMALL_HAND = 6
_TO_KEEP = "To keep it, add the line “# impossible” to the file, or play with --impossible"


def set_up_pack(pack: Pack, settings: Settings, progress: OnProgress = ignore_progress) -> Setup:
    """A game of the pack, under the pack's own rules and title."""
    impossible = settings.impossible or pack.impossible
    hands = PlayablePack(pack._replace(impossible=impossible), progress)
    own = settings._replace(
        rules=pack.rows[0].puzzle.rules,
        title=pack.title,
        fingerprint=file_key(pack) if settings.pack else _list_key(pack),
        impossible=impossible,
    )
    return set_up(own, date.min, hands)


def file_key(pack: Pack) -> str:
    """Boards in stored histories know a file by four digits."""
    return _list_key(pack)[:5]


def _list_key(pack: Pack) -> str:
    """For hands that are given in place, which are far more common than files."""
    puzzles = [row.puzzle for row in pack.rows]
    return "#" + sha256(repr(puzzles).encode()).hexdigest()[:16]


class PlayablePack(Sequence[Graded]):
    """Every row has been checked. A small hand is graded when its turn comes."""

    def __init__(self, pack: Pack, progress: OnProgress) -> None:
        self._puzzles = [row.puzzle for row in pack.rows]
        # Grading a large hand between rounds would be a wait, and costs no more than checking it.
        self._large: dict[Puzzle, Graded | None] = {}
        rules = self._puzzles[0].rules
        solvable: set[Puzzle] = set()
        for index, (line, puzzle) in enumerate(pack.rows):
            if puzzle.rules is not rules:
                both = f"{rules.title} and {puzzle.rules.title}"
                raise InputError(f"line {line}: a game has one rule set, and this pack has {both}")
            if len(puzzle.numbers) > _SMALL_HAND and puzzle not in self._large:
                self._large[puzzle] = graded(puzzle)
            key = puzzle.in_order
            may_have_none = pack.impossible and not rules.near_miss
            if not (may_have_none or key in solvable or self._has_solution(puzzle)):
                fix = "" if rules.near_miss else f". {_TO_KEEP}"
                raise InputError(f"line {line}: {puzzle} has no solution{fix}")
            solvable.add(key)
            progress(index / len(pack.rows))

    def __len__(self) -> int:
        return len(self._puzzles)

    def __getitem__(self, index: Any) -> Any:
        puzzle = self._puzzles[index]
        # Seeing that a hand can't be done counts as a medium one.
        no_solution = Grade(puzzle.rules.levels[0], LEVELS[1], (), (), solutions=0)
        hand = self._large.get(puzzle) or graded(puzzle) or Graded(puzzle, no_solution)
        return Graded(puzzle, hand.grade._replace(level=STARTER)) if is_starter(puzzle) else hand

    def _has_solution(self, puzzle: Puzzle) -> bool:
        if self._large.get(puzzle) or puzzle.in_order in grades(puzzle.rules):
            return True
        return bool(solver.solve(*puzzle, limit=1))
