"""Chance that falls the same way on every Python version."""

from collections.abc import Iterable
from random import Random
from typing import TypeVar

Item = TypeVar("Item")


def new_seed() -> int:
    return Random().randrange(1_000_000)


def shuffled(items: Iterable[Item], rng: Random) -> list[Item]:
    # Of Random's methods, Python promises the same results for a seed from `random` alone.
    return sorted(items, key=lambda _: rng.random())
