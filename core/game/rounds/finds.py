"""The distinct solutions that a player has found in a hunt."""

from make24.core import solver
from make24.core.checker import Judgement
from make24.core.checker.extras import why_not_buildable
from make24.core.expression import Rpn
from make24.core.puzzle import Puzzle


class Finds:
    """An answer typed in steps may be read as several solutions, where two cards had one value.

    Each find counts as one of them, chosen so that as many answers as possible count: this is
    a maximum bipartite matching, grown by augmenting paths.
    """

    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle
        self._options: list[dict[int, Rpn]] = []
        """For each find, the solutions that it may be, by their places."""
        self.places: list[int] = []
        """Where each find stands in `solver.solve`'s list. A later find may change this."""

    @property
    def answers(self) -> list[Rpn]:
        return [options[place] for options, place in zip(self._options, self.places, strict=True)]

    def add(self, judgement: Judgement) -> int | None:
        """Takes a right answer. Gives the index of the find that it repeats, or None if new."""
        options: dict[int, Rpn] = {}
        numbers, _, rules = self._puzzle
        for rpn in dict.fromkeys([judgement.rpn, *judgement.table.alternatives(numbers)]):
            if not why_not_buildable(rpn, rules):  # as where a made card would be joined
                options.setdefault(solver.position(rpn, self._puzzle), rpn)
        place = self._free_place(options, set())
        if place is None:
            return self.places.index(next(iter(options)))
        self._options.append(options)
        self.places.append(place)
        return None

    def _free_place(self, options: dict[int, Rpn], tried: set[int]) -> int | None:
        """One of these places that no find holds, if need be after re-reading earlier finds."""
        for place in options:
            if place not in self.places:
                return place
        for place in options:
            if place not in tried:
                tried.add(place)
                holder = self.places.index(place)
                if (other := self._free_place(self._options[holder], tried)) is not None:
                    self.places[holder] = other
                    return place
        return None
