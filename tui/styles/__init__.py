"""A stylesheet for each screen, parsed when it first opens: one for all would slow the launch."""

from pathlib import Path


def stylesheet(name: str) -> str:
    return Path(__file__).with_name(f"{name}.tcss").read_text(encoding="utf-8")
