"""The cards on the table, as large as the window allows."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate, repeat

from rich.segment import Segment
from textual.events import Click
from textual.geometry import Region, Size
from textual.message import Message
from textual.strip import Strip
from textual.style import Style
from textual.widget import Widget

from make24.core.checker import Card, Table
from make24.tui.keys import CARD_KEYS
from make24.tui.render.numerals import card_numerals

# (scale of the numerals, least width, height, gap), largest first.
_SIZES = (
    (3, 29, 16, 3),
    (2, 21, 13, 3),
    (2, 0, 11, 2),
    (1, 15, 9, 2),
    (1, 13, 7, 2),
    (1, 11, 7, 1),
    (1, 0, 7, 1),
    (1, 0, 5, 1),
    (0, 7, 5, 1),
    (0, 7, 3, 1),
    (0, 0, 3, 0),
)
# The outline tells the states apart too, for those who can't go by colour.
# State: (outline, its style, the style of the face).
_LOOKS = {
    "dealt": ("╭─╮│╰╯", "$primary", "$foreground"),
    "made": ("╔═╗║╚╝", "$accent", "$text-accent"),
    "used": ("╭╌╮╎╰╯", "$foreground 20%", "$foreground 20%"),
    "hidden": ("╭─╮│╰╯", "$primary 50%", "$primary 30%"),
}


class Cards(Widget):
    KEYS = CARD_KEYS
    """One is written at the foot of each card."""

    @dataclass
    class Clicked(Message):
        card: Card

    def __init__(self) -> None:
        super().__init__()
        self._table = Table.dealt(())
        self._labels: tuple[str, ...] = ()
        self._states: list[str] = []

    def show(self, table: Table, used: Collection[Card], face_up: bool) -> None:
        cards = table.cards
        states = [_state(card, card in used) if face_up else "hidden" for card in cards]
        was, self._states = self._states, states
        if cards != self._table.cards:
            self._table = table
            self._labels = tuple(map(table.show, table.values))
            self.refresh()
        elif changed := [
            at for at, a, b in zip(self._places(), was, states, strict=True) if a != b
        ]:
            self.refresh(*changed)

    def _places(self) -> list[Region]:
        return self.fitted()[1]

    def fitted(self) -> tuple[int, list[Region]]:
        return _fit(self._labels, self.size)

    def render_line(self, y: int) -> Strip:
        room, ground, theme, x = self.size, self.visual_style, self.app.theme, 0
        scale, places = self.fitted()
        segments: list[Segment] = []
        for label, state, place, key in zip(
            self._labels, self._states, places, self.KEYS or repeat(""), strict=False
        ):
            if y in place.line_range:
                face = _face(label, key, state, scale, place.size, ground, theme)
                segments += [Segment(" " * (place.x - x), ground.rich_style), *face[y - place.y]]
                x = place.right
        return Strip(segments, x).adjust_cell_length(room.width, ground.rich_style)

    def on_click(self, click: Click) -> None:
        for card, state, place in zip(self._table.cards, self._states, self._places(), strict=True):
            if place.contains_point(click.offset) and state in ("dealt", "made"):
                self.post_message(self.Clicked(card))


def _state(card: Card, is_used: bool) -> str:
    return "used" if is_used else "made" if card.made else "dealt"


@lru_cache(maxsize=16)
def _fit(labels: tuple[str, ...], room: Size) -> tuple[int, list[Region]]:
    """The largest scale that fits, and where each card then lies."""
    for scale, least, height, gap in _SIZES:
        faces = [card_numerals(label, scale, height - 2) for label in labels]
        widths = [max(least, len(face[0]) + 2 * scale + 2) for face in faces]
        spare = room.width - sum(widths) - gap * (len(labels) - 1)
        if height <= room.height and spare >= 0:
            break
    lefts = accumulate((width + gap for width in widths), initial=max(0, spare // 2))
    top = max(0, (room.height - height) // 2)
    return scale, [Region(x, top, width, height) for x, width in zip(lefts, widths, strict=False)]


@lru_cache(maxsize=64)
def _face(
    label: str, key: str, state: str, scale: int, size: Size, ground: Style, theme: str
) -> list[list[Segment]]:
    """A card's lines. The theme is an argument only so that the cache tells themes apart."""
    outline, *colours = _LOOKS[state]
    edge, ink = ((ground + Style.parse(colour)).rich_style for colour in colours)
    top_left, across, top_right, side, low_left, low_right = tuple(outline)
    inner, art = size.width - 2, card_numerals(label, scale, size.height - 2)
    rows = [Segment(("░" if state == "hidden" else " ") * inner, ink)] * (size.height - 2)
    if state != "hidden":
        top = (len(rows) - len(art) + 1) // 2
        rows[top : top + len(art)] = [Segment(line.center(inner), ink) for line in art]
        has_margins = len(rows) - len(art) >= 2
        if scale and has_margins and len(label) < inner:  # corner indices, as on a playing card
            rows[0] = Segment(f" {label}".ljust(inner), edge)
            rows[-1] = Segment(f"{label} ".rjust(inner), edge)
    foot = key.center(min(3, inner)) if key and state in ("dealt", "made") else ""
    wall = Segment(side, edge)
    return [
        [Segment(f"{top_left}{across * inner}{top_right}", edge)],
        *([wall, row, wall] for row in rows),
        [Segment(f"{low_left}{foot.center(inner, across)}{low_right}", edge)],
    ]
