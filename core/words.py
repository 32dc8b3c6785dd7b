"""Wording that needs no screen, so that a plain command can use it without loading Rich."""


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
