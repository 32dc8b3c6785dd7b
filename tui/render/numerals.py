"""Large numerals, drawn with the half blocks that every terminal font has."""

from collections.abc import Callable
from functools import lru_cache

from rich.style import Style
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
    "-": ".. .. ## .. ..",
    "+": "... .#. ### .#. ...",
    "×": "... #.# .#. #.# ...",
    "÷": ".#. ... ### ... .#.",
    "(": ".# #. #. #. .#",
    ")": "#. .# .# .# #.",
    "!": "# # # . #",
    ":": ". # . # .",
    ".": ". . . . #",
    " ": ". . . . .",
    "√": "..### ..#.. #.#.. .##.. ..#..",
    "^": ".#. #.# ... ... ...",
    "A": ".##. #..# #### #..# #..#",
    "B": "###. #..# ###. #..# ###.",
    "C": ".### #... #... #... .###",
    "D": "###. #..# #..# #..# ###.",
    "E": "#### #... ###. #... ####",
    "F": "#### #... ###. #... #...",
    "G": ".### #... #.## #..# .###",
    "H": "#..# #..# #### #..# #..#",
    "I": "### .#. .#. .#. ###",
    "J": "...# ...# ...# #..# .##.",
    "K": "#..# #.#. ##.. #.#. #..#",
    "L": "#... #... #... #... ####",
    "M": "#...# ##.## #.#.# #...# #...#",
    "N": "#...# ##..# #.#.# #..## #...#",
    "O": ".##. #..# #..# #..# .##.",
    "P": "###. #..# ###. #... #...",
    "Q": ".##.. #..#. #..#. #.##. .##.#",
    "R": "###. #..# ###. #.#. #..#",
    "S": ".### #... .##. ...# ###.",
    "T": "##### ..#.. ..#.. ..#.. ..#..",
    "U": "#..# #..# #..# #..# .##.",
    "V": "#...# #...# #...# .#.#. ..#..",
    "W": "#...# #...# #.#.# ##.## #...#",
    "X": "#...# .#.#. ..#.. .#.#. #...#",
    "Y": "#...# .#.#. ..#.. ..#.. ..#..",
    "Z": "##### ...#. ..#.. .#... #####",
}
_STACKED_PIXELS = 13  # rows: two numbers, the bar, and a gap on either side of it
_BLOCKS = {"..": " ", "#.": "▀", ".#": "▄", "##": "█"}


@lru_cache(maxsize=256)
def numerals(text: str, scale: int) -> tuple[str, ...]:
    """The lines of a number at a scale. Scale 0 is ordinary text."""
    if scale == 0:
        return (text,)
    return _in_blocks(_pixels(text), scale)


def large(text: Text, style_of: Callable[[str], Style], width: int, scale: int) -> Text:
    """At this scale, or else at the largest that fits. If none does, the text as it is."""
    chars = text.plain
    if not (scale and _FONT.keys() >= set(chars)):
        return text
    if len(numerals(chars, scale)[0]) > width:
        return large(text, style_of, width, scale - 1)
    styles = list(map(style_of, chars))
    rows = zip(*(numerals(char, scale) for char in chars), strict=True)
    return stacked(Text(" " * scale).join(map(Text, row, styles)) for row in rows)


def card_numerals(text: str, scale: int, height: int) -> tuple[str, ...]:
    """As `numerals`, but a fraction stands over its bar, as large as this many lines allow."""
    top, slash, low = text.partition("/")
    if not slash or height < 3:
        return numerals(text, scale)
    scale = min(scale, 2 * height // _STACKED_PIXELS)
    if not scale:
        width = max(len(top), len(low)) + 2
        return top.center(width), "─" * width, low.center(width)
    upper, lower = _pixels(top), _pixels(low)
    width = max(len(upper[0]), len(lower[0])) + 2
    rows = (*upper, "", "#" * width, "", *lower)
    return _in_blocks([row.center(width, ".") for row in rows], scale)


def _pixels(text: str) -> list[str]:
    return [".".join(row) for row in zip(*(_FONT[char].split() for char in text), strict=True)]


def _in_blocks(rows: list[str], scale: int) -> tuple[str, ...]:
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
