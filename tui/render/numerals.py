"""Large numerals, drawn with the half blocks that every terminal font has."""

from functools import lru_cache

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
