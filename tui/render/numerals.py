"""Large numerals, drawn with the half blocks that every terminal font has."""

from functools import lru_cache

from rich.text import Text

from make24.tui.render.palette import ACCENT, HEADING
from make24.tui.render.text import stacked

# Five rows of pixels for each character.
_FONT = {
    "0": "### #.# #.# #.# ###",
    "1": ".#. ##. .#. .#. ###",
    "2": "### ..# ### #.. ###",
    "3": "### ..# .## ..# ###",
    "4": "#.# #.# ### ..# ..#",
    "5": "### #.. ### ..# ###",
    "6": "### #.. ### #.# ###",
    "7": "### ..# ..# ..# ..#",
    "8": "### #.# ### #.# ###",
    "9": "### #.# ### ..# ###",
    "/": "..# ..# .#. #.. #..",
    "−": "... ... ### ... ...",
    "+": "... .#. ### .#. ...",
    "×": "... #.# .#. #.# ...",
    "÷": ".#. ... ### ... .#.",
    "(": ".# #. #. #. .#",
    ")": "#. .# .# .# #.",
    " ": ". . . . .",
}
_BLOCKS = {"..": " ", "#.": "▀", ".#": "▄", "##": "█"}


@lru_cache(maxsize=256)
def numerals(text: str, scale: int) -> tuple[str, ...]:
    """The lines of a number at a scale. Scale 0 is ordinary text."""
    if scale == 0:
        return (text,)
    rows = [".".join(row) for row in zip(*(_FONT[char].split() for char in text), strict=True)]
    pixels = ["".join(pixel * scale for pixel in row) for row in rows for _ in range(scale)]
    if len(pixels) % 2:
        pixels.append("." * len(pixels[0]))
    return tuple(
        "".join(_BLOCKS[upper + lower] for upper, lower in zip(*pair, strict=True))
        for pair in zip(pixels[::2], pixels[1::2], strict=True)
    )


def labelled(before: str, number: str, after: str, scale: int) -> Text:
    """A large number with ordinary words on either side of its middle line."""
    art = numerals(number, scale)
    lines = []
    for row, line in enumerate(art):
        left, right = (f"{before} ", f" {after}")
        if row != len(art) // 2:  # no-break spaces, since centring would trim plain ones
            left, right = "\xa0" * len(left), "\xa0" * len(right)
        lines.append(
            Text.assemble((left, HEADING), (line, ACCENT), (right.replace(" ", "\xa0"), HEADING))
        )
    return stacked(lines)


def logo(room: tuple[int, int]) -> Text:
    _, height = room
    return labelled("make ", "24", "", scale=2 if height >= 6 else 1)
