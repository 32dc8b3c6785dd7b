"""Cards that fill the window, to be read from the back of a room."""

from functools import lru_cache

from textual.geometry import Region, Size

from make24.tui.render.numerals import card_numerals
from make24.tui.widgets.cards import Cards

_SHAPE = 0.75  # lines for each column, which makes a playing card's shape


class HugeCards(Cards):
    KEYS = ""

    def fitted(self) -> tuple[int, list[Region]]:
        """Beside a wide number such as 100, cards of unequal widths allow larger numerals."""
        equal, unequal = _fill(self._labels, self.size), super().fitted()
        return equal if equal and equal[0] >= unequal[0] else unequal


@lru_cache(maxsize=16)
def _fill(labels: tuple[str, ...], room: Size) -> tuple[int, list[Region]] | None:
    """Cards of one size across the whole width, and the largest scale that fits them all."""
    gap = 1 + room.width // 120
    pitch = room.width // len(labels)
    width = pitch - gap
    height = min(room.height, round(width * _SHAPE))
    left, top = (room.width - pitch * len(labels) + gap) // 2, (room.height - height) // 2
    places = [Region(left + pitch * at, top, width, height) for at in range(len(labels))]
    # A lone digit is no wider than half its card, so that it doesn't dwarf the next hand's 12.
    for scale in range(width // 6, 0, -1):
        faces = [card_numerals(label, scale, height - 2) for label in labels]
        if all(len(face) <= height - 2 and len(face[0]) <= width - 4 for face in faces):
            return scale, places
    return None
