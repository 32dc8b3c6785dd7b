"""Each game's ladder: a foot of small hands, and then units on the techniques of its syllabus."""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

from make24.core.rules import Rules
from make24.core.teaching.syllabus import syllabus

GUIDED, STEPS, CHECKPOINT = PARTS = ("guided", "steps", "checkpoint")
"""The parts of a unit, in order. Each is played in the mode of that name."""


class Unit(NamedTuple):
    key: str
    name: str
    lesson: str
    example: str
    tip: str
    """The lesson in one line."""
    technique: str = ""
    """Its key in the syllabus. The units of the foot have none."""
    hands: str = ""
    """A recipe for its hands: see puzzles.generate.recipes.py. Without one they are the bank's."""
    steps: str = ""
    """A recipe for its small steps. Without one they are the claims in its hands' explanations."""
    cue: str = ""
    """Words in an explanation that make the technique plain. Guided hands are picked for them."""


@cache
def units(rules: Rules) -> dict[str, Unit]:
    """House rules have the course of the rule set on which they are based."""
    path = Path(__file__).with_name("data") / f"{rules.base.name}.json"
    course = json.loads(path.read_bytes())
    foot = [Unit(**each) for each in course["foot"]]
    techniques = [
        Unit(key, each.name, each.lesson, each.example, technique=key, **course["techniques"][key])
        for key, each in syllabus(rules.base).items()
        if key in course["techniques"]
    ]
    return {unit.key: unit for unit in foot + techniques}


def title_of(key: str, rules: Rules) -> str:
    """Such as “Unit 3, times tables”."""
    return f"Unit {list(units(rules)).index(key) + 1}, {units(rules)[key].name}"
