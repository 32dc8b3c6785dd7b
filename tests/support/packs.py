"""Reads a pack from a string or from bytes."""

import io

from make24.puzzles.packs.reader import read_pack

A, B = "1 3 4 6 → 24", "3 3 8 8 → 24"


def read(text, **options):
    return read_pack(io.BytesIO(text.encode() if isinstance(text, str) else text), **options)


def puzzles(text, **options):
    return [str(row.puzzle) for row in read(text, **options).rows]
