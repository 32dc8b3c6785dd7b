"""The cards on the table, as large as the window allows."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import lru_cache

from textual.content import Content
from textual.events import Click
from textual.geometry import Size
from textual.message import Message
from textual.widget import Widget

from make24.core.checker import Card
from make24.core.expression import show_number
from make24.tui.render.numerals import numerals

# (scale of the numerals, least width, height, gap), largest first.
_SIZES = (
    (3, 27, 16, 3),
    (2, 21, 13, 3),
    (2, 0, 11, 2),
    (1, 15, 9, 2),
    (1, 13, 7, 2),
    (1, 11, 7, 1),
    (1, 0, 7, 1),
    (1, 0, 5, 1),
    (0, 7, 5, 1),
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
    @dataclass
    class Clicked(Message):
        card: Card

    def __init__(self) -> None:
        super().__init__()
        self._cards: Sequence[Card] = ()
        self._states: list[str] = []

    def show(self, cards: Sequence[Card], free: Collection[Card], face_up: bool) -> None:
        """`free` are those that the entry has not used."""
        states = [_state(card, card in free) if face_up else "hidden" for card in cards]
        if (cards, states) != (self._cards, self._states):
            self._cards, self._states = cards, states
            self.refresh()

    def _faces(self) -> tuple[list[tuple[Content, ...]], int]:
        labels = tuple(show_number(card.value) for card in self._cards)
        scale, widths, height, gap = _fit(labels, self.size)
        looks = zip(labels, self._states, widths, strict=True)
        return [_face(label, state, scale, width, height) for label, state, width in looks], gap

    def render(self) -> Content:
        faces, gap = self._faces()
        return Content("\n").join(Content(" " * gap).join(row) for row in zip(*faces, strict=True))

    def on_click(self, click: Click) -> None:
        faces, gap = self._faces()
        spans = [face[0].cell_length + gap for face in faces]
        x = click.x - (self.size.width - sum(spans) + gap) // 2
        for card, state, span in zip(self._cards, self._states, spans, strict=True):
            if 0 <= x < span - gap and state in ("dealt", "made"):
                self.post_message(self.Clicked(card))
            x -= span


def _state(card: Card, free: bool) -> str:
    return "used" if not free else "made" if card.made else "dealt"


@lru_cache(maxsize=16)
def _fit(labels: tuple[str, ...], room: Size) -> tuple[int, list[int], int, int]:
    for scale, least, height, gap in _SIZES:
        margin = 2 * scale + 2
        widths = [max(least, len(numerals(label, scale)[0]) + margin) for label in labels]
        if height <= room.height and sum(widths) + gap * (len(labels) - 1) <= room.width:
            break
    return scale, widths, height, gap


@lru_cache(maxsize=128)
def _face(label: str, state: str, scale: int, width: int, height: int) -> tuple[Content, ...]:
    outline, edge, ink = _LOOKS[state]
    top_left, across, top_right, side, low_left, low_right = tuple(outline)
    inner, art = width - 2, numerals(label, scale)
    rows = [Content.styled(" " * inner)] * (height - 2)
    if state == "hidden":
        rows = [Content.styled("░" * inner, ink)] * len(rows)
    else:
        top = (len(rows) - len(art) + 1) // 2
        rows[top : top + len(art)] = [Content.styled(line.center(inner), ink) for line in art]
        if scale and top:  # a corner index, as on a playing card
            rows[0] = Content.styled(f" {label}".ljust(inner), edge)
            rows[-1] = Content.styled(f"{label} ".rjust(inner), edge)
    wall = Content.styled(side, edge)
    return (
        Content.styled(f"{top_left}{across * inner}{top_right}", edge),
        *(wall + row + wall for row in rows),
        Content.styled(f"{low_left}{across * inner}{low_right}", edge),
    )
