"""What each game has to teach: its techniques, in the order in which to try them."""

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from make24.core.operators import EXTRAS, OPERATORS
from make24.core.rules import Rules


class Technique(NamedTuple):
    key: str
    name: str
    lesson: str
    example: str
    """A puzzle that is solved this way, such as `5 7 8 9 = 24`."""
    signs: Sequence[str] = ()
    """It needs one operator from each of these groups, such as `+-`."""


@cache
def syllabus(rules: Rules) -> dict[str, Technique]:
    """House rules lose the techniques that they rule out, and gain one for each extra operator."""
    added = [each.name for each in EXTRAS if rules.allows(each) and not rules.base.allows(each)]
    own = (each for each in _read(rules.syllabus) if _is_possible(each, rules))
    extras = (each for each in _read("extras") if each.key in added) if added else ()
    return {each.key: each for each in (*own, *extras)}


def _read(name: str) -> list[Technique]:
    path = Path(__file__).with_name("syllabi") / f"{name}.json"
    return [Technique(**each) for each in json.loads(path.read_bytes())]


def _is_possible(technique: Technique, rules: Rules) -> bool:
    return all(any(rules.allows(OPERATORS[sign]) for sign in group) for group in technique.signs)
