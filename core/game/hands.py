"""The hands of one game, in order."""

from collections.abc import Iterator
from itertools import islice

from make24.core.coach.grade import Graded
from make24.core.progress import OnProgress, watched

HandSearch = Iterator[Graded | None]
"""Hands, with a None after each draw that is not yet the next one."""


class Hands(Iterator[Graded]):
    """By house rules a hand may take a second to find, so that can be done ahead, bit by bit."""

    def __init__(self, search: HandSearch, is_slow: bool) -> None:
        self._search, self._is_slow = search, is_slow
        self._found: Graded | None = None

    def __next__(self) -> Graded:
        found, self._found = self._found, None
        return found or next(filter(None, self._search))

    @property
    def needs_search(self) -> bool:
        """Whether the next hand has yet to be found, and that may take long."""
        return self._is_slow and not self._found

    def search_ahead(self) -> bool:
        """Try one draw for the next hand, and say whether more are needed.

        Quick hands wait for their turn, so that they can suit how the last one went. It raises
        `InputError` if house rules leave nothing to deal.
        """
        if self.needs_search:
            self._found = next(self._search)  # draws never run out
        return self.needs_search

    def take(self, count: int, progress: OnProgress) -> list[Graded]:
        """So many, or all that there are. Progress is reported between draws too."""
        taken: list[Graded] = []
        for done in watched(range(count), count, progress):
            while self.search_ahead():
                progress(done / count)
            taken += islice(self, 1)
        return taken
