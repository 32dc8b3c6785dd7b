"""Writing to a player's screen, which may have gone."""

import os
from contextlib import suppress


def write_while_heard(descriptor: int, data: bytes) -> None:
    """With its window closed or its server gone, the game must still live to save itself."""
    with suppress(OSError):
        while data:
            data = data[os.write(descriptor, data) :]
